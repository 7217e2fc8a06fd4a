// What people call the engine's rule sets, lists and computers. Others keep the engine's name.

import type { Game } from "croupier/wasm";

const RULES: Record<Game, Map<string, string>> = {
  dice: new Map([
    ["kiriki", "Kiriki"],
    ["yahtzee", "Yahtzee"],
    ["yahtzee_free_joker", "Yahtzee, free joker"],
    ["yahtzee_plain", "Yahtzee, no joker"],
    ["yatzy", "Yatzy"],
    ["yatzy_forced", "Forced Yatzy"],
    ["yatzy_saved", "Yatzy with saved rolls"],
    ["maxi_yatzy", "Maxi Yatzy"],
    ["yacht", "Yacht"],
  ]),
  words: new Map([
    ["standard", "Sakreble"],
    ["small", "Sakreble, small board"],
    ["polish", "Sakreble in Polish"],
    ["spanish", "Sakreble in Spanish"],
    ["catalan", "Sakreble in Catalan"],
    ["german", "Sakreble in German"],
    ["french", "Sakreble in French"],
  ]),
};

const LISTS = new Map([
  ["english_full", "English, full"],
  ["english", "English, with fewer rude words"],
]);

const BOTS: Record<Game, Map<string, string>> = {
  dice: new Map([
    ["random", "Clueless"],
    ["greedy", "Beginner"],
    ["easy", "Easy"],
    ["medium", "Medium"],
    ["optimal", "Expert"],
    ["champion", "Champion"],
  ]),
  words: new Map([
    ["random", "Beginner"],
    ["easy", "Easy"],
    ["medium", "Medium"],
    ["greedy", "Strong"],
    ["static", "Expert"],
    ["champion", "Champion"],
  ]),
};

export const rulesName = (game: Game, name: string): string => RULES[game].get(name) ?? name;
export const listName = (name: string): string => LISTS.get(name) ?? name;
export const levelName = (game: Game, level: string): string => BOTS[game].get(level) ?? level;

/** The names that have a proper one come first, in its order. */
export function inOrder(game: Game, names: string[]): string[] {
  const known = [...RULES[game].keys()].filter((name) => names.includes(name));
  return [...new Set([...known, ...names])];
}

export function count(number: number, noun: string): string {
  return `${number} ${noun}${Math.abs(number) === 1 ? "" : "s"}`;
}

export function signed(number: number, digits = 0): string {
  const size = Math.abs(number).toFixed(digits);
  return Number(size) === 0 ? size : `${number < 0 ? "−" : "+"}${size}`;
}

export function percent(chance: number): string {
  // Rounding must not promise a sure thing.
  if (chance > 0 && chance < 0.001) return "under 0.1%";
  if (chance < 1 && chance > 0.999) return "over 99.9%";
  return `${Number((100 * chance).toFixed(1))}%`;
}

export function joined(names: string[]): string {
  return new Intl.ListFormat("en-GB").format(names);
}
