// The dialogs: a new game, a question, the high scores.

import type { Command, HelloEvent, HighScoresEvent } from "../protocol.js";
import { byId, element, table } from "./dom.js";

/** Resolves to the form's entries, or to nothing if it was dismissed. */
function open(dialog: HTMLDialogElement): Promise<Record<string, string> | undefined> {
  dialog.returnValue = "";
  dialog.showModal();
  const entries = (): Record<string, string> =>
    Object.fromEntries(new FormData(dialog.querySelector("form") ?? undefined)) as Record<
      string,
      string
    >;
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue ? entries() : undefined), {
      once: true,
    }),
  );
}

export function notice(
  title: string,
  content: HTMLElement,
  canCancel = false,
): Promise<Record<string, string> | undefined> {
  const dialog = byId<HTMLDialogElement>("notice");
  const buttons = element(
    "p",
    {},
    element("button", { value: "ok" }, "OK"),
    " ",
    canCancel && element("button", {}, "Cancel"),
  );
  dialog.firstElementChild?.replaceChildren(element("h2", {}, title), content, buttons);
  return open(dialog);
}

export async function showScores({ rules, entries }: HighScoresEvent): Promise<void> {
  const rows = entries.map(({ rank, name, total, date }) => [`${rank}. ${name}`, total, date]);
  await notice(
    `High scores: ${rules}`,
    rows.length ? table(["Name", "Total", "Date"], rows) : element("p", {}, "None yet."),
  );
}

export async function askName(rank: number, offered: string): Promise<string | undefined> {
  const field = element(
    "label",
    {},
    "Name ",
    element("input", { name: "name", value: offered, maxlength: 64, required: true }),
  );
  return (await notice(`Place ${rank} in the high scores`, field))?.name;
}

export async function askForGame({ games }: HelloEvent): Promise<Command | undefined> {
  const dialog = byId<HTMLDialogElement>("setup");
  const [rules, bot] = [...dialog.querySelectorAll("select")] as [
    HTMLSelectElement,
    HTMLSelectElement,
  ];
  const offerBots = (): void => {
    const {
      bots,
      min_players: least,
      max_players: most,
    } = games[rules.value.startsWith("dice") ? "dice" : "words"];
    bot.replaceChildren(...bots.map((name) => new Option(name, name, false, name === bots.at(-1))));
    Object.assign(dialog.querySelector("[name=computers]") ?? {}, {
      min: least - 1,
      max: most - 1,
    });
  };
  if (rules.length === 0) {
    rules.append(
      ...(["dice", "words"] as const).flatMap((game) =>
        games[game].rules.map((name) => new Option(`${game}: ${name}`, `${game}: ${name}`)),
      ),
    );
    rules.addEventListener("change", offerBots);
    offerBots();
  }
  const form = await open(dialog);
  if (!form) return undefined;
  const [game, ...name] = rules.value.split(": ");
  const players = [
    { name: form.name || null },
    ...Array.from({ length: Number(form.computers) }, () => ({ bot: bot.value })),
  ];
  return {
    cmd: "new_game",
    game,
    rules: name.join(": "),
    players,
    seed: form.seed || null,
    ranked: !form.seed,
    autoplay: false,
  } as Command;
}
