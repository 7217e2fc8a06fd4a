// A generator may rename a type when the schema grows. Those of release 0.1.0 must stay, and so
// must what programs do with them. The compiler checks most of this file.

import assert from "node:assert/strict";
import { test } from "node:test";
import { type Command, Engine, type HintEvent, type Kind, type Reply } from "../src/engine.js";
import { useOwnHome } from "./support.js";

// prettier-ignore
export type {
  Adjustment, AdjustmentReason, ByeEvent, ChallengeMove, ChallengeMoveCommand, ChallengeOutcome,
  ChallengedEvent, ClosedEvent, Command, Config, DiceBot, DiceEndReason, DiceHeaderLine, DiceMove,
  DiceOffer, DiceOutcome, DicePlayer, DicePosition, DiceRules, DiceRulesEvent, DiceSeat, DiceState,
  Direction, EndLine, ErrorCode, ErrorEvent, Event, ExchangeMove, ExchangeMoveCommand,
  ExchangeOutcome, ExchangedEvent, Face, FormedWord, Game, Games, Handicap, HelloEvent, HighScore,
  HighScoresEvent, HintEvent, HintLine, HintOption, Kind, Labels, LegalMove, Letter, Lexicon,
  Limits, LoadedEvent, LogEvent, LogLine, Move, MoveCommand, MoveLine, MovesEvent, Objective,
  Outcome, PassMove, PassMoveCommand, PassOutcome, PassedEvent, PlaceMove, PlaceMoveCommand,
  PlaceOutcome, PlacedEvent, PlayerRecord, PlayersEvent, PreviewEvent, Rank, Recorded, Reply,
  RollMove, RollMoveCommand, RollOutcome, RolledEvent, Row, RowInfo, ScoreMove, ScoreMoveCommand,
  ScoreOutcome, ScoredEvent, Section, Seed, Square, StartField, StartedEvent, State, StateEvent,
  Step, UndoLine, UndoneEvent, Viewer, WordsBot, WordsEndReason, WordsHeaderLine, WordsMove,
  WordsOffer, WordsOutcome, WordsPlayer, WordsPosition, WordsRulesEvent, WordsSeat, WordsState,
} from "../src/engine.js";

useOwnHome();

void test("a program that is typed as for the release still compiles and runs", async () => {
  const engine = new Engine();
  const send = <K extends Kind>(command: Command & { cmd: K }): Promise<Reply<K>> =>
    engine.send<K>(command);
  const countLines = (command: Command): number =>
    command.cmd === "load" ? command.lines.length : 0;
  await send({ cmd: "new_game", seed: 42n });
  const question: Extract<Command, { cmd: "hint" }> = { cmd: "hint", top: 1 };
  const hint: HintEvent = await engine.send(question);
  await engine.send(hint.best);
  const { lines } = await send({ cmd: "log" });
  await engine.close();
  assert.equal(countLines({ cmd: "load", lines }), 3);
});

void test("the types know a record as text", async () => {
  const engine = new Engine();
  await engine.send({ cmd: "new_game", seed: 42n });
  const { text = "" } = await engine.send({ cmd: "log", format: "log" });
  const { seed } = await engine.send({ cmd: "load", text });
  await engine.close();
  assert.equal(seed, "42");
});

void test("the types know a reply without its state, and the names of this version", async () => {
  const engine = new Engine();
  const { state } = await engine.send({ cmd: "new_game", seed: 42n });
  const rolled = await engine.send({ cmd: "roll", state: false });
  await engine.close();
  assert.equal(rolled.steps.length, 1);
  // @ts-expect-error It was left out.
  assert.equal(rolled.state, undefined);
  // @ts-expect-error The name is misspelt.
  assert.ok(state.end_reason !== "resigend");
});
