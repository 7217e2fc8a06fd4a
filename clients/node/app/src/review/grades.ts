// How a loss is put to people.

import { percent } from "../names";
import type { Graded, Measure } from "./study";

export type Grade = "best" | "close" | "slip" | "mistake";

/** The least loss that is close, a slip and a mistake. Word moves differ by more than dice moves. */
const STEPS = { dice: [0.005, 1, 5], words: [0.005, 4, 15], win: [0.0005, 0.02, 0.07] };

export const GRADE_NAMES: Record<Grade, string> = {
  best: "The best move",
  close: "Nearly the best",
  slip: "A slip",
  mistake: "A mistake",
};

const MARKS: Record<string, string> = {
  missed_challenge: "Missed challenge",
  missed_bingo: "Missed bingo",
};

export function gradeOf(game: "dice" | "words", measure: Measure, loss: number): Grade {
  const passed = STEPS[measure === "win" ? "win" : game].filter((step) => loss >= step).length;
  return (["best", "close", "slip", "mistake"] as const)[passed] ?? "mistake";
}

export function lossText(measure: Measure, loss: number): string {
  return measure === "win" ? percent(loss) : loss.toFixed(loss > 0 && loss < 0.1 ? 2 : 1);
}

export function marksOf(...decisions: (Graded | undefined)[]): string[] {
  const marks = new Set(decisions.flatMap((decision) => decision?.marks ?? []));
  const unknown = decisions.find((decision) => decision?.unknown)?.unknown ?? [];
  return [...marks].map((mark) =>
    mark === "phony"
      ? `Phony: ${unknown.join(", ").toUpperCase()}`
      : (MARKS[mark] ?? mark.replaceAll("_", " ")),
  );
}
