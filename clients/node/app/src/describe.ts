// Moves in plain words.

import type { Move, MoveLine, State } from "croupier/wasm";
import { count, joined } from "./names";
import type { Rules } from "./play/session";
import { notationOf, spell, startOf } from "./words/tiles";

export function rowLabel(rules: Rules, name: string): string {
  const row = rules.game === "dice" ? rules.rows.find((row) => row.name === name) : undefined;
  return row?.label.trim() || name;
}

const tilesText = (rules: Rules, tiles: string): string =>
  rules.game === "words" ? spell(rules, tiles) : tiles;

function holdText(dice: number[], hold: boolean[]): string {
  const kept = dice.filter((_, place) => hold[place]).sort();
  return kept.length > 0 ? `Keep ${kept.join(" ")}` : "Roll all";
}

/** A move that could be made in this state. */
export function nameMove(rules: Rules, move: Move, state?: State): string {
  const dice = state?.game === "dice" ? state : undefined;
  switch (move.cmd) {
    case "roll":
      return holdText(dice?.dice ?? [], move.hold);
    case "score": {
      const points = new Map(Object.entries(dice?.open ?? {})).get(move.row) ?? move.points;
      return `Score ${points ?? "it"} in ${rowLabel(rules, move.row)}`;
    }
    case "place":
      return `${startOf(move)} ${rules.game === "words" ? notationOf(rules, move) : move.word}`;
    case "exchange":
      return `Exchange ${move.letters ? tilesText(rules, move.letters) : count(move.count ?? 0, "tile")}`;
    case "rack":
      return "Rack entered";
    case "pass":
      return "Pass";
    case "challenge":
      return "Challenge";
    case "resign":
      return "Resign";
  }
}

export interface Told {
  text: string;
  /** What it earned, in all. */
  points?: number;
  /** Anything besides, such as a bonus. */
  extras: string[];
}

/** A move that was made. Exchanged tiles are secret, unless `showsAll`. */
export function tell(rules: Rules, line: MoveLine, showsAll = false): Told {
  const { move, outcome, recorded } = line;
  const extras = (recorded?.adjustments ?? [])
    .filter(({ reason }) => reason === "challenge" || reason === "time")
    .map(({ points, reason }) => `${points} for ${reason === "time" ? "time" : "a challenge"}`);
  if (move.cmd === "roll" && "before" in outcome) {
    const faces = outcome.dice.join(" ");
    const isPlain = outcome.before.length === 0 || outcome.hold_inferred;
    if (isPlain) return { text: `Roll ${faces}`, extras };
    return { text: holdText(outcome.before, move.hold), extras: [`got ${faces}`] };
  }
  if (move.cmd === "score" && "repeat" in outcome) {
    const { points, bonus, extra, repeat } = outcome;
    if (repeat) extras.push("a repeat, which fills no row");
    if (bonus > 0) extras.push(`${bonus} for the bonus`);
    if (extra > 0) extras.push(`${extra} extra for the ${repeat ? "repeat" : "joker"}`);
    return { text: rowLabel(rules, move.row), points: points + bonus + extra, extras };
  }
  if ("words" in outcome) {
    if (outcome.bonus > 0) extras.push(`${outcome.bonus} for all tiles`);
    return { text: nameMove(rules, move), points: outcome.points, extras };
  }
  if ("upheld" in outcome) {
    const words = joined(outcome.unknown.map((word) => tilesText(rules, word)));
    if (outcome.upheld && words) extras.push(`${words} not in the word list`);
    if (outcome.bonus) extras.push(`it gains ${outcome.bonus}`);
    if (outcome.turn_lost) extras.push("the turn is lost");
    return { text: `Challenge: the play ${outcome.upheld ? "comes off" : "stands"}`, extras };
  }
  if ("count" in outcome && !showsAll) {
    return { text: `Exchange ${count(outcome.count, "tile")}`, extras };
  }
  return { text: nameMove(rules, move), extras };
}

export function toldText({ text, points, extras }: Told): string {
  const besides = extras.length > 0 ? ` (${extras.join("; ")})` : "";
  return `${text}${points === undefined ? "" : `, ${count(points, "point")}`}${besides}`;
}

export const nameOf = (state: State, seat: number | null): string =>
  state.players[seat ?? -1]?.name ?? "";

export function verdict({
  players,
  winners,
}: {
  players: { name: string }[];
  winners: number[];
}): string {
  const names = joined(winners.map((seat) => players[seat]?.name ?? ""));
  if (players.length === 1 || winners.length === 0) return "Game over";
  return winners.length === 1 ? `${names} wins` : `${names} share the win`;
}
