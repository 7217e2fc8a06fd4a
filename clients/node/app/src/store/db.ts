// The browser's storage, and news of changes to it for other tabs.

import { type DBSchema, openDB } from "idb";
import { messageOf } from "../notices";
import type { OwnFile } from "./files";
import type { SavedGame } from "./games";

interface Schema extends DBSchema {
  games: { key: string; value: SavedGame };
  files: { key: string; value: OwnFile };
  /** Apart from `files`, so that listing them reads no word list. */
  contents: { key: string; value: ArrayBuffer };
}

// Several copies of the site may share a host.
const NAME = `croupier ${new URL(".", location.href).pathname}`;

const open = () =>
  openDB<Schema>(NAME, 1, {
    upgrade(db) {
      db.createObjectStore("games", { keyPath: "id" });
      db.createObjectStore("files", { keyPath: "key" });
      db.createObjectStore("contents");
    },
    terminated: () => (opened = undefined),
  });

let opened: ReturnType<typeof open> | undefined;

export const database = async (): ReturnType<typeof open> => (opened ??= open());

export const channel = (store: string): BroadcastChannel =>
  new BroadcastChannel(`${NAME} ${store}`);

export function whyNotStored(error: unknown): string {
  return error instanceof DOMException && error.name === "QuotaExceededError"
    ? "This browser's storage is full"
    : `This browser's storage cannot be used (${messageOf(error)})`;
}
