// What taps, drags and keys do to a draft.

import type { Square } from "croupier/wasm";
import { drag } from "../ui/drag";
import type { Draft, Slot } from "./draft";
import { askLetter } from "./Pickers";
import { BLANK, typed } from "./tiles";

const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** `name` is a letter or the blank, whose letter is asked for unless it has one. */
export async function put(
  draft: Draft,
  square: Square | undefined,
  name: string,
  slot?: Slot,
): Promise<void> {
  if (!square || !draft.isFree(square)) return;
  const had = slot && draft.laid.value.find((tile) => tile.slot === slot)?.letter;
  const letter = name === BLANK ? (had ?? (await askLetter(draft.rules))) : name;
  if (letter) draft.lay(square, letter, name === BLANK, slot);
}

export function tapSquare(draft: Draft, square: Square): void {
  const [tile, lifted] = [draft.laidAt(square), draft.lifted.value];
  if (tile) draft.takeBack(tile);
  else if (lifted) void put(draft, square, lifted.name, lifted);
  else draft.point(square);
}

export function tapSlot(draft: Draft, slot: Slot): void {
  if (draft.isLaid(slot)) draft.takeBack(draft.laid.value.find((tile) => tile.slot === slot));
  else if (draft.cursor.value) void put(draft, draft.nextFree(), slot.name, slot);
  else draft.lifted.value = draft.lifted.value === slot ? null : slot;
}

/** Between turns, a tile may only change its place in the rack. */
export function grab(draft: Draft, slot: Slot, event: PointerEvent, mayLay: boolean): void {
  drag(event, (target) => {
    const { x, y, place } = target?.closest<HTMLElement>("[data-x], [data-place]")?.dataset ?? {};
    if (x !== undefined) {
      if (mayLay) void put(draft, { x: Number(x), y: Number(y) }, slot.name, slot);
      return;
    }
    if (draft.isLaid(slot)) tapSlot(draft, slot);
    if (place !== undefined) draft.reorder(slot, Number(place));
  });
}

/** Returns whether the key was for the board. */
export function press(draft: Draft, { key, shiftKey, target }: KeyboardEvent): boolean {
  const isReal = draft.state.dealer === "caller";
  const [arrow, letter] = [ARROWS[key], typed(draft.rules, key)];
  const isOnBoard = (target as Element).matches(".board, body, h1");
  if (arrow && isOnBoard) {
    if (draft.cursor.value) draft.step(...arrow);
    else draft.aim();
  } else if (key === " " && isOnBoard) draft.turn();
  else if (key === "Backspace") draft.takeBack();
  else if (key === "Escape") draft.recall();
  else if (key === BLANK && (isReal || draft.freeSlot(BLANK))) {
    void put(draft, draft.nextFree(), BLANK, draft.freeSlot(BLANK));
  } else if (letter) type(draft, letter, isReal, shiftKey);
  else return false;
  document.querySelector<HTMLElement>(".board")?.focus({ preventScroll: true });
  return true;
}

function type(draft: Draft, letter: string, isReal: boolean, prefersBlank: boolean): void {
  // A letter that is on the board already may be typed or left out.
  if (draft.playedAt(draft.aim()) === letter) return draft.advance();
  const [own, blank] = [draft.freeSlot(letter), draft.freeSlot(BLANK)];
  // A real rack may hold tiles that nobody entered, so only Shift means a blank there.
  const isBlank = isReal ? prefersBlank : !own;
  const [square, slot] = [draft.nextFree(), isBlank ? blank : own];
  if (square && (slot || isReal)) draft.lay(square, letter, isBlank, slot);
}
