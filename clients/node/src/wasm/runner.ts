// Runs an instance on this thread: its commands in order, and its jobs between them.

import { load, loadModule } from "./assets.js";
import { type FileKind, Instance } from "./instance.js";

export interface Urls {
  /** The small module that an engine starts in, and the one that has everything. */
  dice: string;
  whole: string;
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
  readonly #setup: Setup;
  #instance: Instance;
  /** The files that the small module has taken. It is `undefined` once the whole one runs. */
  #files?: Parameters<Instance["addFile"]>[] = [];
  #last: Promise<unknown> = Promise.resolve();
  #isOnJobs = false;

  private constructor(instance: Instance, setup: Setup) {
    this.#instance = instance;
    this.#setup = setup;
  }

  static async start(setup: Setup): Promise<Runner> {
    const module = await loadModule(setup.urls.dice);
    return new Runner(await Instance.start(module, setup.memoryMiB), setup);
  }

  answer(line: string): Promise<string> {
    return this.#inTurn(async () => {
      let { event, wanted } = await this.#inEitherModule((instance) => instance.answer(line));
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
    return this.#inTurn(async () => {
      const refusal = await this.#inEitherModule((instance) => instance.addFile(kind, name, bytes));
      if (refusal !== undefined) throw new Error(refusal);
      this.#files?.push([kind, name, bytes]);
    });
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

  /** A call that the small module cannot do has changed nothing there. */
  async #inEitherModule<T>(call: (instance: Instance) => T): Promise<T> {
    const result = call(this.#instance);
    if (!this.#instance.wantsWholeEngine) return result;
    const { urls, memoryMiB } = this.#setup;
    const whole = await Instance.start(await loadModule(urls.whole), memoryMiB);
    this.#files?.forEach((file) => whole.addFile(...file));
    this.#instance.handOver(whole);
    [this.#instance, this.#files] = [whole, undefined];
    void this.#workOnJobs();
    return call(whole);
  }

  #fetchWordFile(number: number): Promise<void> {
    return load(this.#setup.urls.wordFiles[number] as string, (bytes) => {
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
