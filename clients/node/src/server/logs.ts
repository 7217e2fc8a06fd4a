// The app's games in `--log-dir`: one file each, numbered as the engine numbers its own.

import { mkdirSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** It does not yield, so two pages cannot take one number. */
export function writeLog(folder: string, id: string, text: string): void {
  mkdirSync(folder, { recursive: true });
  const names = readdirSync(folder);
  const highest = names.reduce((most, name) => Math.max(most, Number(/^\d+/.exec(name) ?? 0)), 0);
  const name =
    names.find((name) => name.endsWith(`-${id}.jsonl`)) ??
    `${String(highest + 1).padStart(6, "0")}-${id}.jsonl`;
  const path = join(folder, name);
  // A crash leaves the old log or the new one, never half.
  writeFileSync(`${path}.part`, text);
  renameSync(`${path}.part`, path);
}
