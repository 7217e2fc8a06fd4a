// Serves the app, and the classic table with an engine for each of its pages. It is no API.

import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { type IncomingMessage, createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { Engine } from "../engine.js";
import { isOneLine } from "../line.js";
import { Site } from "./site.js";

/** The engine's own limit for a line. */
const MAX_BODY_BYTES = 1 << 20;
/** Beyond this many pages, the one unused for longest loses its engine. */
const MAX_PAGES = 16;

const HEADERS = {
  "content-security-policy":
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; frame-ancestors 'none'",
  "x-content-type-options": "nosniff",
  "cache-control": "no-store",
};

class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export interface Table {
  origin: string;
  close: () => Promise<void>;
}

/** With the `folder` of the built app, that is at `/`. The classic table is at `/classic` too. */
export async function serve(port: number, flags: string[] = [], folder?: string): Promise<Table> {
  const site = folder === undefined ? undefined : new Site(folder, flags);
  const pages = new Pages(flags);
  const server = createServer((request, response) => {
    const write = (status: number, type: string, body: string | Buffer): void => {
      const charset = /^text|json$/.test(type) ? "; charset=utf-8" : "";
      response.writeHead(status, { ...HEADERS, "content-type": type + charset }).end(body);
    };
    answer(request, pages, site).then(
      ([type, body]) => write(200, type, body),
      (error: Error) =>
        write(error instanceof Refusal ? error.status : 500, "text/plain", error.message),
    );
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const close = async (): Promise<void> => {
    server.close().closeAllConnections();
    await pages.closeAll();
  };
  return { origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, close };
}

/** The type and the body of the answer. */
async function answer(
  request: IncomingMessage,
  pages: Pages,
  site?: Site,
): Promise<[string, string | Buffer]> {
  const { host, origin } = request.headers;
  // Another name for this address is how a foreign site would pass for our own.
  if (!["127.0.0.1", "localhost"].some((name) => host === `${name}:${request.socket.localPort}`)) {
    throw new Refusal(403, "this server answers only to its loopback address");
  }
  const path = request.url?.split("?")[0] ?? "/";
  if (request.method === "GET") return (await site?.get(path)) ?? file(path);
  if (request.method !== "POST" || origin !== `http://${host}`) {
    throw new Refusal(403, "this server answers only its own page");
  }
  const [, action, id = ""] = path.split("/");
  if (action === "open") return ["text/plain", pages.open()];
  if (action === "close") return ["text/plain", await pages.close(id).then(() => "")];
  if (action === "logs") {
    if (site?.keepLog(id, await body(request))) return ["text/plain", ""];
    throw new Refusal(404, "this server keeps no such log");
  }
  const [engine, line] = [pages.use(id), await body(request)];
  if (!isOneLine(line)) throw new Refusal(400, "a command is one line");
  return ["application/json", await engine.sendLine(line)];
}

async function file(path: string): Promise<[string, Buffer]> {
  const read = (name: string): Promise<Buffer> =>
    readFile(new URL(name, import.meta.url)).catch(() =>
      Promise.reject(new Refusal(404, "no such file")),
    );
  if (path === "/" || path === "/classic")
    return ["text/html", await read("../../../public/index.html")];
  if (path === "/style.css") return ["text/css", await read("../../../public/style.css")];
  if (/^\/(page\/[a-z]+|protocol)\.js$/.test(path))
    return ["text/javascript", await read(`..${path}`)];
  throw new Refusal(404, "no such file");
}

async function body(request: IncomingMessage): Promise<string> {
  // Node holds a body to its declared length.
  if (!(Number(request.headers["content-length"]) <= MAX_BODY_BYTES)) {
    throw new Refusal(
      413,
      `a request declares its length, which is at most ${MAX_BODY_BYTES} bytes`,
    );
  }
  return Buffer.concat((await request.toArray()) as Buffer[]).toString();
}

/** One engine for each open page, so that no page can name another's table. */
class Pages {
  readonly #engines = new Map<string, Engine>();
  readonly #flags: string[];

  /** With no word list of their own, people get the fuller built-in one. */
  constructor(flags: string[]) {
    const hasList = flags.some((flag) => /^--(dictionary|directory)-path(=|$)/.test(flag));
    this.#flags = hasList ? flags : [...flags, "--dictionary-path", "english_full"];
  }

  open(): string {
    const [stalest] = this.#engines.keys();
    if (stalest && this.#engines.size >= MAX_PAGES) void this.close(stalest);
    const id = randomUUID();
    this.#engines.set(id, new Engine(this.#flags));
    return id;
  }

  use(id: string): Engine {
    const engine = this.#engines.get(id);
    if (!engine) throw new Refusal(410, "this page's engine is gone; reload the page");
    this.#engines.delete(id);
    this.#engines.set(id, engine);
    return engine;
  }

  async close(id: string): Promise<void> {
    const engine = this.#engines.get(id);
    this.#engines.delete(id);
    await engine?.close();
  }

  async closeAll(): Promise<void> {
    await Promise.all([...this.#engines.keys()].map((id) => this.close(id)));
  }
}
