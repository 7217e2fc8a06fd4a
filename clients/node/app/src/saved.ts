// Between a saved game and a table of the engine.

import type { AnyCommand, Game, LoadTextCommand } from "croupier/wasm";
import { closeTable, newTable, prepare, send, sendQuietly } from "./engine";
import { logOf } from "./record";
import { go } from "./route";
import { type SavedGame, games, newId, saveGame, summarize } from "./store/games";
import { keepLog } from "./store/host";

type RecordFormat = "log" | "gcg";

export function findGame(id: string): SavedGame {
  const game = games.peek().get(id);
  if (!game) throw new Error("this browser has no such game; it may have been deleted");
  return game;
}

export function loading({ log, file }: SavedGame): LoadTextCommand {
  return { cmd: "load", text: log, rules: file?.rules, lexicon: file?.lexicon, autoplay: false };
}

/** Saves the game that a `new_game` or a `load` makes, and goes to its table. */
export async function startGame(game: Game, command: AnyCommand, ranking?: string): Promise<void> {
  const [id, table] = [newId(), newTable()];
  await prepare(game);
  try {
    await send({ ...command, table });
    const { state } = await send({ cmd: "state", table });
    const { text } = await logOf(table);
    await saveGame({ id, log: text, updated: Date.now(), ranking, ...summarize(state) });
  } finally {
    closeTable(table);
  }
  keepLog(id);
  // Asks the browser not to clear the games when it is short of room.
  void navigator.storage?.persist?.();
  go("play", id);
}

export async function download(id: string, format: RecordFormat): Promise<void> {
  const saved = findGame(id);
  // A log of our own is saved as it is, even if the engine can no longer load it.
  const text = format === "log" && !saved.file ? saved.log : await convert(saved, format);
  const day = new Date(saved.updated).toLocaleDateString("sv");
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = `${saved.rules}-${day}.${format === "log" ? "jsonl" : "gcg"}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

async function convert(saved: SavedGame, format: RecordFormat): Promise<string> {
  const table = newTable();
  await prepare(saved.game);
  try {
    await sendQuietly({ ...loading(saved), table });
    return (await send({ cmd: "log", table, format })).text ?? "";
  } finally {
    closeTable(table);
  }
}
