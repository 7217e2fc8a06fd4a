// The engine inside this program, in a browser or in Node.

import { Client } from "../client.js";
import { checkedLine } from "../line.js";
import type { FileKind } from "./instance.js";
import { Remote } from "./remote.js";
import { type Backend, Runner, type Urls } from "./runner.js";

export * from "../protocol.js";
export type { Client, FileKind };

/** The most that a 32-bit memory has room for beside all else. It is also the default. */
const MOST_MEMORY_MIB = 2048;
/** Far beyond the limit of any kind of file. To copy more in could end the engine. */
const MOST_BYTES = 2 ** 30;

export interface EngineOptions {
  /** Runs the engine in a Web Worker of its own, so that no command holds up the page. */
  worker?: boolean;
  /** The memory that hints under way may take, from 1 to 2048. Larger ones give estimates. */
  memoryMiB?: number;
  /** Where you serve a copy of the package's folder `dist/src/wasm`, if your bundler needs that. */
  assets?: string | URL;
}

export class Engine extends Client {
  readonly #backend: Backend;

  private constructor(backend: Backend) {
    super();
    if (!backend) throw new TypeError("make an engine with `await Engine.create()`");
    this.#backend = backend;
  }

  /** Loads the module, and starts an engine with a memory of its own. */
  static async create(options: EngineOptions = {}): Promise<Engine> {
    const { worker, memoryMiB = MOST_MEMORY_MIB, assets } = options;
    if (!Number.isInteger(memoryMiB) || memoryMiB < 1 || memoryMiB > MOST_MEMORY_MIB) {
      throw new RangeError(`memoryMiB is a whole number from 1 to ${MOST_MEMORY_MIB}`);
    }
    const folder = assets === undefined ? undefined : asFolder(assets);
    const setup = { urls: urlsOf(folder), memoryMiB };
    return new Engine(
      await (worker ? Remote.start(newWorker(folder), setup) : Runner.start(setup)),
    );
  }

  async sendLine(line: string): Promise<string> {
    return this.#backend.answer(checkedLine(line));
  }

  /**
   * Adds a file, in place of any of its kind and name. Commands know a config or a word list by
   * `name`, and a rule set by the name in its file.
   */
  async addFile(kind: FileKind, name: string, file: ArrayBuffer | ArrayBufferView): Promise<void> {
    if (typeof kind !== "string" || typeof name !== "string" || file?.byteLength === undefined) {
      throw new TypeError("addFile takes a kind, a name, and an ArrayBuffer or a Uint8Array");
    }
    if (file.byteLength > MOST_BYTES) throw new RangeError(`${name}: the file is over 1 GiB`);
    const bytes = ArrayBuffer.isView(file)
      ? new Uint8Array(file.buffer, file.byteOffset, file.byteLength)
      : new Uint8Array(file);
    // It may have to wait its turn, and the caller may reuse the buffer meanwhile.
    return this.#backend.addFile(kind, name, bytes.slice());
  }

  close(): Promise<void> {
    return this.#backend.close();
  }
}

function asFolder(assets: string | URL): URL {
  return new URL(String(assets).replace(/\/?$/, "/"), globalThis.location?.href);
}

// Bundlers find these files by the very form `new URL("./NAME", import.meta.url)`.

function urlsOf(folder?: URL): Urls {
  if (folder) {
    const at = (name: string): string => new URL(name, folder).href;
    return {
      dice: at("dice.wasm"),
      whole: at("whole.wasm"),
      wordFiles: [at("english.bin"), at("scowl.bin")],
    };
  }
  return {
    dice: new URL("./dice.wasm", import.meta.url).href,
    whole: new URL("./whole.wasm", import.meta.url).href,
    wordFiles: [
      new URL("./english.bin", import.meta.url).href,
      new URL("./scowl.bin", import.meta.url).href,
    ],
  };
}

function newWorker(folder?: URL): Worker {
  if (typeof Worker === "undefined") {
    throw new Error("there are no Web Workers here; in Node, use the Engine of `croupier`");
  }
  return folder
    ? new Worker(new URL("worker.js", folder), { type: "module" })
    : new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
}
