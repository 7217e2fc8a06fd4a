// Every game, kept as its log. A write names the log that it follows, so no tab overwrites another.

import { signal } from "@preact/signals";
import type { Game, State } from "croupier/wasm";
import { dismiss, notify } from "../notices";
import { channel, database, whyNotStored } from "./db";

export interface Summary {
  game: Game;
  rules: string;
  over: boolean;
  winners: number[];
  players: { name: string; total: number; isPerson: boolean; mayRank: boolean }[];
}

export interface SavedGame extends Summary {
  id: string;
  /** A log, or the text of a record that was opened. */
  log: string;
  updated: number;
  /** The list of high scores that it counts for, if any. */
  ranking?: string;
  /** The names that people gave for the high scores, by seat. */
  scoreNames?: Record<number, string>;
  /** Only for a record that was opened. */
  file?: { name: string; rules?: string; lexicon?: string };
}

export const games = signal(new Map<string, SavedGame>());

/** For each game that is ahead of the storage, the log that the storage has. */
const unsaved = new Map<string, string | undefined>();
const otherTabs = channel("games");
let complaint = "";

otherTabs.onmessage = async ({ data: id }: MessageEvent<string>) => {
  if (!unsaved.has(id)) remember(id, await (await database()).get("games", id));
};

addEventListener("beforeunload", (event) => {
  if (unsaved.size > 0) event.preventDefault();
});

export async function loadGames(): Promise<void> {
  try {
    const all = await (await database()).getAll("games");
    games.value = new Map(all.map((game) => [game.id, game]));
  } catch (error) {
    notify({ kind: "error", text: `${whyNotStored(error)}, so games will not be kept.` });
  }
}

export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(6));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function summarize({ game, rules, over, winners, players }: State): Summary {
  const seats = players.map(({ name, total, bot, assisted, resigned }) => ({
    name,
    total,
    isPerson: bot === null,
    mayRank: bot === null && !assisted && !resigned,
  }));
  return { game, rules, over, winners, players: seats };
}

/** Returns false, and keeps the stored game, if another tab has moved on from `follows`. */
export async function saveGame(game: SavedGame, follows?: string): Promise<boolean> {
  const { id } = game;
  const expected = unsaved.has(id) ? unsaved.get(id) : follows;
  try {
    const write = (await database()).transaction("games", "readwrite");
    const compareAndPut = async (): Promise<SavedGame> => {
      const stored = await write.store.get(id);
      if (stored && stored.log !== expected && stored.log !== game.log) return stored;
      await write.store.put(game);
      return game;
    };
    const [kept] = await Promise.all([compareAndPut(), write.done]);
    settle(id, kept);
    return kept === game;
  } catch (error) {
    if (!unsaved.has(id)) {
      complaint = `${whyNotStored(error)}. You can play on, but this game is lost with the tab unless you save its log or delete other games.`;
      notify({ kind: "error", text: complaint });
    }
    unsaved.set(id, expected);
    remember(id, game);
    return true;
  }
}

export async function amendGame(id: string, changes: Partial<SavedGame>): Promise<void> {
  const game = games.value.get(id);
  if (game) await saveGame({ ...game, ...changes }, game.log);
}

export async function deleteGame(id: string): Promise<void> {
  const wasNeverStored = unsaved.has(id) && unsaved.get(id) === undefined;
  if (!wasNeverStored) await (await database()).delete("games", id);
  settle(id, undefined);
  // There may be room now.
  for (const waiting of [...unsaved.keys()]) await amendGame(waiting, {});
}

function settle(id: string, game: SavedGame | undefined): void {
  unsaved.delete(id);
  if (unsaved.size === 0) dismiss(complaint);
  remember(id, game);
  otherTabs.postMessage(id);
}

function remember(id: string, game: SavedGame | undefined): void {
  const next = new Map(games.value);
  if (game) next.set(id, game);
  else next.delete(id);
  games.value = next;
}
