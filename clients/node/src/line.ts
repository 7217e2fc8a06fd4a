/** Whether the engine answers this with exactly one line. A NUL could make it expect UTF-16. */
export function isOneLine(line: string): boolean {
  return line.trim() !== "" && !line.includes("\n") && !line.includes("\0");
}
