import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

/** From the opening this takes many seconds, so a test always finds it under way. */
export const LONG = { cmd: "hint", objective: "target", target: 250 } as const;

export interface Transcript {
  name: string;
  commands: string[];
  /** What the `croupier` command answers. */
  events: string[];
}

export function transcripts(): Transcript[] {
  const folder = "../../fixtures/transcripts";
  const names = readdirSync(folder).filter((name) => name.endsWith(".jsonl"));
  assert.ok(names.length > 0);
  return names.map((name) => {
    const input = readFileSync(join(folder, name), "utf8");
    const binary = process.env.CROUPIER_BINARY ?? "croupier";
    const output = execFileSync(binary, { input, encoding: "utf8", maxBuffer: Infinity });
    const lines = (text: string): string[] => text.split("\n").slice(0, -1);
    return { name, commands: lines(input), events: lines(output) };
  });
}

export function assertSameEvents({ name, commands, events }: Transcript, actual: string[]): void {
  assert.equal(actual.length, commands.length);
  actual.forEach((event, line) => assert.equal(event, events[line], `${name}:${line + 1}`));
}

export function launch(): Promise<Browser> {
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
}

export interface Site {
  origin: string;
  /** The paths that were asked for. */
  requests: string[];
  /** A body to send in place of a path's file, or a status. */
  overrides: Map<string, string | Buffer | number>;
  close: () => void;
}

/** Serves a folder as the plainest of servers would. */
export async function serveFolder(folder: string): Promise<Site> {
  const types: Record<string, string> = { ".html": "text/html", ".js": "text/javascript" };
  const requests: string[] = [];
  const overrides: Site["overrides"] = new Map();
  const server = createServer((request, response) => {
    const path = new URL(request.url ?? "/", "http://localhost").pathname;
    requests.push(path);
    const found = overrides.get(path) ?? readFile(join(folder, path)).catch(() => 404);
    void Promise.resolve(found).then((body) => {
      const type = types[extname(path)] ?? "application/octet-stream";
      if (typeof body === "number") response.writeHead(body).end();
      else response.writeHead(200, { "content-type": type }).end(body);
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { origin, requests, overrides, close: () => server.close().closeAllConnections() };
}
