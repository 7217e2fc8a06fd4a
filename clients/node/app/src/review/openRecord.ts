// Opens a log or a GCG record beside the user's games.

import { CommandError, type LoadedEvent } from "croupier/wasm";
import { builtIn, closeTable, newTable, prepare, sendQuietly } from "../engine";
import { messageOf, notify } from "../notices";
import { go } from "../route";
import { namesOf } from "../store/files";
import { type SavedGame, games, newId, saveGame, summarize } from "../store/games";
import { decodeText, readBytes } from "../text";

/** The most that one command of the engine can carry. */
const MOST_MIB = 1;

type Reading = Omit<NonNullable<SavedGame["file"]>, "name">;

export const isLog = (text: string): boolean => text.trimStart().startsWith("{");

export async function openRecord(file: File): Promise<void> {
  const table = newTable();
  try {
    const whole = decodeText(await readBytes(file, MOST_MIB));
    if (!/^\s*[{#>]/m.test(whole)) throw new Error("it is neither a log nor a GCG record");
    const { log, reading, state } = await loadCutOff(table, whole);
    if (log !== whole) {
      notify({
        kind: "warning",
        text: `${file.name} is cut off, so it ends at its last whole move.`,
      });
    }
    const id = [...games.value.values()].find((own) => own.file && own.log === log)?.id ?? newId();
    const source = { name: file.name, ...reading };
    await saveGame({ id, log, updated: Date.now(), file: source, ...summarize(state) });
    go("review", id);
  } catch (cause) {
    // The engine names the field of its command, which means nothing here.
    const why = messageOf(cause).replace(/^text: /, "");
    throw new Error(`${file.name} cannot be opened as a game: ${why}`, { cause });
  } finally {
    closeTable(table);
  }
}

type Loaded = LoadedEvent & { log: string; reading: Reading };

async function loadCutOff(table: string, text: string): Promise<Loaded> {
  try {
    return await load(table, text);
  } catch (error) {
    const wholeLines = text.slice(0, text.lastIndexOf("\n") + 1);
    if (wholeLines === text || wholeLines === "") throw error;
    return load(table, wholeLines).catch(() => Promise.reject(error as Error));
  }
}

async function load(table: string, log: string): Promise<Loaded> {
  let refusal: unknown;
  for (const reading of await readingsOf(log)) {
    try {
      return {
        ...(await sendQuietly({ cmd: "load", table, text: log, ...reading })),
        log,
        reading,
      };
    } catch (error) {
      if (!(error instanceof CommandError)) throw error;
      refusal ??= error;
    }
  }
  throw refusal;
}

/** A log names all that it needs. A GCG record may name nothing, so each set of tiles is tried. */
async function readingsOf(text: string): Promise<Reading[]> {
  if (!isLog(text) || text.includes('"words"')) await prepare("words");
  if (isLog(text)) return [{}];
  const named = /^#lexicon\s+(\S+)/m.exec(text)?.[1]?.toLowerCase();
  const { rules, lexicons } = (await builtIn()).words;
  const lists = [...namesOf("word_list"), ...lexicons];
  // Without a list of ours, the engine's warning names the one that the record wants.
  const lexicon = named ? lists.find((name) => name.toLowerCase() === named) : "english_full";
  const configs = [...rules, ...namesOf("config")].map((rules) => ({ rules, lexicon }));
  return /^#tile-distribution/m.test(text) ? [{ lexicon }, ...configs] : configs;
}
