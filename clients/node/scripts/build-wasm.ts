// Builds `clients/wasm`, and puts the module and the built-in word lists beside their loader.

import { execFileSync } from "node:child_process";
import { copyFileSync } from "node:fs";
import { resolve } from "node:path";

const [crate, data, folder] = ["../wasm", "../../src/words/data", "dist/src/wasm"];

// Cargo finds the crate's own flags only from within its folder.
const cargo = (...flags: string[]): string =>
  execFileSync("cargo", flags, { cwd: crate, encoding: "utf8", stdio: ["ignore", "pipe", 2] });

cargo("build", "--locked", "--release");
const metadata = cargo("metadata", "--no-deps", "--format-version=1");
const { target_directory } = JSON.parse(metadata) as { target_directory: string };

for (const [from, to] of [
  [resolve(target_directory, "wasm32-unknown-unknown/release/croupier_wasm.wasm"), "croupier.wasm"],
  // Some servers have the browser unpack any file whose name ends in `.gz`.
  [`${data}/english.txt.gz`, "english.bin"],
  [`${data}/scowl.txt.gz`, "scowl.bin"],
  [`${data}/english.LICENSE`, "english.LICENSE"],
  [`${data}/scowl.LICENSE`, "scowl.LICENSE"],
] as const) {
  copyFileSync(from, `${folder}/${to}`);
}
