// An engine process, with a promise for each command.

import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { Client } from "./client.js";
import { checkedLine } from "./line.js";

export type { Client };
export * from "./protocol.js";

interface Waiter {
  resolve: (line: string) => void;
  reject: (error: Error) => void;
}

export class Engine extends Client {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #waiting = new Map<number, Waiter>();
  readonly #ended: Promise<void>;
  #sent = 0;
  #death?: Error;

  /** Starts the program in `CROUPIER_BINARY`, or else `croupier` on the PATH. */
  constructor(flags: string[] = [], binary = process.env.CROUPIER_BINARY ?? "croupier") {
    super();
    // A terminal sends Ctrl-C to its whole process group, so the engine has its own.
    this.#child = spawn(binary, flags, { detached: true, windowsHide: true });
    let [answered, unfinished, stderr] = [0, "", ""];
    // Not `readline`, which may also end a line at a U+2028 within a name.
    this.#child.stdout.setEncoding("utf8").on("data", (text: string) => {
      const lines = text.split("\n");
      lines[0] = unfinished + (lines[0] ?? "");
      unfinished = lines.pop() ?? "";
      for (const line of lines) {
        this.#waiting.get(answered)?.resolve(line);
        this.#waiting.delete(answered++);
      }
    });
    this.#child.stderr.setEncoding("utf8").on("data", (text: string) => (stderr += text));
    // A write to a dead engine fails too, but its end says more.
    this.#child.stdin.on("error", () => undefined);
    this.#child.on("error", (error) => {
      this.#death = new Error(
        `cannot start ${binary}: ${error.message}; install it, or set CROUPIER_BINARY`,
      );
    });
    this.#ended = new Promise((resolve) => {
      this.#child.on("close", (code, signal) => {
        const death = (this.#death ??= new Error(
          `the engine ended (${signal ?? `code ${code}`}) ${stderr}`.trim(),
        ));
        this.#waiting.forEach((waiter) => waiter.reject(death));
        resolve();
      });
    });
  }

  async sendLine(line: string): Promise<string> {
    if (this.#death) throw this.#death;
    const text = checkedLine(line) + "\n";
    // A write after `close` would destroy the stream, with the commands that it still holds.
    if (this.#child.stdin.writable) this.#child.stdin.write(text);
    return new Promise((resolve, reject) => this.#waiting.set(this.#sent++, { resolve, reject }));
  }

  close(): Promise<void> {
    this.#child.stdin.end();
    return this.#ended;
  }
}
