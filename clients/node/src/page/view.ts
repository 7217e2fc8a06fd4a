import type { Command, Move, State } from "../protocol.js";

/** What a game's view may ask of the page. */
export interface Host {
  play: (command: Command) => void;
  redraw: () => void;
  say: (text: string) => void;
}

/** Draws one game, and keeps what the player has picked for their next move. */
export interface View {
  /** Shows a new state, and forgets what was picked. */
  show(state: State): void;
  draw(mayMove: boolean): HTMLElement[];
  /** Picks a move, so that one more click makes it. */
  pick(move: Move): void;
  describe(move: Move): string;
  /** Returns whether the key meant something. */
  press(key: KeyboardEvent): boolean;
}
