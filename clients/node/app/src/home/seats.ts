// Who sits at a table, as the forms have it and as the engine takes it.

import type { DiceSeat, Game, Games, WordsSeat } from "croupier/wasm";

export const PERSON = "person";

export interface Seat {
  name: string;
  /** `PERSON`, a bot, or one of the handicaps. */
  level: string;
}

/** The word game's bots know every word, which is no fair fight. These score like a family. */
const HANDICAPS = new Map<string, Partial<WordsSeat>>([
  ["easy", { bot: "random", min_len: 5 }],
  ["medium", { bot: "greedy", max_len: 3 }],
]);

export const FAIR_LEVEL: Record<Game, string> = { dice: "easy", words: "easy" };

export function levelsOf(game: Game, offer: Games): string[] {
  const bots: string[] = offer[game].bots;
  return game === "dice" ? bots : bots.toSpliced(1, 0, ...HANDICAPS.keys());
}

export function toPlayers(game: Game, seats: Seat[]): DiceSeat[] & WordsSeat[] {
  return seats.map(({ name, level }) => ({
    name: name.trim() || null,
    bot: level === PERSON ? null : level,
    ...(game === "words" && HANDICAPS.get(level)),
  })) as DiceSeat[] & WordsSeat[];
}

export function toSeat(player: DiceSeat | WordsSeat): Seat {
  const { name, bot, min_len, max_len } = player as WordsSeat;
  const handicap = [...HANDICAPS].find(
    ([, own]) => own.bot === bot && own.min_len === min_len && own.max_len === max_len,
  );
  return { name: name ?? "", level: handicap?.[0] ?? bot ?? PERSON };
}
