// A game that is gone over: each position that stood, and the engine's review of each move.

import { signal } from "@preact/signals";
import type { Decision, LoadTextCommand, MoveLine, ReviewResult, State } from "croupier/wasm";
import { closeTable, newTable, prepare, send, sendQuietly, withEngine } from "../engine";
import { messageOf, notify } from "../notices";
import type { Rules } from "../play/session";
import { type Header, logOf } from "../record";
import { findGame, loading } from "../saved";
import type { SavedGame } from "../store/games";

export type Measure = "score" | "win";

export type Graded = Decision & { marks?: string[]; estimate?: boolean };

/** A whole game at the default effort would keep a phone busy for minutes. */
const WIN_EFFORT = 5;

export class Study {
  /** Before each move, and at the end. They arrive in order. */
  readonly states = signal<State[]>([]);
  readonly reviews = signal<Partial<Record<Measure, ReviewResult>>>({});
  readonly progress = signal<{ measure: Measure; share: number } | null>(null);
  readonly #stop = new AbortController();

  private constructor(
    readonly saved: SavedGame,
    /** Holds the whole game. */
    readonly table: string,
    /** Loads the game without its undone moves, so that `upto` is a place in `moves`. */
    readonly load: LoadTextCommand,
    readonly rules: Rules,
    readonly header: Header,
    readonly moves: MoveLine[],
    readonly end: State,
  ) {}

  static async open(id: string): Promise<Study> {
    const [saved, table] = [findGame(id), newTable()];
    await prepare(saved.game);
    let load = loading(saved);
    const { state } = await send({ ...load, table });
    const { header, moves, hasUndo } = await logOf(table);
    if (hasUndo) {
      // Seating the players anew is what drops them.
      await sendQuietly({ ...load, table, players: header.players });
      load = { cmd: "load", text: (await logOf(table)).text, autoplay: false };
    }
    const rules = await send({ cmd: "rules", table });
    const study = new Study(saved, table, load, rules, header, moves, state);
    study.#work().catch((error: unknown) => {
      study.progress.value = null;
      if (study.#stop.signal.aborted) return;
      notify({ kind: "error", text: `The review stopped: ${messageOf(error)}` });
    });
    return study;
  }

  get measures(): Measure[] {
    return this.end.players.length > 1 ? ["score", "win"] : ["score"];
  }

  decision(measure: Measure, place: number): Graded | undefined {
    return this.reviews.value[measure]?.decisions.find(({ upto }) => upto === place);
  }

  /** Whether the record shows too little to judge the move. */
  isUngraded(place: number): boolean {
    return this.reviews.value.score?.ungraded.includes(place) ?? false;
  }

  close(): void {
    this.#stop.abort();
    closeTable(this.table);
  }

  async #work(): Promise<void> {
    this.progress.value = { measure: "score", share: 0 };
    await this.#replay();
    for (const measure of this.measures) await this.#review(measure);
    this.progress.value = null;
  }

  async #replay(): Promise<void> {
    const [table, states] = [newTable(), [] as State[]];
    try {
      for (let upto = 0; upto <= this.moves.length; upto++) {
        this.#stop.signal.throwIfAborted();
        const view = this.moves[upto]?.seat ?? this.end.seat ?? "public";
        states.push((await sendQuietly({ ...this.load, table, upto, view })).state);
        // Drawing each would take longer than loading it.
        if (upto % 64 === 0 || upto === this.moves.length) this.states.value = [...states];
      }
    } finally {
      closeTable(table);
    }
  }

  async #review(measure: Measure): Promise<void> {
    const onProgress = (share: number, result: ReviewResult | null): void => {
      if (share === this.progress.value?.share && measure in this.reviews.value) return;
      this.progress.value = { measure, share };
      if (result) this.reviews.value = { ...this.reviews.value, [measure]: result };
    };
    const command = {
      cmd: "review",
      table: this.table,
      objective: measure,
      top: 1,
      effort: WIN_EFFORT,
    } as const;
    const options = { signal: this.#stop.signal, onProgress };
    const result = await withEngine((engine) => engine.inBackground(command, options));
    this.reviews.value = { ...this.reviews.value, [measure]: result };
  }
}
