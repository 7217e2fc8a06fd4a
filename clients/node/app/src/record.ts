// Reads the engine's log of a table.

import type { DiceHeaderLine, LogLine, MoveLine, WordsHeaderLine } from "croupier/wasm";
import { sendQuietly } from "./engine";

export type Header = DiceHeaderLine | WordsHeaderLine;

export interface Log {
  text: string;
  header: Header;
  /** The moves that stand. */
  moves: MoveLine[];
  hasUndo: boolean;
}

export async function logOf(table: string): Promise<Log> {
  const { text = "" } = await sendQuietly({ cmd: "log", table, format: "log", state: false });
  const lines = text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line) as LogLine);
  const moves: MoveLine[] = [];
  let hasUndo = false;
  for (const line of lines) {
    if (line.type === "move") moves.push(line);
    if (line.type === "undo" && line.moves > 0) {
      moves.splice(-line.moves);
      hasUndo = true;
    }
  }
  return { text, header: lines[0] as Header, moves, hasUndo };
}
