/** Whether the engine answers this with exactly one line. A NUL could make it expect UTF-16. */
export function isOneLine(line: string): boolean {
  return line.trim() !== "" && !line.includes("\n") && !line.includes("\0");
}

/** The line as it should reach the engine. */
export function checkedLine(line: string): string {
  if (!isOneLine(line)) throw new RangeError("a command is one line of text, and not blank");
  // The engine may take a CR for a line's end. To JSON a tab means the same.
  return line.replaceAll("\r", "\t");
}
