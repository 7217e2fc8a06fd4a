// Reads the files that the engine's flags name, for the app's engine, which opens no path.

import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { parse } from "node:path";
import { parseArgs } from "node:util";
import type { Host, HostFile } from "./host.js";

export interface Flags {
  host: Host;
  contents: Buffer[];
  logDir?: string;
}

const PATHS = { type: "string", multiple: true } as const;
const OPTIONS = {
  "rules-file": PATHS,
  "config-file": PATHS,
  "dictionary-path": PATHS,
  "leaves-file": PATHS,
  "dictionary-encoding": { type: "string" },
  "with-big-letters": { type: "boolean" },
  "with-every-word": { type: "boolean" },
  "log-dir": { type: "string" },
} as const;

type Values = ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>["values"];

/** The engine has accepted these flags, so they are not checked again. */
export function readFlags(flags: string[]): Flags {
  const args = flags.map((flag) => flag.replace(/^--directory-path/, "--dictionary-path"));
  const values = parseArgs({ args, options: OPTIONS, strict: false }).values as Values;
  const [configs, lists] = [values["config-file"], values["dictionary-path"]].map((paths = []) =>
    paths.map((path) => named(path)),
  ) as [Named[], Named[]];

  const [files, contents] = [[] as HostFile[], [] as Buffer[]];
  const add = (kind: HostFile["kind"], name: string, bytes: Buffer): void => {
    files.push({ kind, name, stamp: createHash("sha256").update(bytes).digest("base64url") });
    contents.push(bytes);
  };
  for (const path of values["rules-file"] ?? []) {
    const bytes = readFileSync(path);
    add("rules", (JSON.parse(decode(bytes)) as { name: string }).name, bytes);
  }
  for (const { name, path } of configs) add("config", name, readFileSync(path));
  for (const { name, path } of lists) {
    // A name that is no path is that of a built-in list.
    if (existsSync(path)) add("word_list", name, plainList(readFileSync(path), values));
  }
  for (const flag of values["leaves-file"] ?? []) {
    const { name, path } = named(flag, configs[0]?.name ?? "standard");
    add("leaves", name, readFileSync(path));
  }

  const logDir = values["log-dir"];
  const defaults = { config: configs[0]?.name, lexicon: lists[0]?.name };
  const host = { files, defaults, keepsLogs: logDir !== undefined, hasEngine: true };
  return { host, contents, logDir };
}

interface Named {
  name: string;
  path: string;
}

function named(flag: string, fallback = parse(flag).name): Named {
  const split = existsSync(flag) ? -1 : flag.indexOf("=");
  return { name: split < 0 ? fallback : flag.slice(0, split), path: flag.slice(split + 1) };
}

/** Writes a list so that it needs no flag. */
function plainList(bytes: Buffer, values: Values): Buffer {
  const encoding = values["dictionary-encoding"];
  const [keepsNames, takesAll] = [values["with-big-letters"], values["with-every-word"]];
  if (!encoding && !keepsNames && !takesAll) return bytes;
  let text = decode(bytes, encoding);
  // A KWG and Sakreble's format have control characters, and these flags do not concern them.
  if (/[^\P{Cc}\s]/u.test(text.slice(0, 4096))) return bytes;
  if (takesAll) text = text.replace(/^#.*/gm, "").replace(/[\s,:;]+/g, "\n");
  return Buffer.from(keepsNames ? text.toLowerCase() : text);
}

function decode(bytes: Buffer, encoding = "utf-8"): string {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) encoding = "utf-16le";
  if (first === 0xfe && second === 0xff) encoding = "utf-16be";
  return new TextDecoder(encoding).decode(bytes);
}
