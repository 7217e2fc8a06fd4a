import assert from "node:assert/strict";
import { getEventListeners } from "node:events";
import { type TestContext, test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { Engine } from "../src/engine.js";
import { useOwnHome } from "./support.js";

useOwnHome();

/** From the opening this takes many seconds, so a test always finds it under way. */
const LONG = { cmd: "hint", objective: "target", target: 250 } as const;

async function open(context: TestContext): Promise<Engine> {
  const engine = new Engine();
  context.after(() => engine.close());
  await engine.send({ cmd: "new_game", seed: 1n });
  return engine;
}

function assertIsGone(engine: Engine, job: number): Promise<void> {
  return assert.rejects(engine.send({ cmd: "poll", job }), { code: "no_such_job" });
}

function assertNothingIsLeft(signal: AbortSignal): void {
  assert.deepEqual(getEventListeners(signal, "abort"), []);
  assert.ok(!process.getActiveResourcesInfo().includes("Timeout"));
}

void test("a job gives the result of the plain command", async (context) => {
  const engine = await open(context);
  let { state } = await engine.send({ cmd: "state" });
  while (state.game === "dice" && Object.keys(state.open).length > 2)
    ({ state } = await engine.send((await engine.send({ cmd: "hint" })).best));
  const question = { ...LONG, target: (state.players[0]?.total ?? 0) + 20 };
  const { signal } = new AbortController();
  let last;
  const [hint, review] = await Promise.all([
    engine.inBackground(question, { signal, onProgress: (...told) => (last = told) }),
    engine.inBackground({ cmd: "review" }),
  ]);
  assert.deepEqual(last, [1, hint]);
  assert.deepEqual(hint.options, (await engine.send(question)).options);
  assert.deepEqual(review.decisions, (await engine.send({ cmd: "review" })).decisions);
  assertNothingIsLeft(signal);
});

void test("other commands are answered until an abort cancels the job", async (context) => {
  const engine = await open(context);
  const [controller, reason] = [new AbortController(), new Error("enough")];
  const { signal } = controller;
  let job: Promise<unknown> = Promise.resolve();
  await new Promise((resolve) => {
    job = engine.inBackground(LONG, {
      signal,
      onProgress: (progress, soFar) => progress > 0 && soFar?.exact === false && resolve(soFar),
    });
  });
  assert.equal((await engine.send({ cmd: "roll" })).state.moves_made, 1);
  controller.abort(reason);
  await assert.rejects(job, (error) => error === reason);
  assertNothingIsLeft(signal);
  await assertIsGone(engine, 1);
});

void test("no job stays open, whenever the abort comes", async (context) => {
  const engine = await open(context);
  await assert.rejects(engine.inBackground(LONG, { signal: AbortSignal.abort("early") }), /early/);
  assert.equal((await engine.send({ cmd: "state" })).state.players[0]?.assisted, false);

  const controller = new AbortController();
  const unanswered = engine.inBackground(LONG, { signal: controller.signal });
  controller.abort();
  await assert.rejects(unanswered, { name: "AbortError" });
  await assert.rejects(engine.inBackground(LONG, { signal: AbortSignal.timeout(20) }), {
    name: "TimeoutError",
  });
  await assert.rejects(
    engine.inBackground(LONG, { onProgress: () => assert.fail("mine") }),
    /mine/,
  );
  for (const job of [1, 2, 3]) await assertIsGone(engine, job);
  assert.equal((await engine.send({ ...LONG, background: true })).job, 4);
});

void test("an abort does not wait for a busy engine", async (context) => {
  const engine = await open(context);
  let answer = (): void => undefined;
  const free = new Promise<void>((resolve) => (answer = resolve));
  const sendLine = engine.sendLine.bind(engine);
  engine.sendLine = (line) => free.then(() => sendLine(line));
  await assert.rejects(engine.inBackground(LONG, { signal: AbortSignal.timeout(1) }));
  answer();
  await engine.send({ cmd: "hello" });
  await setImmediate();
  await assertIsGone(engine, 1);
});

void test("a job fails with its table or its engine", async (context) => {
  const engine = await open(context);
  const { signal } = new AbortController();
  await assert.rejects(engine.inBackground({ ...LONG, table: "none" }), { code: "no_game" });
  await Promise.all([
    assert.rejects(engine.inBackground(LONG, { signal }), { code: "no_such_job" }),
    engine.send({ cmd: "new_game" }),
  ]);
  await Promise.all([
    assert.rejects(engine.inBackground(LONG, { signal }), /the engine ended/),
    // These are still being written when the job polls.
    ...Array.from({ length: 3000 }, () => engine.send({ cmd: "state", id: "x".repeat(200) })),
    engine.close(),
  ]);
  assertNothingIsLeft(signal);
});
