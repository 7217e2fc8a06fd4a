import { useSignal } from "@preact/signals";
import type { AnyCommand, ChallengeRule, Game, Games } from "croupier/wasm";
import { BookOpen, FilePlus } from "lucide-preact";
import { builtIn, prepare, send } from "../engine";
import { inOrder, listName, rulesName } from "../names";
import { showRules } from "../play/Rules";
import { startGame } from "../saved";
import { remembered } from "../settings";
import { namesOf } from "../store/files";
import { host } from "../store/host";
import { rankingOf } from "../store/scores";
import { Button, FileButton } from "../ui/Button";
import { Form, Segments, Select } from "../ui/Fields";
import { useAsync } from "../ui/hooks";
import { Failure, Loading } from "../ui/Loading";
import { Page } from "../ui/Page";
import { CHALLENGE_RULES } from "../words/WordsRules";
import { type AddedKind, addFile } from "./addFile";
import { SeatList } from "./SeatList";
import { FAIR_LEVEL, PERSON, type Seat, toPlayers } from "./seats";

interface Setup {
  seats: Seat[];
  dealer: "seed" | "caller";
  challenge: ChallengeRule | "off";
  rules?: string;
  lexicon?: string;
}

const setupOf = (game: Game) =>
  remembered<Setup>(`setup.${game}`, {
    seats: [PERSON, FAIR_LEVEL[game]].map((level) => ({ name: "", level })),
    dealer: "seed",
    challenge: "off",
  });
const SETUPS = { dice: setupOf("dice"), words: setupOf("words") };

export function NewGame({ game }: { game: Game }) {
  const { value: offer, error } = useAsync(builtIn, []);
  if (error) return <Failure error={error} />;
  return offer ? <SetupForm game={game} offer={offer} /> : <Loading />;
}

function SetupForm({ game, offer }: { game: Game; offer: Games }) {
  const isDice = game === "dice";
  const busy = useSignal("");
  const { seats, dealer, challenge, ...chosen } = SETUPS[game].value;
  const change = (changes: Partial<Setup>): void =>
    void (SETUPS[game].value = { ...SETUPS[game].value, ...changes });
  const { defaults } = host.value;
  const ruleSets = inOrder(game, [...offer[game].rules, ...namesOf(isDice ? "rules" : "config")]);
  const lists = [...new Set(["english_full", ...offer.words.lexicons, ...namesOf("word_list")])];
  // A remembered choice may name a file that is gone.
  const pick = (from: string[], ...wishes: (string | undefined)[]): string =>
    wishes.find((wish) => wish !== undefined && from.includes(wish)) ?? from[0] ?? "";
  const rules = pick(ruleSets, chosen.rules, isDice ? undefined : defaults.config);
  const lexicon = pick(lists, chosen.lexicon, defaults.lexicon);

  const whileBusy = async (text: string, work: () => Promise<void>): Promise<void> => {
    if (busy.value) return;
    busy.value = text;
    await work().finally(() => (busy.value = ""));
  };
  const add = (kind: AddedKind) => (file: File) =>
    whileBusy("Reading the file…", async () => {
      change({ [kind === "word_list" ? "lexicon" : "rules"]: await addFile(kind, file) });
    });
  const explain = async (): Promise<void> => {
    await prepare(game);
    showRules(await send({ cmd: "rules", game, rules }));
  };
  const seatReal = (dealer: Setup["dealer"]): void =>
    change({
      dealer,
      seats: dealer === "caller" ? seats.map((seat) => ({ ...seat, level: PERSON })) : seats,
    });
  const start = ({ seed }: Record<string, string>): Promise<void> => {
    // At a real board any word may lie, so it must be open to a challenge.
    const challenge_rule = challenge !== "off" ? challenge : dealer === "caller" ? "single" : null;
    const common = { game, rules, dealer, players: toPlayers(game, seats), seed: seed || null };
    const command = {
      cmd: "new_game",
      autoplay: false,
      ...common,
      ...(!isDice && { lexicon, challenge_rule }),
    };
    const ranking = seed || dealer === "caller" ? undefined : rankingOf(game, rules);
    return whileBusy("Setting the table…", () => startGame(game, command as AnyCommand, ranking));
  };

  const challenges = Object.entries(CHALLENGE_RULES) as [Setup["challenge"], string][];
  if (dealer === "seed") challenges.unshift(["off", "None: only listed words can be played"]);
  const pieces = isDice ? "dice" : "tiles";
  return (
    <Page title={isDice ? "New dice game" : "New word game"}>
      <Form onSubmit={start}>
        <section class="panel">
          <h2>Game</h2>
          <div class="with-buttons">
            <Select
              label="Rule set"
              value={rules}
              options={ruleSets.map((name) => [name, rulesName(game, name)])}
              onChange={(rules) => change({ rules })}
            />
            <Button icon={BookOpen} label="Read the rules" onClick={explain} />
            <FileButton
              icon={FilePlus}
              label={isDice ? "Add house rules from a file" : "Add a config from a file"}
              onFile={add(isDice ? "rules" : "config")}
            />
          </div>
          {!isDice && (
            <div class="with-buttons">
              <Select
                label="Word list"
                value={lexicon}
                options={lists.map((name) => [name, listName(name)])}
                onChange={(lexicon) => change({ lexicon })}
              />
              <FileButton
                icon={FilePlus}
                label="Add a word list from a file"
                onFile={add("word_list")}
              />
            </div>
          )}
          <Segments
            label={isDice ? "Dice" : "Tiles"}
            value={dealer}
            options={[
              ["seed", "On the screen"],
              ["caller", `Real ${pieces}`],
            ]}
            onChange={seatReal}
          />
          {dealer === "caller" && (
            <p class="muted">You play with your own {pieces}. This keeps the score, and coaches.</p>
          )}
        </section>
        <section class="panel">
          <h2>Players</h2>
          <SeatList
            game={game}
            offer={offer}
            seats={seats}
            onChange={(seats) => change({ seats })}
          />
        </section>
        <details class="panel">
          <summary>More choices</summary>
          {!isDice && (
            <Select
              label="Challenges"
              value={challenge === "off" && dealer === "caller" ? "single" : challenge}
              options={challenges}
              onChange={(challenge) => change({ challenge })}
            />
          )}
          <label class="field">
            Seed
            <input
              name="seed"
              inputMode="numeric"
              pattern="[0-9]{1,20}"
              title="A whole number"
              autocomplete="off"
            />
          </label>
          <p class="muted">
            The same number deals the same {pieces}. Such a game sets no high score.
          </p>
        </details>
        <Button kind="primary large" submits disabled={busy.value !== ""}>
          {busy.value || "Start"}
        </Button>
      </Form>
    </Page>
  );
}
