// An engine process, with a promise for each command.

import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { type JobOptions, type Results, runJob } from "./job.js";
import { isOneLine } from "./line.js";
import type {
  Command,
  JobEvent,
  Kind,
  LoadTextCommand,
  Reply,
  StatelessReply,
} from "./protocol.js";
import { decode, encode } from "./protocol.js";

export * from "./protocol.js";

interface Waiter {
  resolve: (line: string) => void;
  reject: (error: Error) => void;
}

export class Engine {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #waiting = new Map<number, Waiter>();
  readonly #ended: Promise<void>;
  #sent = 0;
  #death?: Error;

  /** Starts the program in `CROUPIER_BINARY`, or else `croupier` on the PATH. */
  constructor(flags: string[] = [], binary = process.env.CROUPIER_BINARY ?? "croupier") {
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

  /** With `state: false` the reply has no state. */
  send<K extends Kind>(
    command: (Command | LoadTextCommand) & { cmd: K; state: false; background?: false | null },
  ): Promise<StatelessReply<K>>;
  /** Starts a job, which is yours to `poll` or `cancel`. `inBackground` does that for you. */
  send(command: Command & { cmd: keyof Results; background: true }): Promise<JobEvent>;
  /** Rejects with a `CommandError` if the engine refuses. Any number may be under way at once. */
  send<K extends Kind>(command: (Command | LoadTextCommand) & { cmd: K }): Promise<Reply<K>>;
  async send(command: Command | LoadTextCommand): Promise<unknown> {
    return decode(await this.sendLine(encode(command)));
  }

  /** Works on a hint or a review for the position as it is now, and holds up no other command. */
  inBackground<K extends keyof Results>(
    command: Command & { cmd: K },
    options: JobOptions<Results[K]> = {},
  ): Promise<Results[K]> {
    return runJob((own) => this.send(own) as Promise<JobEvent>, command, options);
  }

  /** Sends one line, and gives the line that answers it. */
  async sendLine(line: string): Promise<string> {
    if (this.#death) throw this.#death;
    if (!isOneLine(line)) throw new RangeError("a command is one line of text, and not blank");
    // The engine may take a CR for a line's end. To JSON a tab means the same.
    const text = line.replaceAll("\r", "\t") + "\n";
    // A write after `close` would destroy the stream, with the commands that it still holds.
    if (this.#child.stdin.writable) this.#child.stdin.write(text);
    return new Promise((resolve, reject) => this.#waiting.set(this.#sent++, { resolve, reject }));
  }

  /** Lets the engine answer what it has been sent, and waits for its end. */
  close(): Promise<void> {
    this.#child.stdin.end();
    return this.#ended;
  }
}
