import type { Move, MoveLine, State } from "croupier/wasm";
import { Card } from "../dice/Card";
import { Players } from "../play/Players";
import type { Rules } from "../play/session";
import { Board } from "../words/Board";
import { Tile, tileName } from "../words/Tile";
import { laidBy, lastPlay, spentBy, split } from "../words/tiles";

interface Props {
  rules: Rules;
  state: State;
  /** The move to show in place. */
  move?: Move;
  before: MoveLine[];
}

export function Position({ rules, state, move, before }: Props) {
  if (rules.game === "dice" && state.game === "dice") {
    return (
      <Card rules={rules} state={state} marked={move?.cmd === "score" ? move.row : undefined} />
    );
  }
  if (rules.game !== "words" || state.game !== "words") return null;
  const spent = move ? spentBy(rules, state, move) : [];
  const rack = split(rules, state.rack ?? "").map((name) => {
    const isSpent = spent.includes(name);
    if (isSpent) spent.splice(spent.indexOf(name), 1);
    return { name, isSpent };
  });
  return (
    <>
      <Players state={state} />
      <Board
        rules={rules}
        state={state}
        laid={move ? laidBy(rules, state, move) : []}
        last={lastPlay(rules, before)}
      />
      <div class="rack" role="group" aria-label="Rack" style={{ "--slots": rules.rack_size }}>
        {rack.length === 0 && <p>{state.over ? "The game is over" : "The rack is not known"}</p>}
        {rack.map(({ name, isSpent }, place) => (
          <span
            key={place}
            class="slot"
            role="img"
            aria-label={tileName(rules, name) + (isSpent ? ", used" : "")}
          >
            <Tile rules={rules} name={name} look={isSpent ? "fresh" : ""} />
          </span>
        ))}
      </div>
    </>
  );
}
