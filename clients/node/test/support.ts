import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** A rule file with all that the built-in ones lack, and awkward names. */
export const ODD_RULES = "../../fixtures/clients/odd-rules.json";

/** Gives the engines of this test file a home of their own. */
export function useOwnHome(): void {
  const home = mkdtempSync(join(tmpdir(), "croupier-"));
  process.env.CROUPIER_HOME = home;
  process.on("exit", () => rmSync(home, { recursive: true }));
}
