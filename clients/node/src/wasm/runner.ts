// Runs an instance on this thread: its commands in order, and its jobs between them.

import { load, loadModule } from "./assets.js";
import { type FileKind, Instance } from "./instance.js";

export interface Urls {
  module: string;
  /** By the numbers that the module knows them by. */
  wordFiles: string[];
}

export interface Setup {
  urls: Urls;
  memoryMiB: number;
}

/** An engine on this thread or another. */
export interface Backend {
  answer(line: string): Promise<string>;
  addFile(kind: FileKind, name: string, bytes: Uint8Array): Promise<void>;
  close(): Promise<void>;
}

export class Runner implements Backend {
  readonly #instance: Instance;
  readonly #urls: Urls;
  #last: Promise<unknown> = Promise.resolve();
  #isOnJobs = false;

  private constructor(instance: Instance, urls: Urls) {
    this.#instance = instance;
    this.#urls = urls;
  }

  static async start({ urls, memoryMiB }: Setup): Promise<Runner> {
    return new Runner(await Instance.start(await loadModule(urls.module), memoryMiB), urls);
  }

  answer(line: string): Promise<string> {
    return this.#inTurn(async () => {
      let { event, wanted } = this.#instance.answer(line);
      while (wanted.length > 0) {
        for (const number of wanted) await this.#fetchWordFile(number);
        ({ event, wanted } = this.#instance.answer(line));
      }
      if (event.startsWith('{"event":"job"')) void this.#workOnJobs();
      if (event.startsWith('{"event":"bye"')) this.#instance.end();
      return event;
    });
  }

  addFile(kind: FileKind, name: string, bytes: Uint8Array): Promise<void> {
    return this.#inTurn(() => this.#instance.addFile(kind, name, bytes));
  }

  close(): Promise<void> {
    return this.#inTurn(() => this.#instance.end());
  }

  /** A command that waits for a word list must not be overtaken. */
  #inTurn<T>(work: () => T | Promise<T>): Promise<T> {
    const result = this.#last.then(work);
    this.#last = result.catch(() => undefined);
    return result;
  }

  #fetchWordFile(number: number): Promise<void> {
    return load(this.#urls.wordFiles[number] as string, (bytes) => {
      if (!this.#instance.addWordFile(number, bytes)) {
        throw new Error("it is not the word list of this release");
      }
    });
  }

  async #workOnJobs(): Promise<void> {
    if (this.#isOnJobs) return;
    this.#isOnJobs = true;
    try {
      do await nextTask();
      while (this.#instance.advanceJobs());
    } catch {
      // The engine has ended, and the next command says why.
    }
    this.#isOnJobs = false;
  }
}

/** Lets messages, timers and drawing go first. A timer would wait 4 ms, or in a hidden tab a second. */
function nextTask(): Promise<void> {
  // Node would serve a thousand messages of one channel before any timer, so each has its own.
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = () => resolve(port1.close())));
}
