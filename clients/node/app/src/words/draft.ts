// The play that a person is putting together. The engine alone says whether it is one.

import { signal } from "@preact/signals";
import type { Direction, Move, Square, WordsRulesEvent, WordsState } from "croupier/wasm";
import { DISABLED } from "./Board";
import { BLANK, type Laid, gridOf, laidBy, sameSquare, split } from "./tiles";

/** A tile of the rack. Real tiles may also be laid without one. */
export interface Slot {
  id: number;
  name: string;
}

export interface Drafted extends Laid {
  slot?: Slot;
}

export type Cursor = Square & { dir: Direction };

export class Draft {
  readonly rack = signal<Slot[]>([]);
  readonly laid = signal<Drafted[]>([]);
  readonly cursor = signal<Cursor | null>(null);
  /** A tile that waits for a square, when none was picked first. */
  readonly lifted = signal<Slot | null>(null);
  readonly #grid: (string | undefined)[][];

  /** The rack keeps the order that it had in the draft `before`. */
  constructor(
    readonly rules: WordsRulesEvent,
    readonly state: WordsState,
    before?: Draft,
  ) {
    this.#grid = gridOf(rules, state);
    const left = split(rules, state.rack ?? "");
    const stayed = (before?.rack.peek() ?? []).flatMap(({ name }) =>
      left.includes(name) ? left.splice(left.indexOf(name), 1) : [],
    );
    this.rack.value = [...stayed, ...left].map((name, id) => ({ id, name }));
  }

  isLaid(slot: Slot): boolean {
    return this.laid.value.some((tile) => tile.slot === slot);
  }

  freeSlot(name: string): Slot | undefined {
    return this.rack.value.find((slot) => slot.name === name && !this.isLaid(slot));
  }

  laidAt(square: Square): Drafted | undefined {
    return this.laid.value.find((tile) => sameSquare(tile, square));
  }

  playedAt({ x, y }: Square): string | undefined {
    return this.#grid[y]?.[x];
  }

  isFree(square: Square): boolean {
    return this.#exists(square) && !this.playedAt(square) && !this.laidAt(square);
  }

  /** The cursor, which starts on the start square or the first there is. */
  aim(): Cursor {
    const y = this.state.fields.findIndex((row) => /[^#]/.test(row));
    const start = this.rules.start ?? { x: this.state.fields[y]?.search(/[^#]/) ?? 0, y };
    return (this.cursor.value ??= { x: start.x, y: start.y, dir: "across" });
  }

  /** Picking the cursor's own square turns it. */
  point({ x, y }: Square): void {
    const cursor = this.cursor.value;
    if (sameSquare({ x, y }, cursor)) return this.turn();
    if (this.#exists({ x, y })) this.cursor.value = { x, y, dir: cursor?.dir ?? "across" };
  }

  turn(): void {
    const cursor = this.aim();
    this.cursor.value = { ...cursor, dir: cursor.dir === "down" ? "across" : "down" };
  }

  /** Leaps any gap in the board. */
  step(dx: number, dy: number): void {
    let { x, y } = this.aim();
    do [x, y] = [x + dx, y + dy];
    while (this.state.fields[y]?.[x] === DISABLED);
    this.point({ x, y });
  }

  advance(): void {
    const next = this.#after(this.aim());
    if (this.#exists(next)) this.cursor.value = next;
  }

  /** The first free square from the cursor on. */
  nextFree(): Square | undefined {
    let at = this.aim();
    while (this.#exists(at) && !this.isFree(at)) at = this.#after(at);
    return this.#exists(at) ? at : undefined;
  }

  lay({ x, y }: Square, letter: string, blank: boolean, slot?: Slot): void {
    const others = this.laid.value.filter((tile) => !slot || tile.slot !== slot);
    const previous = others.at(-1);
    // Two tiles show which way the word runs.
    const shown = previous?.x === x ? "down" : previous?.y === y ? "across" : undefined;
    this.laid.value = [...others, { x, y, letter, blank, slot }];
    this.lifted.value = null;
    this.cursor.value = { x, y, dir: shown ?? this.aim().dir };
    this.advance();
  }

  takeBack(tile = this.laid.value.at(-1)): void {
    if (!tile) return;
    this.laid.value = this.laid.value.filter((other) => other !== tile);
    this.cursor.value = { ...this.aim(), x: tile.x, y: tile.y };
  }

  recall(): void {
    this.takeBack(this.laid.value[0]);
    this.laid.value = [];
    this.lifted.value = null;
  }

  show(move: Move): void {
    [this.laid.value, this.cursor.value, this.lifted.value] = [[], null, null];
    for (const tile of laidBy(this.rules, this.state, move)) {
      const slot = this.freeSlot(tile.blank ? BLANK : tile.letter);
      this.laid.value = [...this.laid.value, { ...tile, slot }];
    }
  }

  reorder(slot: Slot, place: number): void {
    this.rack.value = this.rack.value.filter((other) => other !== slot).toSpliced(place, 0, slot);
  }

  shuffle(): void {
    const drawn = this.rack.value.map((slot) => ({ slot, lot: Math.random() }));
    this.rack.value = drawn.sort((one, other) => one.lot - other.lot).map(({ slot }) => slot);
  }

  #exists({ x, y }: Square): boolean {
    return (this.state.fields[y]?.[x] ?? DISABLED) !== DISABLED;
  }

  #after({ x, y, dir }: Cursor): Cursor {
    return dir === "down" ? { x, y: y + 1, dir } : { x: x + 1, y, dir };
  }
}
