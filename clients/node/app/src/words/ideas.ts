import type { HintOption } from "croupier/wasm";

/** Drops each word move that only varies a better one: the same word, or the same row or column. */
export function distinctIdeas(options: HintOption[]): HintOption[] {
  const taken = new Set<string>();
  return options.filter(({ move }) => {
    const traits =
      move.cmd === "place"
        ? [`word ${move.word}`, move.dir === "across" ? `row ${move.y}` : `column ${move.x}`]
        : [move.cmd];
    if (traits.some((trait) => taken.has(trait))) return false;
    traits.forEach((trait) => taken.add(trait));
    return true;
  });
}
