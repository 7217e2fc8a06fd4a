// A log, read into the state after each move, and its chart.

import type { Command, State } from "../protocol.js";
import { element } from "./dom.js";
import { send } from "./link.js";

export const REPLAY_TABLE = "replay";
const COLOURS = ["#c2412d", "#2563b0", "#1d8450", "#b07a12", "#8046b3", "#444"];
const [WIDTH, HEIGHT, MARGIN] = [560, 220, 34];

interface Outlook {
  value: number;
  exact: boolean;
}

export interface Moment {
  state: State;
  /** For dice each seat's expected total as of its last turn, if that turn's dice are known. */
  outlooks: (Outlook | undefined)[];
}

type Lines = Extract<Command, { cmd: "load" }>["lines"];

export async function readLog(text: string): Promise<Moment[]> {
  const lines = text
    .split("\n")
    .filter((line) => line.trim())
    .map(parseLine);
  const moments: Moment[] = [];
  for (let upto = 0; upto <= lines.filter((line) => line?.type === "move").length; upto++) {
    const { state } = await send({ cmd: "load", table: REPLAY_TABLE, lines, upto });
    const outlooks = state.over ? totals(state) : [...(moments.at(-1)?.outlooks ?? [])];
    if (state.game === "dice" && state.seat !== null)
      outlooks[state.seat] = state.dice.length > 0 ? await moversOutlook() : undefined;
    moments.push({ state, outlooks });
  }
  return moments;
}

function totals({ players }: State): Outlook[] {
  return players.map(({ total }) => ({ value: total, exact: true }));
}

async function moversOutlook(): Promise<Outlook | undefined> {
  const { options, exact } = await send({ cmd: "hint", table: REPLAY_TABLE, top: 1 });
  return options[0] && { value: options[0].value, exact };
}

function parseLine(line: string, index: number): Lines[number] {
  try {
    return JSON.parse(line) as Lines[number];
  } catch {
    throw new Error(`Line ${index + 1} is not JSON. For a GCG record, run croupier convert first.`);
  }
}

export function chart(moments: Moment[], now: number): HTMLElement[] {
  // Words have no outlooks, and neither has a game that was entered by its points alone.
  const looksAhead = moments.some(({ state, outlooks }) => !state.over && outlooks.some(Boolean));
  const figures = moments.map(({ state, outlooks }) => (looksAhead ? outlooks : totals(state)));
  const known = figures.flat().filter((figure) => figure !== undefined);
  const values = known.map(({ value }) => value);
  const [low, high] = [
    Math.floor(Math.min(...values) / 10) * 10,
    Math.ceil(Math.max(...values) / 10 + 0.01) * 10,
  ];
  const x = (move: number): number =>
    MARGIN + ((WIDTH - MARGIN - 4) * move) / Math.max(1, moments.length - 1);
  const y = (value: number): number => 8 + ((HEIGHT - 16) * (high - value)) / (high - low);
  const grid = [low, (low + high) / 2, high].flatMap((value) => [
    element("line", { x1: MARGIN, x2: WIDTH, y1: y(value), y2: y(value) }),
    element("text", { x: 0, y: y(value) + 4 }, value),
  ]);
  const { state } = moments[now] as Moment;
  const curves = state.players.map((_, seat) => {
    const points = figures.flatMap(({ [seat]: figure }, move) =>
      figure ? [`${x(move)},${y(figure.value)}`] : [],
    );
    return element("polyline", { points: points.join(" "), stroke: COLOURS[seat] });
  });
  const legend = state.players.map(({ name }, seat) => {
    const figure = figures[now]?.[seat];
    const entry = element(
      "span",
      {},
      `● ${name} ${figure?.value.toFixed(looksAhead ? 1 : 0) ?? ""}`,
      figure?.exact === false && " (estimate)",
    );
    entry.style.color = COLOURS[seat] ?? "";
    return entry;
  });
  const caveat = known.every(({ exact }) => exact) ? "" : " (with estimates)";
  const title = looksAhead ? `Expected total, with best play from then on${caveat}` : "Total";
  const marker = element("line", { x1: x(now), x2: x(now), y1: 0, y2: HEIGHT });
  const picture = element(
    "svg",
    { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": title },
    ...grid,
    marker,
    ...curves,
  );
  return [element("h2", {}, title), picture, element("div", { class: "actions" }, ...legend)];
}
