// One game at its table. A move is saved before it is shown, so a reload loses nothing seen.

import { type Signal, effect, signal } from "@preact/signals";
import {
  type AnyCommand,
  CommandError,
  type MoveLine,
  type Reply,
  type State,
} from "croupier/wasm";
import { closeTable, newTable, prepare, send, sendQuietly } from "../engine";
import { dismiss, messageOf, notify, sentence } from "../notices";
import { type Header, type Log, logOf } from "../record";
import { findGame, loading } from "../saved";
import { pauseMs } from "../settings";
import { type SavedGame, games, saveGame, summarize } from "../store/games";
import { keepLog } from "../store/host";
import { swallowSecondClick } from "../ui/repeats";

export type Rules = Reply<"rules">;

export interface Now {
  state: State;
  moves: MoveLine[];
  /** Changes with every move, undo and redo, unlike `moves_made`. */
  position: number;
}

/** A double tap must not roll or pass twice, and not every browser reports one. */
const SETTLE_MS = 300;

export class Session {
  readonly now: Signal<Now>;
  readonly header: Header;
  readonly isSettling = signal(false);
  readonly redoable = signal(0);
  /** The game as this table has it. */
  #saved: SavedGame;
  #queue = Promise.resolve();
  #isMoving = false;
  #isClosed = false;
  #complaint = "";
  readonly #stops: (() => void)[];

  private constructor(
    readonly table: string,
    readonly rules: Rules,
    saved: SavedGame,
    state: State,
    log: Log,
  ) {
    this.#saved = saved;
    this.header = log.header;
    this.now = signal({ state, moves: log.moves, position: 0 });
    this.#stops = [effect(() => this.#followOtherTabs()), effect(() => this.#moveComputers())];
  }

  static async open(id: string): Promise<Session> {
    const [saved, table] = [findGame(id), newTable()];
    await prepare(saved.game);
    const { state } = await send({ ...loading(saved), table });
    const rules = await send({ cmd: "rules", table });
    return new Session(table, rules, saved, state, await logOf(table));
  }

  get id(): string {
    return this.#saved.id;
  }

  /** Whether a person is to move. */
  get mayMove(): boolean {
    const { seat, players } = this.now.value.state;
    return seat !== null && players[seat]?.bot === null;
  }

  close(): void {
    this.#isClosed = true;
    this.#stops.forEach((stop) => stop());
    dismiss(this.#complaint);
    this.#inTurn(() => closeTable(this.table));
  }

  /** Makes a person's move, or an undo or redo, in the position that is on show. */
  play(command: AnyCommand): void {
    const isRepeatable = command.cmd === "roll" ? !command.dice : command.cmd === "pass";
    if (this.#isMoving || (isRepeatable && this.isSettling.value)) return;
    this.#isMoving = true;
    swallowSecondClick();
    if (isRepeatable) {
      this.isSettling.value = true;
      setTimeout(() => (this.isSettling.value = false), SETTLE_MS);
    }
    const { position } = this.now.value;
    this.#inTurn(() => this.#move(command, position).finally(() => (this.#isMoving = false)));
  }

  /** Saves the mark that a hint leaves in the log. */
  noteHint(): void {
    this.#inTurn(() => this.#save(false));
  }

  /** Brings the game back if the engine has ended, as it does when it runs out of memory. */
  recover(): void {
    this.#inTurn(() => this.#reload());
  }

  #inTurn(work: () => void | Promise<void>): void {
    this.#queue = this.#queue.then(work).catch((error: unknown) => this.#complain(error));
  }

  #complain(error: unknown): void {
    dismiss(this.#complaint);
    this.#complaint = sentence(messageOf(error));
    notify({ kind: "error", text: this.#complaint });
  }

  async #move(command: AnyCommand, position: number): Promise<void> {
    const { state, position: current } = this.now.value;
    if (position !== current || this.#isClosed) return;
    try {
      await send({ ...command, table: this.table, moves_made: state.moves_made } as AnyCommand);
    } catch (error) {
      if (error instanceof CommandError && error.code !== "no_game") throw error;
      await this.#reload();
      throw new Error(`the move was not made, but the game is safe: ${messageOf(error)}`);
    }
    dismiss(this.#complaint);
    const redoable = this.redoable.value;
    this.redoable.value =
      command.cmd === "undo" ? redoable + 1 : command.cmd === "redo" ? redoable - 1 : 0;
    await this.#save(true);
  }

  async #save(hasMoved: boolean): Promise<void> {
    const { state } = await send({ cmd: "state", table: this.table });
    const { text, moves } = await logOf(this.table);
    const before = this.#saved;
    if (text === before.log && !hasMoved) return;
    const latest = games.value.get(this.id) ?? before;
    this.#saved = { ...latest, ...summarize(state), log: text, updated: Date.now() };
    if (!(await saveGame(this.#saved, before.log))) {
      await this.#reload();
      return notify({
        kind: "news",
        text: "Another tab moved first, so the game goes on from there.",
      });
    }
    keepLog(this.id);
    this.now.value = { state, moves, position: this.now.value.position + Number(hasMoved) };
  }

  async #reload(): Promise<void> {
    this.#saved = games.value.get(this.id) ?? this.#saved;
    await prepare(this.#saved.game);
    const { state } = await sendQuietly({ ...loading(this.#saved), table: this.table });
    const { moves } = await logOf(this.table);
    this.redoable.value = 0;
    this.now.value = { state, moves, position: this.now.value.position + 1 };
  }

  #followOtherTabs(): void {
    const isBehind = (): boolean =>
      (games.value.get(this.id) ?? this.#saved).log !== this.#saved.log;
    if (isBehind()) this.#inTurn(() => (isBehind() ? this.#reload() : undefined));
  }

  #moveComputers(): (() => void) | undefined {
    const { state, position } = this.now.value;
    if (state.over || this.mayMove) return;
    const step = (): void => this.#inTurn(() => this.#move({ cmd: "step" }, position));
    const timer = setTimeout(step, pauseMs.value);
    return () => clearTimeout(timer);
  }
}
