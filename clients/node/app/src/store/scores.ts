// High scores are read off the finished games, so they cannot disagree with them.

import { findFile } from "./files";
import { type SavedGame, games } from "./games";
import type { Game } from "croupier/wasm";

export const PLACES = 10;

export interface Score {
  id: string;
  seat: number;
  name: string;
  total: number;
  date: number;
}

/** Own rules get a new list whenever their file changes. */
export function rankingOf(game: Game, rules: string): string {
  const stamp = findFile(game === "dice" ? "rules" : "config", rules)?.stamp ?? "";
  return JSON.stringify([game, rules, stamp]);
}

export function highScores(ranking: string): Score[] {
  return [...games.value.values()]
    .filter((game) => game.over && game.ranking === ranking)
    .flatMap(scoresOf)
    .sort((one, other) => other.total - one.total || one.date - other.date)
    .slice(0, PLACES);
}

function scoresOf({ id, players, scoreNames, updated }: SavedGame): Score[] {
  return players.flatMap(({ name, total, mayRank }, seat) =>
    mayRank ? [{ id, seat, name: scoreNames?.[seat] ?? name, total, date: updated }] : [],
  );
}
