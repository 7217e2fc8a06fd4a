// What `npm start` adds to the site: the files of its flags, its folder of logs and its scores.

import { effect } from "@preact/signals";
import { type Game, type HighScore, decode, encode } from "croupier/wasm";
import type { Host } from "../../../src/server/host";
import { dismiss, messageOf, notify, report } from "../notices";
import { remembered } from "../settings";
import { findFile, storeFile } from "./files";
import { games } from "./games";

const PATIENCE_MS = 3000;

/** Remembered, so that its defaults hold while the server is away. */
export const host = remembered<Host>("host", {
  files: [],
  defaults: {},
  keepsLogs: false,
  hasEngine: false,
});

/** The games whose latest log the server has yet to get. */
const owed = remembered<string[]>("owed", []);
let sending = Promise.resolve();
let complaint = "";

export async function meetHost(): Promise<void> {
  try {
    const response = await fetch("host.json", { signal: AbortSignal.timeout(PATIENCE_MS) });
    host.value = (await response.json()) as Host;
  } catch {
    // The site needs no server.
    return;
  }
  for (const [place, file] of host.value.files.entries()) {
    if (findFile(file.kind, file.name)?.stamp === file.stamp) continue;
    await request(`files/${place}`)
      .then(async (response) => storeFile(file, await response.arrayBuffer()))
      .catch(report);
  }
}

export function keepLog(id: string): void {
  if (host.value.keepsLogs) owed.value = [...new Set([...owed.value, id])];
}

effect(() => {
  if (owed.value.length > 0 && games.value.size > 0) sending = sending.then(sendLogs);
});

async function sendLogs(): Promise<void> {
  for (const id of owed.value) {
    const log = games.value.get(id)?.log;
    try {
      if (log && host.value.keepsLogs) await request(`logs/${id}`, log);
    } catch (error) {
      // A lost server is no fault. It gets the log with a later move or visit.
      if (error instanceof TypeError) return;
      complaint = `The server could not write this game's log: ${messageOf(error)}`;
      return notify({ kind: "warning", text: complaint });
    }
    dismiss(complaint);
    if (games.value.get(id)?.log === log) owed.value = owed.value.filter((other) => other !== id);
  }
}

/** The high scores of the server's own engine, which the terminal table shares. */
export async function hostScores(game: Game, rules: string): Promise<HighScore[]> {
  if (!host.value.hasEngine) return [];
  const id = await (await request("open", "")).text();
  try {
    const reply = await request(`send/${id}`, encode({ cmd: "high_scores", game, rules }));
    return decode<"high_scores">(await reply.text()).entries;
  } finally {
    await request(`close/${id}`, "");
  }
}

async function request(path: string, body?: string): Promise<Response> {
  const response = await fetch(path, body === undefined ? {} : { method: "POST", body });
  if (!response.ok) throw new Error(await response.text());
  return response;
}
