// The routes of the app: its files, and what the flags add.

import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";
import { type Flags, readFlags } from "./flags.js";
import { writeLog } from "./logs.js";

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".md": "text/plain",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".woff2": "font/woff2",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};
const BYTES = "application/octet-stream";

export class Site {
  readonly #folder: string;
  readonly #flags: Flags;

  constructor(folder: string, flags: string[]) {
    this.#folder = folder;
    this.#flags = readFlags(flags);
  }

  /** The type and the body, if the path is the app's. */
  async get(path: string): Promise<[string, string | Buffer] | undefined> {
    if (path === "/host.json") return ["application/json", JSON.stringify(this.#flags.host)];
    const content = this.#flags.contents[Number(/^\/files\/(\d+)$/.exec(path)?.[1])];
    if (content) return [BYTES, content];
    const name = path === "/" ? "/index.html" : path;
    if (!/^(\/assets)?\/\w[\w.-]*$/.test(name)) return undefined;
    const body = await readFile(join(this.#folder, name)).catch(() => undefined);
    return body && [TYPES[extname(name)] ?? BYTES, body];
  }

  /** Returns whether it keeps logs, and `id` can be a game's. */
  keepLog(id: string, text: string): boolean {
    const { logDir } = this.#flags;
    if (logDir === undefined || !/^[0-9a-f]{12}$/.test(id)) return false;
    writeLog(logDir, id, text);
    return true;
  }
}
