// The user's own rules, configs, word lists and leaves.

import { signal } from "@preact/signals";
import type { FileKind, Game } from "croupier/wasm";
import { channel, database, whyNotStored } from "./db";

export interface OwnFile {
  key: string;
  kind: FileKind;
  name: string;
  size: number;
  /** Changes whenever the content does. */
  stamp: string;
  added: number;
}

/** Oldest first, since a rule file may extend an earlier one, and leaves need their config. */
export const files = signal<OwnFile[]>([]);

const otherTabs = channel("files");
otherTabs.onmessage = loadFiles;

export const gameOf = (kind: FileKind): Game => (kind === "rules" ? "dice" : "words");

export const findFile = (kind: FileKind, name: string): OwnFile | undefined =>
  files.value.find((file) => file.kind === kind && file.name === name);

export const namesOf = (kind: FileKind): string[] =>
  files.value.filter((file) => file.kind === kind).map(({ name }) => name);

export async function loadFiles(): Promise<void> {
  // Loading the games reports a storage that cannot be read.
  const all = await database()
    .then((db) => db.getAll("files"))
    .catch(() => []);
  files.value = all.sort((one, other) => one.added - other.added);
}

export async function bytesOf({ key, name }: OwnFile): Promise<ArrayBuffer> {
  const bytes = await (await database()).get("contents", key);
  if (!bytes) throw new Error(`${name} has been removed`);
  return bytes;
}

export async function storeFile(
  { kind, name, stamp }: Pick<OwnFile, "kind" | "name" | "stamp">,
  bytes: ArrayBuffer,
): Promise<void> {
  const key = `${kind} ${name}`;
  const added = findFile(kind, name)?.added ?? Date.now();
  try {
    const write = (await database()).transaction(["files", "contents"], "readwrite");
    await Promise.all([
      write.objectStore("contents").put(bytes, key),
      write.objectStore("files").put({ key, kind, name, stamp, added, size: bytes.byteLength }),
      write.done,
    ]);
  } catch (cause) {
    throw new Error(`${whyNotStored(cause)}, so ${name} cannot be kept`, { cause });
  }
  await changed();
}

export async function removeFile({ key }: OwnFile): Promise<void> {
  const write = (await database()).transaction(["files", "contents"], "readwrite");
  await Promise.all([
    write.objectStore("files").delete(key),
    write.objectStore("contents").delete(key),
    write.done,
  ]);
  await changed();
}

async function changed(): Promise<void> {
  otherTabs.postMessage(null);
  await loadFiles();
}
