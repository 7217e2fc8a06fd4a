import { CommandError, type WordsState } from "croupier/wasm";
import {
  ArrowDownToLine,
  ArrowLeftRight,
  Gavel,
  Lightbulb,
  Pencil,
  Shuffle,
  SkipForward,
} from "lucide-preact";
import { nameOf } from "../describe";
import { sendQuietly } from "../engine";
import { count } from "../names";
import { messageOf, sentence } from "../notices";
import { Button } from "../ui/Button";
import { ask } from "../ui/Dialog";
import { useAsync, useKeys } from "../ui/hooks";
import type { Draft, Slot } from "./draft";
import { press, put } from "./hands";
import { Letters, askExchange, askRack } from "./Pickers";
import { Rack } from "./Rack";
import { spell, split, squareName } from "./tiles";
import { judge } from "./WordCheck";
import type { WordsProps } from "./WordsTable";

/** The rack, what the draft would score, and every move. */
export function Turn({ session, coach, rules, draft }: WordsProps & { draft: Draft }) {
  const { table, mayMove } = session;
  const { position } = session.now.value;
  const state = session.now.value.state as WordsState;
  const isReal = state.dealer === "caller";
  const laid = draft.laid.value;
  const tilesOf = () =>
    draft.laid.value.map(({ x, y, letter, blank }) => ({ x, y, letter, blank }));
  const { value: preview, error } = useAsync(
    async () =>
      laid.length > 0 && sendQuietly({ cmd: "place", table, tiles: tilesOf(), preview: true }),
    [laid],
  );
  const scored = preview && preview.event === "preview" ? preview : undefined;
  const shown = coach.shown.value?.move;
  const advised: Slot[] = [];
  for (const name of shown?.cmd === "exchange" ? split(rules, shown.letters) : []) {
    advised.push(
      ...draft.rack.value
        .filter((slot) => slot.name === name && !advised.includes(slot))
        .slice(0, 1),
    );
  }

  /** Another tab may have moved while a dialog was open. */
  const playIfStill = (command?: Parameters<typeof session.play>[0]): void => {
    if (command && position === session.now.value.position) session.play(command);
  };
  const play = (): void => playIfStill({ cmd: "place", tiles: tilesOf() });
  const exchange = async (): Promise<void> =>
    playIfStill(await askExchange({ rules, state, rack: draft.rack.value, advised }));
  const enterRack = async (): Promise<void> => {
    const letters = await askRack(rules, state, nameOf(state, state.seat));
    if (letters !== undefined) playIfStill({ cmd: "rack", letters });
  };
  const challenge = async (): Promise<void> => {
    if (!isReal) return playIfStill({ cmd: "challenge" });
    // At a real board the players' own dictionary decides.
    const says = await judge(table, rules, state.challengeable);
    const upheld = await ask<boolean>("Does the play come off?", (done) => (
      <>
        <p>{says}</p>
        <div class="buttons">
          <Button onClick={() => done(false)}>It stands</Button>
          <Button onClick={() => done(true)}>It comes off</Button>
        </div>
      </>
    ));
    if (upheld !== undefined) playIfStill({ cmd: "challenge", upheld });
  };
  const hint = (): Promise<void> => {
    draft.recall();
    return coach.ask();
  };

  useKeys((key) => {
    if (!mayMove) return false;
    const isEnter = key.key === "Enter" && (key.target as Element).matches(".board, body, h1");
    if (isEnter && draft.laid.value.length > 0 && !error) play();
    return isEnter || press(draft, key);
  });

  const says = (): string => {
    if (!mayMove) return "";
    if (state.closing) return "That play ends the game. Challenge it, or pass to accept it.";
    if (scored) {
      const parts = scored.words.map(({ word, points }) => `${spell(rules, word)} ${points}`);
      if (scored.bonus > 0) parts.push(`${scored.bonus} for all tiles`);
      return parts.join(" + ");
    }
    if (error) return refusal(error);
    if (laid.length > 0) return "";
    if (draft.lifted.value) return "Now tap a square.";
    if (draft.cursor.value) return "Tap or type your tiles. Tap the arrow to turn it.";
    return isReal
      ? "Tap a square, then the letters that were played."
      : "Drag your tiles, or tap a square to start.";
  };
  return (
    <section class="turn" aria-label="Your move">
      <p class={error ? "preview wrong" : "preview"} role="status">
        {says()}
      </p>
      {(!isReal || draft.rack.value.length > 0) && (
        <Rack draft={draft} mayMove={mayMove} advised={advised} />
      )}
      {isReal && mayMove && draft.rack.value.length < rules.rack_size && (
        <Letters
          rules={rules}
          hasBlank
          onPick={(name) => void put(draft, draft.nextFree(), name, draft.freeSlot(name))}
        />
      )}
      <div class="actions">
        {laid.length > 0 ? (
          <Button kind="tool" icon={ArrowDownToLine} onClick={() => draft.recall()}>
            Recall
          </Button>
        ) : isReal ? (
          <Button kind="tool" icon={Pencil} disabled={!mayMove} onClick={enterRack}>
            Rack
          </Button>
        ) : (
          <Button kind="tool" icon={Shuffle} onClick={() => draft.shuffle()}>
            Shuffle
          </Button>
        )}
        <Button
          kind={advised.length > 0 ? "tool advised" : "tool"}
          icon={ArrowLeftRight}
          disabled={!mayMove}
          onClick={exchange}
        >
          Exchange
        </Button>
        <Button
          kind={shown?.cmd === "pass" ? "tool advised" : "tool"}
          icon={SkipForward}
          disabled={!mayMove || session.isSettling.value}
          onClick={() => playIfStill({ cmd: "pass" })}
        >
          Pass
        </Button>
        {mayMove && state.challengeable.length > 0 && (
          <Button
            kind={shown?.cmd === "challenge" ? "tool advised" : "tool"}
            icon={Gavel}
            onClick={challenge}
          >
            Challenge
          </Button>
        )}
        <Button
          kind="tool"
          icon={Lightbulb}
          disabled={!mayMove}
          onClick={coach.canAdvise ? hint : enterRack}
        >
          Hint
        </Button>
        <Button
          kind="primary grow"
          label={scored && `Play for ${count(scored.points, "point")}`}
          disabled={!mayMove || laid.length === 0 || Boolean(error)}
          onClick={play}
        >
          Play {scored?.points}
        </Button>
      </div>
    </section>
  );
}

function refusal(error: unknown): string {
  const code = error instanceof CommandError ? error.code : undefined;
  if (code === "word_too_short") return "A word has two letters or more.";
  if (code === "not_connected") return "The word must touch a tile on the board.";
  // The engine speaks to programs, which count squares from 0 and know the list's name.
  const text = messageOf(error)
    .replace(/x (\d+), y (\d+)/g, (_, x, y) => squareName({ x: Number(x), y: Number(y) }))
    .replace(/(?<=word list) .*?(:.*)/, (_, words: string) => words.toUpperCase());
  return sentence(text);
}
