import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Gives the engines of this test file a home of their own. */
export function useOwnHome(): void {
  const home = mkdtempSync(join(tmpdir(), "croupier-"));
  process.env.CROUPIER_HOME = home;
  process.on("exit", () => rmSync(home, { recursive: true }));
}
