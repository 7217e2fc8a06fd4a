import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { type TestContext, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { CommandError, Engine, type EngineOptions } from "../../src/wasm/engine.js";
import { ODD_RULES, useOwnHome } from "../support.js";
import { LONG, assertSameEvents, serveFolder, transcripts } from "./support.js";

useOwnHome();

async function open(context: TestContext, options?: EngineOptions): Promise<Engine> {
  const engine = await Engine.create(options);
  context.after(() => engine.close());
  await engine.send({ cmd: "new_game", seed: 42n });
  return engine;
}

void test("the transcripts give the same bytes as through the pipe", async () => {
  for (const transcript of transcripts()) {
    const engine = await Engine.create();
    // All at once, so that a command which waits for a word list has others behind it.
    const events = await Promise.all(transcript.commands.map((line) => engine.sendLine(line)));
    assertSameEvents(transcript, events);
    await engine.close();
  }
});

void test("engines share no table, and pick seeds of their own", async () => {
  const [one, other] = await Promise.all([Engine.create(), Engine.create()]);
  const first = await one.send({ cmd: "new_game" });
  await assert.rejects(other.send({ cmd: "state" }), CommandError);
  assert.notEqual((await other.send({ cmd: "new_game" })).seed, first.seed);
});

void test("an engine answers what came before its end, and nothing after", async () => {
  for (const end of [(own: Engine) => own.close(), (own: Engine) => own.send({ cmd: "quit" })]) {
    const engine = await Engine.create();
    await assert.rejects(engine.sendLine(" "), RangeError);
    await Promise.all([
      engine.send({ cmd: "new_game", game: "words" }),
      end(engine),
      assert.rejects(engine.send({ cmd: "state" }), /the engine ended/),
    ]);
  }
});

void test("time_ms cuts a hint short", async (context) => {
  const engine = await open(context);
  assert.equal((await engine.send({ ...LONG, time_ms: 20 })).exact, false);
  assert.equal((await engine.send({ cmd: "hint", time_ms: 600_000 })).exact, true);
});

void test("a job gives the result of the plain command", async (context) => {
  const [engine, other] = await Promise.all([open(context), open(context)]);
  const { options } = await engine.inBackground({ cmd: "hint" });
  assert.deepEqual(options, (await other.send({ cmd: "hint" })).options);
});

void test("jobs take turns between commands, until they are cancelled", async (context) => {
  const engine = await open(context);
  const long = await engine.send({ ...LONG, background: true });
  await engine.send({ cmd: "new_game", table: "own", rules: "yacht" });
  const short = await engine.send({ cmd: "hint", table: "own", background: true });
  // A poll runs one slice itself, and this job has dozens.
  let polls = 0;
  for (let ms = 50; !(await engine.send({ cmd: "poll", job: short.job })).done; ms *= 2) {
    assert.ok(++polls < 11, "the job goes on only when it is polled");
    await setTimeout(ms);
  }
  const { progress } = await engine.send({ cmd: "cancel", job: long.job });
  assert.ok(progress > 0 && progress < 1);

  const signal = AbortSignal.timeout(20);
  await assert.rejects(engine.inBackground(LONG, { signal }), { name: "TimeoutError" });
  await assert.rejects(engine.send({ cmd: "poll", job: 3 }), { code: "no_such_job" });
});

void test("a wait for a job ends even if another job holds its memory", async (context) => {
  const engine = await open(context, { memoryMiB: 4 });
  const card = { ones: 3, twos: 6, threes: 9, fours: 12, fives: 15, sixes: 18 };
  await engine.send({ cmd: "new_game", seed: 1n, position: { cards: [card] } });
  const targets = [240, 241, 242, 243, 244, 245, 246, 247];
  await Promise.all(targets.map((target) => engine.send({ ...LONG, target, background: true })));
  const { done, result } = await engine.send({ cmd: "poll", job: 8, wait_ms: 60_000 });
  assert.deepEqual([done, result?.exact], [true, true]);
});

void test("a hint beyond the memory budget is an estimate", async (context) => {
  const engine = await open(context, { memoryMiB: 16 });
  assert.equal((await engine.send(LONG)).exact, false);
  await assert.rejects(Engine.create({ memoryMiB: 4096 }), RangeError);
});

void test("a lack of memory ends that engine with its cause", () => {
  const script = `
    import { Engine } from "croupier/wasm";
    const engine = await Engine.create();
    await engine.send({ cmd: "new_game" });
    for (const command of [${JSON.stringify(LONG)}, { cmd: "state" }])
      await engine.send(command).catch((error) => console.log(error.message));
    console.log((await (await Engine.create()).send({ cmd: "hello" })).event);`;
  const flags = ["--wasm-max-mem-pages=200", "--input-type=module", "--eval", script];
  const printed = execFileSync(process.execPath, flags, { encoding: "utf8" });
  assert.match(printed, /^(the engine ended \(out of memory.*\n){2}hello\n$/);
});

void test("the caller's files come as bytes", async (context) => {
  const engine = await open(context);
  await engine.addFile("rules", "odd.json", readFileSync(ODD_RULES));
  await engine.send({ cmd: "new_game", rules: "odd: one" });
  await assert.rejects(engine.addFile("rules", "a.json", Buffer.from("\n{")), /a\.json:2: /);
  await assert.rejects(engine.addFile("rules", "a.json", ODD_RULES as never), TypeError);

  await engine.addFile("config", "mine", readFileSync("../../src/words/data/standard.xml"));
  await engine.addFile("word_list", "few", new TextEncoder().encode("banzai\n").buffer);
  await engine.send({ cmd: "new_game", game: "words", rules: "mine", lexicon: "few", seed: 42n });
  assert.match(JSON.stringify((await engine.send({ cmd: "moves" })).moves[0]), /"banzai"/);
});

void test("tables, files and open jobs go on once a word game has brought the whole module", async (context) => {
  const [engine, twin] = await Promise.all([open(context), open(context)]);
  const before = [
    '{"cmd":"new_game","table":"odd","rules":"odd: one","seed":1,"players":[{},{"bot":"greedy"}],"autoplay":false}',
    '{"cmd":"hint","top":2,"background":true,"table":"main"}',
    '{"cmd":"roll"}',
    '{"cmd":"review","background":true}',
    '{"cmd":"cancel","job":2,"state":false}',
    '{"cmd":"score","row":"chance"}',
    '{"cmd":"undo"}',
  ];
  const after = [
    '{"cmd":"poll","job":1,"wait_ms":100000}',
    '{"cmd":"poll","job":2}',
    '{"cmd":"redo"}',
    '{"cmd":"log"}',
    '{"cmd":"resign","table":"odd"}',
    '{"cmd":"new_game","rules":"odd: one","seed":2}',
    '{"cmd":"hint","background":true}',
  ];
  const goOn = async (own: Engine, between: object): Promise<string[]> => {
    await own.addFile("rules", "odd.json", readFileSync(ODD_RULES));
    const lines = [...before, JSON.stringify(between), ...after];
    return (await Promise.all(lines.map((line) => own.sendLine(line)))).slice(-after.length);
  };
  const events = await goOn(engine, { cmd: "rules", game: "words" });
  assert.deepEqual(events, await goOn(twin, { cmd: "hello" }));
  assert.match(events.join("\n"), /"done":true.*\n.*no_such_job.*\n.*"redone"[^]*"job":3/);

  await twin.send({ cmd: "new_game", ranked: true });
  await twin.send({ cmd: "words", check: "qi" });
  await assert.rejects(twin.send({ cmd: "log" }), /ranked/);
});

void test("a word list that cannot be fetched changes nothing, and is tried again", async (context) => {
  const site = await serveFolder("dist/src/wasm");
  context.after(site.close);
  const engine = await open(context, { assets: site.origin });
  const damaged = readFileSync("dist/src/wasm/english.bin").fill(0, 9000, 9001);
  // This log names no list, and would load without one if the default were unreadable.
  const text = readFileSync("../../fixtures/logs/words-from-gcg.jsonl", "utf8");
  for (const answer of [404, "<!doctype html>", damaged]) {
    site.overrides.set("/english.bin", answer);
    await assert.rejects(engine.send({ cmd: "load", text }), /cannot load http.*english\.bin: /);
    assert.equal((await engine.send({ cmd: "state" })).state.game, "dice");
  }
  site.overrides.clear();
  assert.equal((await engine.send({ cmd: "load", text })).state.game, "words");
  await assert.rejects(Engine.create({ assets: `${site.origin}/none` }), /none\/dice.wasm.*404/);
});
