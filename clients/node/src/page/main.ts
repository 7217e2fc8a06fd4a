// The page: the game on show, and what its buttons do.

import type { Command, HintOption, Rank, State, Step } from "../protocol.js";
import { askForGame, askName, notice, showScores } from "./dialogs.js";
import { DiceView } from "./dice.js";
import { button, byId, element, fill, sheet, table } from "./dom.js";
import { send } from "./link.js";
import { type Moment, REPLAY_TABLE, chart, readLog } from "./replay.js";
import type { Host, View } from "./view.js";
import { WordsView } from "./words.js";

const HINTS_SHOWN = 5;

let view: View | undefined;
let state: State | undefined;
let isReplay = false;
let computersTurn: ReturnType<typeof setTimeout> | undefined;
/** Actions run one after another, so none sees a state that another is about to change. */
let queue = Promise.resolve();

const host: Host = { play: (command) => act(() => play(command)), redraw, say };

function act(action: () => Promise<unknown>): void {
  queue = queue.then(action).then(
    () => undefined,
    (error: Error) => say(error.message),
  );
}

function say(text: string): void {
  byId("status").textContent = text;
}

function mayMove(): boolean {
  return !isReplay && state?.seat != null && state.players[state.seat]?.bot === null;
}

function redraw(): void {
  fill(byId("table"), view?.draw(mayMove()) ?? []);
  byId<HTMLButtonElement>("hint").disabled = !mayMove();
  byId<HTMLButtonElement>("undo").disabled = isReplay || Boolean(state?.ranked && state.over);
}

/** Puts the focus where Enter makes the likeliest move. */
function focusTable(): void {
  const choices = [".hinted", ".cursor", "#roll:enabled", "td button"];
  choices
    .map((choice) => document.querySelector<HTMLElement>(choice))
    .find(Boolean)
    ?.focus({ preventScroll: true });
}

function show(next: State, news = ""): void {
  state = next;
  view?.show(next);
  redraw();
  const names = (seats: number[]): string =>
    seats.map((seat) => next.players[seat]?.name).join(" and ");
  say(
    `${news} ${next.seat === null ? `Game over: won by ${names(next.winners)}.` : `${names([next.seat])} to move.`}`,
  );
}

async function useRulesOf(table: string): Promise<void> {
  clearTimeout(computersTurn);
  const rules = await send({ cmd: "rules", table });
  view = rules.game === "dice" ? new DiceView(rules, host) : new WordsView(rules, host);
  isReplay = table === REPLAY_TABLE;
}

async function play(command: Command): Promise<void> {
  const reply = await send(command);
  if (command.cmd === "new_game") await useRulesOf("main");
  if (!reply.state) return;
  clearTimeout(computersTurn);
  byId("extra").replaceChildren();
  show(reply.state, "steps" in reply && reply.steps[0] ? tell(reply.steps[0]) : "");
  if (command.cmd === "new_game" || document.activeElement === document.body) focusTable();
  if (command.cmd === "new_game" && reply.warning) {
    await notice("Warning", element("p", {}, reply.warning));
  }
  if (reply.ranks?.[0]) await celebrate(reply.ranks[0]);
  if (reply.state.over || mayMove()) return;
  const due = reply.state;
  const step = (): void => act(async () => state === due && play({ cmd: "step" }));
  computersTurn = setTimeout(step, byId<HTMLInputElement>("delay").valueAsNumber);
}

function tell({ seat, move, outcome }: Step): string {
  return `${state?.players[seat]?.name}: ${view?.describe(move)}${"points" in outcome ? `, +${outcome.points}` : ""}.`;
}

async function celebrate({ seat, rank, reason }: Rank): Promise<void> {
  if (reason) await notice("Not in the high scores", element("p", {}, reason));
  const name = rank !== null && (await askName(rank, state?.players[seat]?.name ?? ""));
  if (name) await showScores(await send({ cmd: "name_score", seat, name }));
}

async function acceptsBar(): Promise<boolean> {
  const isAtStake = state?.ranked && !state.over && !state.players[0]?.assisted;
  const warning = element("p", {}, "A hint or an undo bars this game from the high scores.");
  return !isAtStake || (await notice("Take help?", warning, true)) !== undefined;
}

async function hint(): Promise<void> {
  if (!mayMove() || !(await acceptsBar())) return;
  const reply = await send({ cmd: "hint", top: HINTS_SHOWN });
  show(reply.state, `Hint: ${view?.describe(reply.best)}.`);
  view?.pick(reply.best);
  redraw();
  focusTable();
  const row = ({ move, value }: HintOption, place: number): [HTMLElement, string] => [
    button({ id: `hint-${place}` }, () => host.play(move), view?.describe(move)),
    value.toFixed(2),
  ];
  const total = reply.exact ? "Expected total" : "Estimated total";
  byId("extra").replaceChildren(
    sheet(table(["Hint", reply.state.game === "dice" ? total : "Value"], reply.options.map(row))),
  );
}

async function replay(file: File): Promise<void> {
  say(`Reading ${file.name}…`);
  const moments = await readLog(await file.text());
  await useRulesOf(REPLAY_TABLE);
  const slider = element("input", {
    id: "move",
    type: "range",
    max: moments.length - 1,
    value: 0,
    "aria-label": "Move",
  }) as HTMLInputElement;
  const picture = element("div");
  const goTo = (move: number): void => {
    slider.valueAsNumber = move;
    show((moments[slider.valueAsNumber] as Moment).state, `Move ${slider.value} of ${slider.max}.`);
    picture.replaceChildren(...chart(moments, slider.valueAsNumber));
  };
  const stepper = (id: string, by: number): HTMLElement =>
    button({ id, class: "primary" }, () => goTo(slider.valueAsNumber + by), id);
  slider.addEventListener("input", () => goTo(slider.valueAsNumber));
  byId("extra").replaceChildren(
    sheet(
      element("div", { class: "actions stepper" }, stepper("Back", -1), slider, stepper("Next", 1)),
      picture,
    ),
  );
  goTo(0);
  slider.focus();
}

const actions: Record<string, () => Promise<unknown> | void> = {
  new: async () => {
    const command = await askForGame(await send({ cmd: "hello" }));
    if (command) await play(command);
  },
  hint,
  undo: async () => (await acceptsBar()) && play({ cmd: "undo" }),
  scores: async () =>
    showScores(await send({ cmd: "high_scores", table: isReplay ? REPLAY_TABLE : "main" })),
  print: () => print(),
  open: () => byId("log").click(),
};
for (const [id, action] of Object.entries(actions))
  byId(id).addEventListener("click", () => act(async () => action()));

byId("log").addEventListener("change", ({ target }) => {
  const input = target as HTMLInputElement;
  const file = input.files?.[0];
  input.value = "";
  if (file) act(() => replay(file));
});

addEventListener("keydown", (key) => {
  const isForTable = !(
    key.ctrlKey ||
    key.metaKey ||
    (key.target as Element).closest("dialog, input")
  );
  if (isForTable && mayMove() && view?.press(key)) key.preventDefault();
});

host.play({ cmd: "new_game", ranked: true, autoplay: false, players: [{}, { bot: "medium" }] });
