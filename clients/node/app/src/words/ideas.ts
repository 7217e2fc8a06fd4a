import type { HintOption, WordsRulesEvent, WordsState } from "croupier/wasm";
import { leaveOf } from "./tiles";

const MOST_IN_A_LINE = 2;

/** Drops each option that only varies a better one: the same word, or the same tiles in one line. */
export function distinctIdeas(
  rules: WordsRulesEvent,
  state: WordsState,
  options: HintOption[],
): HintOption[] {
  const kept: { option: HintOption; word: string; line: string; leave: string }[] = [];
  for (const option of options) {
    const { move } = option;
    const isPlay = move.cmd === "place";
    const word = isPlay ? `=${move.word}` : move.cmd;
    const line = isPlay ? `${move.dir} ${move.dir === "across" ? move.y : move.x}` : move.cmd;
    const leave = leaveOf(rules, state, move).join(" ");
    const inLine = kept.filter((idea) => idea.line === line);
    const isNew =
      kept.every((idea) => idea.word !== word) &&
      inLine.every((idea) => idea.leave !== leave) &&
      inLine.length < MOST_IN_A_LINE;
    if (isNew) kept.push({ option, word, line, leave });
  }
  return kept.map(({ option }) => option);
}
