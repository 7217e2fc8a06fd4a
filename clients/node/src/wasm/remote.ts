// An engine in a Web Worker, from the side of the page.

import type { FileKind } from "./instance.js";
import type { Backend, Setup } from "./runner.js";
import type { Call, Outcome } from "./worker.js";

export class Remote implements Backend {
  readonly #worker: Worker;
  readonly #waiting = new Map<number, (outcome: Outcome) => void>();
  #sent = 0;
  #death?: Error;

  private constructor(worker: Worker) {
    this.#worker = worker;
    worker.onmessage = ({ data }: MessageEvent<Outcome>) => {
      this.#waiting.get(data.id)?.(data);
      this.#waiting.delete(data.id);
      if ("value" in data && String(data.value).startsWith('{"event":"bye"')) this.#end();
    };
    worker.onerror = ({ message }) =>
      this.#end(new Error(`the engine ended (${message ?? "cannot load its worker.js"})`));
  }

  static async start(worker: Worker, setup: Setup): Promise<Remote> {
    const remote = new Remote(worker);
    await remote.#call("start", setup).catch((error: Error) => {
      remote.#end();
      throw error;
    });
    return remote;
  }

  answer(line: string): Promise<string> {
    return this.#call("answer", line) as Promise<string>;
  }

  async addFile(kind: FileKind, name: string, bytes: Uint8Array): Promise<void> {
    await this.#call("addFile", kind, name, bytes);
  }

  async close(): Promise<void> {
    // This fails only if it has ended already.
    await this.#call("close").catch(() => undefined);
    this.#end();
  }

  #call(...call: Call): Promise<unknown> {
    if (this.#death) return Promise.reject(this.#death);
    const id = this.#sent++;
    this.#worker.postMessage({ id, call });
    return new Promise((resolve, reject) =>
      this.#waiting.set(id, (own) => ("error" in own ? reject(own.error) : resolve(own.value))),
    );
  }

  #end(why = new Error("the engine ended")): void {
    const error = (this.#death ??= why);
    this.#worker.terminate();
    this.#waiting.forEach((settle, id) => settle({ id, error }));
    this.#waiting.clear();
  }
}
