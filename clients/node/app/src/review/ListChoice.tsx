import { builtIn } from "../engine";
import { listName } from "../names";
import { namesOf } from "../store/files";
import { amendGame } from "../store/games";
import { Select } from "../ui/Fields";
import { useAsync } from "../ui/hooks";
import { isLog } from "./openRecord";
import type { Study } from "./study";

/** A GCG record can be judged by any list, unlike a log. */
export function ListChoice({ study: { saved, end } }: { study: Study }) {
  const { value: offer } = useAsync(builtIn, []);
  const { id, file, log } = saved;
  if (!offer || !file || isLog(log) || end.game !== "words") return null;
  const lists = [...new Set([...offer.words.lexicons, ...namesOf("word_list")])];
  return (
    <section class="panel">
      <Select
        label="Judged by the word list"
        value={end.lexicon}
        options={lists.map((name) => [name, listName(name)])}
        onChange={(lexicon) => void amendGame(id, { file: { ...file, lexicon } })}
      />
      <p class="muted">For another list or language, add one under Your files on the first page.</p>
    </section>
  );
}
