// The protocol's types, and what any transport does with a reply. It runs in a browser too.

import type { Command as WireCommand } from "./generated/command.js";
import type { ErrorEvent, Event } from "./generated/event.js";

export type * from "./generated/event.js";

/** A seed is a string or a bigint, since a number loses the digits of a large one. */
type WithExactSeed<C> = "seed" extends keyof C
  ? Omit<C, "seed"> & { seed?: string | bigint | null }
  : C;
type Exact<C> = C extends unknown ? WithExactSeed<C> : never;

/** Its `load` always has `lines` and its `exchange` has `letters`, since programs read them. */
export type Command = Exact<Exclude<WireCommand, { text: string } | { count: number }>>;
export type ExchangeCountCommand = Extract<WireCommand, { count: number }>;
export type LoadTextCommand = Exact<Extract<WireCommand, { text: string }>>;

/** All that `send` takes. */
export type AnyCommand = Command | LoadTextCommand | ExchangeCountCommand;

export type Kind = Command["cmd"];

interface Replies {
  hello: "hello";
  new_game: "started";
  state: "state";
  rules: "rules";
  hint: "hint";
  review: "review";
  poll: "job";
  cancel: "job";
  moves: "moves";
  step: "rolled" | "scored" | "placed" | "exchanged" | "passed" | "challenged";
  undo: "undone";
  redo: "redone";
  resign: "resigned";
  log: "log";
  load: "loaded";
  tables: "tables";
  high_scores: "high_scores";
  name_score: "high_scores";
  players: "players";
  close: "closed";
  quit: "bye";
  roll: "rolled";
  score: "scored";
  place: "placed" | "preview";
  exchange: "exchanged";
  pass: "passed";
  challenge: "challenged";
  rack: "racked";
  cgp: "cgp";
  words: "words";
}

/** The events that answer a command. */
export type Reply<K extends Kind> = Extract<Event, { event: Replies[K] }>;

type WithoutState<E> = E extends unknown ? Omit<E, "state"> : never;

/** The events that answer a command with `state: false`. */
export type StatelessReply<K extends Kind> = WithoutState<Reply<K>>;

/** The engine refused a command, and changed nothing. */
export class CommandError extends Error {
  readonly code: ErrorEvent["code"];

  constructor(readonly event: ErrorEvent) {
    super(event.message);
    this.code = event.code;
  }
}

export function encode(command: AnyCommand): string {
  return JSON.stringify(command, (key, value: unknown) => {
    if (key === "seed" && typeof value === "number" && !Number.isSafeInteger(value)) {
      throw new RangeError("this seed has lost digits; give it as a string or a bigint");
    }
    return typeof value === "bigint" ? value.toString() : value;
  });
}

export function decode<K extends Kind>(line: string): Reply<K> {
  const event = JSON.parse(line) as Event;
  if (event.event === "error") throw new CommandError(event);
  return event as Reply<K>;
}
