// A log, read into the state after each move, and its chart.

import type { Command, State } from "../protocol.js";
import { element } from "./dom.js";
import { send } from "./link.js";

export const REPLAY_TABLE = "replay";
const COLOURS = ["#c2412d", "#2563b0", "#1d8450", "#b07a12", "#8046b3", "#444"];
const [WIDTH, HEIGHT, MARGIN] = [560, 220, 34];

export interface Moment {
  state: State;
  /** For dice each seat's expected total as of its last turn, and for words its total. */
  outlooks: (number | undefined)[];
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
    const isKnown = state.over || state.game === "words";
    const outlooks = isKnown
      ? state.players.map(({ total }) => total)
      : [...(moments.at(-1)?.outlooks ?? [])];
    if (!isKnown && state.seat !== null) {
      outlooks[state.seat] = (await send({ cmd: "hint", table: REPLAY_TABLE, top: 1 })).options[0]
        ?.value;
    }
    moments.push({ state, outlooks });
  }
  return moments;
}

function parseLine(line: string, index: number): Lines[number] {
  try {
    return JSON.parse(line) as Lines[number];
  } catch {
    throw new Error(`Line ${index + 1} is not JSON. For a GCG record, run croupier convert first.`);
  }
}

export function chart(moments: Moment[], now: number): HTMLElement[] {
  const values = moments.flatMap(({ outlooks }) => outlooks).filter((value) => value !== undefined);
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
  const { state, outlooks } = moments[now] as Moment;
  const curves = state.players.map((_, seat) => {
    const points = moments.flatMap(({ outlooks: { [seat]: value } }, move) =>
      value === undefined ? [] : [`${x(move)},${y(value)}`],
    );
    return element("polyline", { points: points.join(" "), stroke: COLOURS[seat] });
  });
  const legend = state.players.map(({ name }, seat) => {
    const entry = element(
      "span",
      {},
      `● ${name} ${outlooks[seat]?.toFixed(state.game === "dice" ? 1 : 0) ?? ""}`,
    );
    entry.style.color = COLOURS[seat] ?? "";
    return entry;
  });
  const title = state.game === "dice" ? "Expected total, with best play from then on" : "Total";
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
