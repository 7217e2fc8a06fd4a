import type { WordsRulesEvent } from "croupier/wasm";
import { count } from "../names";
import { classes } from "../ui/classes";
import { BLANK, faceOf, letterOf } from "./tiles";

interface Props {
  rules: WordsRulesEvent;
  name: string;
  /** A blank that stands for the letter. */
  blank?: boolean;
  look?: string;
}

export function Tile({ rules, name, blank, look = "" }: Props) {
  const face = faceOf(rules, name);
  const isBlank = blank || name === BLANK;
  return (
    <span class={classes(`tile ${look}`, { blank: isBlank, long: [...face].length > 1 })}>
      <span class="face">{face}</span>
      {!isBlank && <span class="value">{letterOf(rules, name)?.value}</span>}
    </span>
  );
}

export function tileName(rules: WordsRulesEvent, name: string, blank = false): string {
  if (name === BLANK) return "Blank";
  const worth = blank ? "a blank" : count(letterOf(rules, name)?.value ?? 0, "point");
  return `${faceOf(rules, name)}, ${worth}`;
}
