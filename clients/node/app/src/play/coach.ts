// Hints for the position on show. They run in the background, and end with that position.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { CommandError, type HintResult, type MoveCommand, type Objective } from "croupier/wasm";
import { withEngine } from "../engine";
import { messageOf, sentence } from "../notices";
import { mayTakeHelp } from "./help";
import type { Session } from "./session";

/** More than are shown, since many word plays are the same idea. Each costs an endgame some depth. */
const OPTIONS_ASKED: Record<Objective, number> = { score: 200, win: 12, target: 12 };

export interface Advice {
  progress: number;
  isRunning: boolean;
  result: HintResult | null;
  target: number;
  failure?: string;
}

export class Coach {
  readonly objective = signal<Objective>("score");
  readonly target = signal(250);
  /** Whether it advises at every turn, unasked. */
  readonly isAlwaysOn = signal(false);
  readonly advice = signal<Advice | null>(null);
  /** The move to show on the dice or the board. */
  readonly shown = signal<{ move: MoveCommand; isChosen: boolean } | null>(null);
  readonly close: () => void;
  #job?: AbortController;

  constructor(readonly session: Session) {
    this.isAlwaysOn.value = session.header.dealer === "caller";
    const position = computed(() => session.now.value.position);
    this.close = effect(() => {
      void position.value;
      untracked(() => {
        if (this.isAlwaysOn.value && this.canAdvise) void this.#work();
      });
      return () => this.dismiss();
    });
  }

  /** With real dice or tiles, something must have been entered first. */
  get canAdvise(): boolean {
    const { state } = this.session.now.value;
    const hand = state.game === "dice" ? state.dice : (state.rack ?? "");
    return this.session.mayMove && hand.length > 0;
  }

  async ask(): Promise<void> {
    if (this.canAdvise && (await mayTakeHelp(this.session.id, "A hint"))) await this.#work();
  }

  /** Settles for the best move so far. */
  stop(): void {
    this.#job?.abort();
    const advice = this.advice.value;
    if (advice?.result) this.#finish(advice.result, advice.target);
    else this.dismiss();
  }

  dismiss(): void {
    this.#job?.abort();
    this.advice.value = this.shown.value = null;
  }

  async #work(): Promise<void> {
    this.dismiss();
    const { signal } = (this.#job = new AbortController());
    const [objective, target] = [this.objective.value, this.target.value];
    const command = {
      cmd: "hint",
      table: this.session.table,
      objective,
      target: objective === "target" ? target : null,
      top: OPTIONS_ASKED[objective],
    } as const;
    let isNoted = false;
    const onProgress = (progress: number, result: HintResult | null): void => {
      if (!isNoted) this.session.noteHint();
      isNoted = true;
      this.advice.value = { progress, result, target, isRunning: true };
    };
    this.advice.value = { progress: 0, result: null, target, isRunning: true };
    try {
      const result = await withEngine((engine) =>
        engine.inBackground(command, { signal, onProgress }),
      );
      this.#finish(result, target);
    } catch (error) {
      if (signal.aborted) return;
      const failure = sentence(messageOf(error));
      this.advice.value = { progress: 1, result: null, target, isRunning: false, failure };
      if (error instanceof CommandError && error.code !== "no_game") return;
      this.isAlwaysOn.value = false;
      this.session.recover();
      throw new Error(`The hint failed, but the game is safe. ${failure}`, { cause: error });
    }
  }

  #finish(result: HintResult, target: number): void {
    batch(() => {
      this.advice.value = { progress: 1, result, target, isRunning: false };
      this.shown.value ??= { move: result.best, isChosen: false };
    });
  }
}
