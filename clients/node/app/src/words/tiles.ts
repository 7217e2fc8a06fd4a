// The protocol's spelling of tiles and squares.

import type {
  Letter,
  Move,
  MoveLine,
  PlaceMove,
  Square,
  WordsRulesEvent,
  WordsState,
} from "croupier/wasm";

export const BLANK = "?";

export interface Laid extends Square {
  letter: string;
  blank: boolean;
}

export const sameSquare = (one: Square, other?: Square | null): boolean =>
  one.x === other?.x && one.y === other.y;

export const columnName = (x: number): string => String.fromCharCode(65 + x);
export const squareName = ({ x, y }: Square): string => `${columnName(x)}${y + 1}`;

/** Tiles in a row, as the engine reads them. */
export const inRow = (names: string[]): string =>
  names.map((name) => ([...name].length > 1 ? `[${name}]` : name)).join("");

/** The names of tiles in a row. Brackets are letters, unless a name has several characters. */
export function split(rules: WordsRulesEvent, tiles: string): string[] {
  if (rules.letters.every(({ name }) => [...name].length === 1)) return [...tiles];
  return [...tiles.matchAll(/\[(.+?)\]|./gu)].map(([one, several]) => several ?? one);
}

export const letterOf = (rules: WordsRulesEvent, name: string): Letter | undefined =>
  rules.letters.find((letter) => letter.name === name);

export const faceOf = (rules: WordsRulesEvent, name: string): string =>
  letterOf(rules, name)?.show ?? name;

export const spell = (rules: WordsRulesEvent, tiles: string): string =>
  split(rules, tiles)
    .map((name) => faceOf(rules, name))
    .join("");

/** The tile that a key stands for. */
export function typed(rules: WordsRulesEvent, key: string): string | undefined {
  if ([...key].length !== 1) return undefined;
  const small = key.toLowerCase();
  const folded = rules.folds?.find(({ from }) => from.includes(small))?.to ?? small;
  const { letters } = rules;
  return (letters.find(({ show }) => show === key) ?? letters.find(({ name }) => name === folded))
    ?.name;
}

/** By row and column, with nothing for an empty square. */
export const gridOf = (rules: WordsRulesEvent, { board }: WordsState): (string | undefined)[][] =>
  board.map((row) => split(rules, row).map((name) => (name === "." ? undefined : name)));

function wordOf(rules: WordsRulesEvent, { x, y, dir, word, blanks }: PlaceMove): Laid[] {
  return split(rules, word).map((letter, offset) => ({
    x: dir === "across" ? x + offset : x,
    y: dir === "down" ? y + offset : y,
    letter,
    blank: blanks.includes(offset),
  }));
}

/** The tiles that a move would put on this board. */
export function laidBy(rules: WordsRulesEvent, state: WordsState, move: Move): Laid[] {
  const grid = gridOf(rules, state);
  return move.cmd === "place" ? wordOf(rules, move).filter(({ x, y }) => !grid[y]?.[x]) : [];
}

/** The tiles that a move takes from the rack. */
export function spentBy(rules: WordsRulesEvent, state: WordsState, move: Move): string[] {
  if (move.cmd === "exchange") return split(rules, move.letters ?? "");
  return laidBy(rules, state, move).map(({ letter, blank }) => (blank ? BLANK : letter));
}

/** The tiles that a move keeps. */
export function leaveOf(rules: WordsRulesEvent, state: WordsState, move: Move): string[] {
  const rack = split(rules, state.rack ?? "");
  for (const name of spentBy(rules, state, move)) {
    if (rack.includes(name)) rack.splice(rack.indexOf(name), 1);
  }
  return rack;
}

/** The squares that the last play filled, unless it was challenged off. */
export function lastPlay(rules: WordsRulesEvent, moves: MoveLine[]): Square[] {
  const words: Laid[][] = [];
  let isWithdrawn = false;
  for (const { move, outcome } of moves) {
    if (move.cmd === "place") {
      words.push(wordOf(rules, move));
      isWithdrawn = false;
    } else if ("upheld" in outcome && outcome.upheld) {
      words.pop();
      isWithdrawn = true;
    }
  }
  const [last = [], earlier] = [words.pop(), words.flat()];
  return isWithdrawn ? [] : last.filter((tile) => !earlier.some((old) => sameSquare(old, tile)));
}

/** The start as players write it: the row first for across, and the column first for down. */
export const startOf = ({ x, y, dir }: PlaceMove): string =>
  dir === "across" ? `${y + 1}${columnName(x)}` : squareName({ x, y });

/** A blank is a small letter, as on a score sheet. */
export const notationOf = (rules: WordsRulesEvent, move: PlaceMove): string =>
  wordOf(rules, move)
    .map(({ letter, blank }) => (blank ? letter : faceOf(rules, letter)))
    .join("");
