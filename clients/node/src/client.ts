// The typed commands, over any way to reach an engine.

import { type JobOptions, type Results, runJob } from "./job.js";
import type { AnyCommand, Command, JobEvent, Kind, Reply, StatelessReply } from "./protocol.js";
import { decode, encode } from "./protocol.js";

/** What the `Engine` of `croupier` and that of `croupier/wasm` have in common. */
export abstract class Client {
  /** With `state: false` the reply has no state. */
  send<K extends Kind>(
    command: AnyCommand & { cmd: K; state: false; background?: false | null },
  ): Promise<StatelessReply<K>>;
  /** Starts a job, which is yours to `poll` or `cancel`. `inBackground` does that for you. */
  send(command: Command & { cmd: keyof Results; background: true }): Promise<JobEvent>;
  /** Rejects with a `CommandError` if the engine refuses. Any number may be under way at once. */
  send<K extends Kind>(command: AnyCommand & { cmd: K }): Promise<Reply<K>>;
  async send(command: AnyCommand): Promise<unknown> {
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
  abstract sendLine(line: string): Promise<string>;

  /** Lets the engine answer what it has been sent, and waits for its end. */
  abstract close(): Promise<void>;
}
