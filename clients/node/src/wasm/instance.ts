// One instance of a module in `clients/wasm`, whose exports and imports these are.

export type FileKind = "rules" | "config" | "word_list" | "leaves";

interface Exports {
  memory: WebAssembly.Memory;
  start(memoryMiB: number): void;
  answer(): void;
  add_file(): void;
  add_word_file(number: number): number;
  advance_jobs(): number;
  hand_over(): void;
  take_over(): void;
}

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

export class Instance {
  /** An error takes their place once the engine has ended, which also frees its memory. */
  #exports: Exports | Error = new Error("the engine has not started");
  #arguments: Uint8Array[] = [];
  #reply?: string;
  #causeOfTrap?: string;
  #wanted = new Set<number>();
  /** The last call has failed, since only the whole module can do it. */
  wantsWholeEngine = false;

  static async start(module: WebAssembly.Module, memoryMiB: number): Promise<Instance> {
    const own = new Instance();
    const { exports } = await WebAssembly.instantiate(module, { croupier: own.#imports() });
    own.#exports = exports as unknown as Exports;
    own.#call((exports) => exports.start(memoryMiB));
    return own;
  }

  /** If any word files are `wanted`, the command has failed for lack of them. */
  answer(line: string): { event: string; wanted: number[] } {
    this.#call((exports) => exports.answer(), encoder.encode(line));
    return { event: this.#reply as string, wanted: [...this.#wanted] };
  }

  /** Returns why it refuses the file, if it does. */
  addFile(kind: FileKind, name: string, bytes: Uint8Array): string | undefined {
    this.#call((exports) => exports.add_file(), encoder.encode(kind), encoder.encode(name), bytes);
    return this.#reply;
  }

  /** Gives the tables and jobs to an instance of the whole module, and ends. */
  handOver(whole: Instance): void {
    this.#call((exports) => exports.hand_over());
    whole.#call((exports) => exports.take_over(), encoder.encode(this.#reply));
    this.end();
  }

  /** Whether the bytes were the right ones. */
  addWordFile(number: number, bytes: Uint8Array): boolean {
    return this.#call((exports) => exports.add_word_file(number), bytes) !== 0;
  }

  /** Runs one slice of a job, and says whether there was one. */
  advanceJobs(): boolean {
    return this.#call((exports) => exports.advance_jobs()) !== 0;
  }

  end(why = new Error("the engine ended")): void {
    if (!(this.#exports instanceof Error)) this.#exports = why;
  }

  #call<T>(call: (exports: Exports) => T, ...bytes: Uint8Array[]): T {
    if (this.#exports instanceof Error) throw this.#exports;
    [this.#arguments, this.#reply, this.#causeOfTrap] = [bytes, undefined, undefined];
    this.#wanted.clear();
    this.wantsWholeEngine = false;
    try {
      return call(this.#exports);
    } catch (cause) {
      // A trap stops Rust halfway through anything, so no later answer could be trusted.
      const death = new Error(`the engine ended (${this.#causeOfTrap ?? String(cause)})`, {
        cause,
      });
      this.end(death);
      throw death;
    } finally {
      this.#arguments = [];
    }
  }

  #imports(): WebAssembly.ModuleImports {
    // Numbers arrive signed, and the buffer is another one whenever the memory has grown.
    const memory = (start: number, length: number): Uint8Array =>
      new Uint8Array((this.#exports as Exports).memory.buffer, start >>> 0, length >>> 0);
    const argument = (place: number): Uint8Array => this.#arguments[place] as Uint8Array;
    return {
      argument_length: (place: number) => argument(place).length,
      copy_argument: (place: number, to: number) =>
        memory(to, argument(place).length).set(argument(place)),
      reply: (start: number, length: number) =>
        (this.#reply = decoder.decode(memory(start, length))),
      explain_trap: (start: number, length: number) =>
        (this.#causeOfTrap ??= decoder.decode(memory(start, length))),
      want_word_file: (number: number) => this.#wanted.add(number),
      want_whole_engine: () => (this.wantsWholeEngine = true),
      now_ms: () => performance.now(),
      fresh_seed: () => crypto.getRandomValues(new BigUint64Array(1))[0],
    };
  }
}
