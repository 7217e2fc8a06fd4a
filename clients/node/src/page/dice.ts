// The dice and the score board.

import type { DicePlayer, DiceRulesEvent, DiceState, Move, RowInfo, State } from "../protocol.js";
import { button, classes, element, sheet } from "./dom.js";
import type { Host, View } from "./view.js";

/** The places of each face's pips, in three rows of three. */
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];

type Sum = "bonus" | "upper_total" | "lower_total" | "extra" | "total";

export class DiceView implements View {
  #state!: DiceState;
  #held: boolean[] = [];
  #hinted?: Move;

  constructor(
    readonly rules: DiceRulesEvent,
    readonly host: Host,
  ) {}

  show(state: State): void {
    this.#state = state as DiceState;
    [this.#held, this.#hinted] = [[...this.#state.held], undefined];
  }

  pick(move: Move): void {
    this.#hinted = move;
    if (move.cmd === "roll") this.#held = [...move.hold];
  }

  describe(move: Move): string {
    if (move.cmd === "score")
      return this.rules.rows.find((row) => row.name === move.row)?.label ?? move.row;
    const kept = this.#state.dice.filter((_, place) => move.cmd === "roll" && move.hold[place]);
    return kept.length ? `Keep ${kept.sort().join(" ")}` : "Roll all";
  }

  press({ key }: KeyboardEvent): boolean {
    const id = key === "r" ? "roll" : /^[1-6]$/.test(key) ? `die-${key}` : undefined;
    if (id) document.getElementById(id)?.click();
    return id !== undefined;
  }

  draw(mayMove: boolean): HTMLElement[] {
    const { dice, rolls_left: rollsLeft } = this.#state;
    const disabled = !mayMove || rollsLeft === 0;
    const roll = button(
      {
        id: "roll",
        class: classes({ primary: true, hinted: this.#hinted?.cmd === "roll" }),
        disabled,
      },
      () => this.host.play({ cmd: "roll", hold: this.#held }),
      `Roll (${rollsLeft} left)`,
    );
    const shown = element(
      "div",
      { class: classes({ dice: true, six: dice.length === 6 }) },
      ...dice.map((face, place) => this.#die(face, place, disabled)),
      dice.length === 0 && "No dice entered",
    );
    return [
      element("div", { class: "column" }, shown, element("div", { class: "actions" }, roll)),
      this.#board(mayMove),
    ];
  }

  #die(face: number, place: number, disabled: boolean): HTMLElement {
    const pips = [..."012345678"].map((spot) =>
      element("i", { class: classes({ pip: PIPS[face]?.includes(spot) }) }),
    );
    const hold = (): void => {
      this.#held[place] = !this.#held[place];
      this.host.redraw();
    };
    const label = {
      "aria-label": `Die ${place + 1} shows ${face}`,
      "aria-pressed": String(this.#held[place]),
    };
    return button({ id: `die-${place + 1}`, class: "die", disabled, ...label }, hold, ...pips);
  }

  #board(mayMove: boolean): HTMLElement {
    const { players, seat } = this.#state;
    const line = (
      label: string,
      kind: string,
      cell: (player: DicePlayer, seat: number) => Node | number | null | undefined,
    ): HTMLElement =>
      element(
        "tr",
        { class: kind },
        element("th", {}, label),
        ...players.map((player, own) => element("td", {}, cell(player, own))),
      );
    const rows = this.rules.rows.map((row) =>
      line(
        row.label,
        "",
        (player, own) =>
          (mayMove && own === seat && this.#offer(row, player)) || player.card[row.name],
      ),
    );
    const sums = (...names: Sum[]): HTMLElement[] =>
      names
        .filter((name) => this.rules.labels[name])
        .map((name) => line(this.rules.labels[name] ?? "", "sum", (player) => player[name]));
    const names = players.map((player, own) =>
      element("th", { class: classes({ "to-move": own === seat }) }, player.name),
    );
    const sections = this.rules.rows.map((row) => row.section);
    const hasBoth = new Set(sections).size > 1;
    // Rows keep their order, which may be forced. The upper sums stand below the last face row,
    // unless the sections are mixed.
    const firstLower = sections.indexOf("lower");
    const split = firstLower > sections.lastIndexOf("upper") ? firstLower : rows.length;
    const body = [
      ...rows.slice(0, split),
      ...(this.rules.bonus > 0 ? sums("bonus") : []),
      ...(hasBoth ? sums("upper_total") : []),
      ...rows.slice(split),
      ...(hasBoth ? sums("lower_total") : []),
      ...sums("extra", "total"),
      this.rules.saved_rolls && line("Saved rolls", "", (player) => player.saved_rolls),
    ];
    return sheet(
      element(
        "table",
        {},
        element("thead", {}, element("tr", {}, element("th"), ...names)),
        element("tbody", {}, ...body),
      ),
    );
  }

  #offer({ name, label }: RowInfo, player: DicePlayer): HTMLElement | undefined {
    // A row may be named as something that every object has, such as `constructor`.
    if (!Object.hasOwn(this.#state.open, name)) return undefined;
    const points = this.#state.open[name];
    const hinted = this.#hinted?.cmd === "score" && this.#hinted.row === name;
    const attributes = {
      id: `row-${name}`,
      class: classes({ hinted }),
      "aria-label": `Score ${points} in ${label}`,
    };
    return button(
      attributes,
      () => this.host.play({ cmd: "score", row: name }),
      `${player.card[name] ?? ""}+${points}`,
    );
  }
}
