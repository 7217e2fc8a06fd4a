import { useSignal } from "@preact/signals";
import type { Game } from "croupier/wasm";
import { builtIn } from "../engine";
import { inOrder, rulesName } from "../names";
import { link } from "../route";
import { games } from "../store/games";
import { hostScores } from "../store/host";
import { PLACES, highScores, rankingOf } from "../store/scores";
import { Select } from "../ui/Fields";
import { useAsync } from "../ui/hooks";
import { Page } from "../ui/Page";

const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

export function Scores() {
  const { value: offer } = useAsync(builtIn, []);
  const played = [...games.value.values()]
    .sort((one, other) => other.updated - one.updated)
    .flatMap(({ over, ranking }) => (over && ranking ? [ranking] : []));
  const unplayed = (["dice", "words"] as const).flatMap((game) =>
    inOrder(game, offer?.[game].rules ?? []).map((rules) => rankingOf(game, rules)),
  );
  const chosen = useSignal(played[0] ?? rankingOf("dice", "kiriki"));
  const partsOf = (ranking: string) => JSON.parse(ranking) as [Game, string];
  const titleOf = (ranking: string): string => {
    const [game, rules] = partsOf(ranking);
    return (
      rulesName(game, rules) + (ranking === rankingOf(game, rules) ? "" : " (an earlier file)")
    );
  };
  const [game, rules] = partsOf(chosen.value);
  const { value: hosted = [] } = useAsync(() => hostScores(game, rules), [chosen.value]);
  const scores = [
    ...hosted.map(({ name, total, date }) => ({
      name,
      total,
      date: Date.parse(`${date}T12:00`),
      id: "",
    })),
    ...highScores(chosen.value),
  ].sort((one, other) => other.total - one.total);
  return (
    <Page title="High scores">
      <section class="panel">
        <Select
          label="Rule set"
          value={chosen.value}
          options={[...new Set([...played, chosen.value, ...unplayed])].map((own) => [
            own,
            titleOf(own),
          ])}
          onChange={(ranking) => (chosen.value = ranking)}
        />
        {scores.length > 0 && (
          <table class="figures">
            <thead>
              <tr>
                <th scope="col">Name</th>
                <th scope="col">Date</th>
                <th scope="col">Total</th>
              </tr>
            </thead>
            <tbody>
              {scores.slice(0, PLACES).map(({ name, total, date, id }, place) => (
                <tr key={place}>
                  <th scope="row">{`${place + 1}. ${name}`}</th>
                  <td>
                    {id ? <a href={link("review", id)}>{DAY.format(date)}</a> : DAY.format(date)}
                  </td>
                  <td>
                    <b>{total}</b>
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
        <p class="muted">
          {scores.length === 0 && "None yet. "}A finished game counts for each person who took no
          hint and no undo, unless it had a seed or real dice or tiles.
        </p>
      </section>
    </Page>
  );
}
