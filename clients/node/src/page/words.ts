// The word board and the rack.

import {
  CommandError,
  type Move,
  type State,
  type WordsRulesEvent,
  type WordsState,
} from "../protocol.js";
import { button, classes, element, sheet, table } from "./dom.js";
import { send } from "./link.js";
import type { Host, View } from "./view.js";

const SIZE = 15;
const FIELDS: Record<string, [string, string] | undefined> = {
  "#": ["disabled", ""],
  d: ["double-letter", "2×L"],
  t: ["triple-letter", "3×L"],
  D: ["double-word", "2×W"],
  T: ["triple-word", "3×W"],
};
const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface Tile {
  x: number;
  y: number;
  letter: string;
  blank: boolean;
}

export class WordsView implements View {
  #state!: WordsState;
  #pending: Tile[] = [];
  #cursor = { x: 7, y: 7 };
  #isDown = false;

  constructor(
    readonly rules: WordsRulesEvent,
    readonly host: Host,
  ) {}

  show(state: State): void {
    [this.#state, this.#pending] = [state as WordsState, []];
  }

  pick(move: Move): void {
    if (move.cmd !== "place") return;
    const [dx, dy] = move.dir === "down" ? [0, 1] : [1, 0];
    const tiles = this.#split(move.word).map((letter, at) => ({
      x: move.x + at * dx,
      y: move.y + at * dy,
      letter,
      blank: move.blanks.includes(at),
    }));
    this.#pending = tiles.filter(({ x, y }) => !this.#letterAt(x, y));
  }

  describe(move: Move): string {
    if (move.cmd === "place") return `${move.word}, ${move.dir} from ${squareName(move.x, move.y)}`;
    return move.cmd === "exchange" ? `Exchange ${move.letters ?? "tiles"}` : move.cmd;
  }

  press({ key, target }: KeyboardEvent): boolean {
    const arrow = ARROWS[key];
    const letter = this.rules.letters.find(({ name, show }) =>
      [name, show].some((form) => form.toLowerCase() === key.toLowerCase()),
    );
    if (arrow) this.#moveCursor(...arrow);
    else if (letter) this.#lay(letter.name, !this.#rack().includes(letter.name));
    else if (key === "Backspace") this.#takeBack(1);
    else if (key === "Escape") this.#takeBack(SIZE);
    else if (key === "Enter" && this.#pending.length && (target as Element).closest(".board"))
      this.#play();
    else return false;
    this.host.redraw();
    document.querySelector<HTMLElement>(".cursor")?.focus({ preventScroll: true });
    return true;
  }

  draw(mayMove: boolean): HTMLElement[] {
    const { players, bag, seat } = this.#state;
    const squares = Array.from({ length: SIZE * SIZE }, (_, index) =>
      this.#square(index % SIZE, Math.floor(index / SIZE), mayMove),
    );
    const rack = this.#rack().map((name, place) =>
      button(
        { id: `tile-${place}`, disabled: !mayMove },
        this.#redrawing(() => this.#layFromRack(name)),
        this.#face(name),
        element("sub", {}, this.#letter(name)?.value),
      ),
    );
    const action = (id: string, label: string, click: () => void, isOpen = true): HTMLElement =>
      button(
        { id, class: classes({ primary: id === "play" }), disabled: !mayMove || !isOpen },
        click,
        label,
      );
    const hasTiles = this.#pending.length > 0;
    const letters = this.#pending.map((tile) => (tile.blank ? "?" : inRow(tile.letter))).join("");
    const actions = [
      action("play", "Play", () => this.#play(), hasTiles),
      action(
        "back",
        "Take back",
        this.#redrawing(() => this.#takeBack(SIZE)),
        hasTiles,
      ),
      action(
        "exchange",
        "Exchange these",
        () => this.host.play({ cmd: "exchange", letters }),
        hasTiles,
      ),
      action("pass", "Pass", () => this.host.play({ cmd: "pass" })),
    ];
    const totals = table(
      ["Player", "Total"],
      players.map(({ name, total }, own) => [own === seat ? `▸ ${name}` : name, total]),
    );
    const parts = { board: squares, rack, actions };
    const column = Object.entries(parts).map(([name, children]) =>
      element("div", { class: name }, ...children),
    );
    return [
      element("div", { class: "column" }, ...column),
      sheet(totals, element("p", {}, `${bag} in the bag`)),
    ];
  }

  #square(x: number, y: number, mayMove: boolean): HTMLElement {
    const pending = this.#pendingAt(x, y);
    const letter = pending?.letter ?? this.#letterAt(x, y);
    const blank = pending?.blank ?? this.#state.blanks.some((at) => at.x === x && at.y === y);
    const [field, bonus] = FIELDS[this.#state.fields[y]?.[x] ?? ""] ?? ["plain", ""];
    const cursor = mayMove && x === this.#cursor.x && y === this.#cursor.y;
    const click = this.#redrawing(
      () => ([this.#cursor, this.#isDown] = [{ x, y }, cursor !== this.#isDown]),
    );
    const text = letter ? this.#face(letter) : cursor ? (this.#isDown ? "↓" : "→") : bonus;
    const look = classes({ [field]: !letter, tile: letter, pending, blank, cursor });
    const attributes = {
      id: `square-${x}-${y}`,
      class: look,
      tabindex: cursor ? 0 : -1,
      "aria-label": `${squareName(x, y)} ${text}`,
    };
    return button({ ...attributes, disabled: !mayMove }, click, text);
  }

  #redrawing(change: () => unknown): () => void {
    return () => {
      change();
      this.host.redraw();
    };
  }

  #layFromRack(name: string): void {
    const letter = name === "?" ? prompt("Which letter does the blank stand for?") : name;
    if (letter) this.#lay(letter.trim(), name === "?");
  }

  /** A letter that is on the board already may be typed or left out. */
  #lay(letter: string, blank: boolean): void {
    const isTaken = ({ x, y }: { x: number; y: number }): boolean =>
      Boolean(this.#letterAt(x, y) ?? this.#pendingAt(x, y));
    const advance = (): boolean => this.#moveCursor(Number(!this.#isDown), Number(this.#isDown));
    if (this.#letterAt(this.#cursor.x, this.#cursor.y) !== letter) {
      if (blank && !this.#rack().includes("?"))
        return this.host.say(`The rack has no ${this.#face(letter)} left.`);
      while (isTaken(this.#cursor)) if (!advance()) return;
      this.#pending.push({ ...this.#cursor, letter, blank });
      void this.#preview();
    }
    advance();
  }

  #takeBack(count: number): void {
    const { x, y } = this.#pending.splice(-count)[0] ?? this.#cursor;
    this.#cursor = { x, y };
    void this.#preview();
  }

  async #preview(): Promise<void> {
    const [tiles, count] = [this.#pending, this.#pending.length];
    const said = await send({ cmd: "place", tiles, preview: true }).then(
      (reply) =>
        reply.event === "preview"
          ? `+${reply.points} for ${reply.words.map(({ word }) => word).join(", ")}`
          : "",
      (error: Error) =>
        error instanceof CommandError && ["no_tiles", "word_too_short"].includes(error.code)
          ? ""
          : error.message,
    );
    if (tiles === this.#pending && count === tiles.length) this.host.say(said);
  }

  #play(): void {
    this.host.play({ cmd: "place", tiles: this.#pending });
  }

  /** Returns whether there was room. */
  #moveCursor(dx: number, dy: number): boolean {
    const [x, y] = [this.#cursor.x + dx, this.#cursor.y + dy];
    const isOnBoard = Math.min(x, y) >= 0 && Math.max(x, y) < SIZE;
    if (isOnBoard) this.#cursor = { x, y };
    return isOnBoard;
  }

  /** The tiles that are not yet on the board. */
  #rack(): string[] {
    const rack = this.#split(this.#state.rack ?? "");
    for (const tile of this.#pending) rack.splice(rack.indexOf(tile.blank ? "?" : tile.letter), 1);
    return rack;
  }

  /** The names of tiles in a row. Brackets are letters, unless a name has several characters. */
  #split(tiles: string): string[] {
    if (this.rules.letters.every(({ name }) => inRow(name) === name)) return [...tiles];
    return [...tiles.matchAll(/\[(.+?)\]|./gu)].map(([one, several]) => several ?? one);
  }

  #pendingAt(x: number, y: number): Tile | undefined {
    return this.#pending.find((tile) => tile.x === x && tile.y === y);
  }

  #letterAt(x: number, y: number): string | undefined {
    const letter = this.#split(this.#state.board[y] ?? "")[x];
    return letter === "." ? undefined : letter;
  }

  #letter(name: string): WordsRulesEvent["letters"][number] | undefined {
    return this.rules.letters.find((letter) => letter.name === name);
  }

  #face(name: string): string {
    return this.#letter(name)?.show ?? name;
  }
}

function squareName(x: number, y: number): string {
  return `${String.fromCharCode(65 + x)}${y + 1}`;
}

function inRow(name: string): string {
  return [...name].length > 1 ? `[${name}]` : name;
}
