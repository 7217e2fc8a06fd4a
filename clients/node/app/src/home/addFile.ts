// Takes in a file of rules or words, if an engine can play with it.

import { CommandError, type Engine, type FileKind } from "croupier/wasm";
import { newEngine } from "../engine";
import { messageOf } from "../notices";
import { bytesOf, files, findFile, storeFile } from "../store/files";
import { decodeText, readBytes } from "../text";

export type AddedKind = Exclude<FileKind, "leaves">;

const MOST_MIB: Record<AddedKind, number> = { rules: 1, config: 1, word_list: 256 };
/** Leaves room for a number within the engine's 64. */
const NAME_CHARS = 60;

/** Resolves to the name that games know it by. */
export async function addFile(kind: AddedKind, file: File): Promise<string> {
  try {
    const bytes = await readBytes(file, MOST_MIB[kind]);
    const stamp = stampOf(bytes);
    await tryOut(kind, file.name, bytes);
    const name =
      kind === "rules"
        ? (JSON.parse(decodeText(bytes)) as { name: string }).name
        : freeName(kind, file.name, stamp);
    await storeFile({ kind, name, stamp }, bytes);
    return name;
  } catch (cause) {
    throw new Error(`${file.name} was not added: ${messageOf(cause)}`, { cause });
  }
}

/** In an engine of its own, so that no file can harm the game under way. */
async function tryOut(kind: AddedKind, fileName: string, bytes: ArrayBuffer): Promise<void> {
  const engine = await newEngine();
  const name = [...fileName].slice(0, NAME_CHARS).join("");
  try {
    for (const own of files.value) {
      if (own.kind !== (kind === "rules" ? "rules" : "config")) continue;
      // One that no longer loads is reported where it is needed.
      await engine.addFile(own.kind, own.name, await bytesOf(own)).catch(() => undefined);
    }
    await engine.addFile(kind, name, bytes);
    if (kind === "word_list") await findAlphabet(engine, name);
  } finally {
    await engine.close();
  }
}

/** Only a config's letters can tell whether a list is sound, and any config will do. */
async function findAlphabet(engine: Engine, lexicon: string): Promise<void> {
  let refusal: CommandError | undefined;
  for (const rules of (await engine.send({ cmd: "hello" })).games.words.rules) {
    try {
      await engine.send({ cmd: "new_game", game: "words", rules, lexicon, autoplay: false });
      return;
    } catch (error) {
      if (!(error instanceof CommandError)) throw error;
      refusal ??= error;
    }
  }
  if (refusal) throw refusal;
}

/** Saved games need their very list, so another of the same name stands beside it. */
function freeName(kind: AddedKind, fileName: string, stamp: string): string {
  const stem = [...fileName.replace(/(?<=.)\.[^.]*$/, "")].slice(0, NAME_CHARS).join("");
  for (let copy = 1; ; copy++) {
    const name = copy === 1 ? stem : `${stem} ${copy}`;
    if ((findFile(kind, name)?.stamp ?? stamp) === stamp) return name;
  }
}

/** FNV-1a, since `crypto.subtle` is missing over plain HTTP. */
function stampOf(buffer: ArrayBuffer): string {
  const bytes = new Uint8Array(buffer);
  let hash = 0x811c9dc5;
  for (let at = 0; at < bytes.length; at++) hash = Math.imul(hash ^ (bytes[at] ?? 0), 0x1000193);
  return `${bytes.length}-${hash >>> 0}`;
}
