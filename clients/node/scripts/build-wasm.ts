// Builds `clients/wasm`, and puts its two modules and the built-in word lists beside
// their loader.

import { execFileSync } from "node:child_process";
import { copyFileSync } from "node:fs";
import { resolve } from "node:path";

const [crate, data, folder] = ["../wasm", "../../src/words/data", "dist/src/wasm"];

// Cargo finds the crate's own flags only from within its folder.
const cargo = (...flags: string[]): string =>
  execFileSync("cargo", flags, { cwd: crate, encoding: "utf8", stdio: ["ignore", "pipe", 2] });

cargo("build", "--locked", "--profile", "wasm");
cargo("build", "--locked", "--profile", "wasm-dice", "--features", "dice");
const metadata = cargo("metadata", "--no-deps", "--format-version=1");
const { target_directory } = JSON.parse(metadata) as { target_directory: string };
const built = (profile: string): string =>
  resolve(target_directory, "wasm32-unknown-unknown", profile, "croupier_wasm.wasm");

for (const [from, to] of [
  [built("wasm-dice"), "dice.wasm"],
  [built("wasm"), "whole.wasm"],
  // Some servers have the browser unpack any file whose name ends in `.gz`.
  [`${data}/english.txt.gz`, "english.bin"],
  [`${data}/scowl.txt.gz`, "scowl.bin"],
  [`${data}/english.LICENSE`, "english.LICENSE"],
  [`${data}/scowl.LICENSE`, "scowl.LICENSE"],
] as const) {
  copyFileSync(from, `${folder}/${to}`);
}
