import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Engine, type RuleFile } from "../src/engine.js";
import { ODD_RULES, useOwnHome } from "./support.js";

useOwnHome();

void test("a game is played by hints, with its seed kept exact", async () => {
  const engine = new Engine();
  const started = await engine.send({ cmd: "new_game", seed: 2n ** 64n - 1n });
  assert.equal(started.seed, "18446744073709551615");
  let { state } = started;
  while (!state.over) ({ state } = await engine.send((await engine.send({ cmd: "hint" })).best));
  assert.ok(state.game === "dice" && Object.keys(state.open).length === 0);
  // @ts-expect-error The types refuse a number, and so does the client.
  await assert.rejects(engine.send({ cmd: "new_game", seed: 2 ** 60 }), /lost digits/);
  await engine.close();
});

void test("a game with real dice is played under inline rules that extend a file", async () => {
  const engine = new Engine(["--rules-file", ODD_RULES]);
  const rules: RuleFile = { name: "ours", extends: "odd: one", dice: 5, order: "free" };
  await engine.send({ cmd: "new_game", rules, dealer: "caller" });
  await assert.rejects(engine.send({ cmd: "hint" }), { code: "no_dice" });
  await engine.send({ cmd: "roll", dice: [6, 6, 3, 2, 1] });
  await engine.send({ cmd: "roll", keep: [6, 6], dice: [6, 6, 6, 6, 1] });
  await engine.send({ cmd: "score", row: "constructor" });
  await engine.send({ cmd: "score", row: "1", points: 3 });
  await engine.send({ cmd: "score", row: "__proto__", points: 20 });
  await engine.send({ cmd: "roll", dice: [6, 6, 3, 2, 1] });
  const { state } = await engine.send((await engine.send({ cmd: "hint" })).best);
  await assert.rejects(
    // @ts-expect-error The types know the fields of a rule file.
    engine.send({ cmd: "new_game", rules: { ...rules, order: "any" } }),
    { code: "invalid_rules" },
  );
  await engine.close();
  assert.deepEqual([state.over, state.players[0]?.total], [true, 24 + 3 + 20 + 12]);
});

void test("an error has its code, and many commands at once keep their order", async () => {
  const engine = new Engine();
  await assert.rejects(engine.send({ cmd: "roll" }), { code: "no_game" });
  // @ts-expect-error The types know each command's fields.
  await assert.rejects(engine.send({ cmd: "roll", hodl: 1 }), { code: "unknown_field" });
  const ids = Array.from({ length: 10_000 }, (_, id) => id);
  const replies = await Promise.all(ids.map((id) => engine.send({ cmd: "new_game", id })));
  assert.deepEqual(
    replies.map(({ id }) => id),
    ids,
  );
  await engine.close();
});

void test("an engine that dies or cannot start says why", async () => {
  await assert.rejects(
    new Engine(["--no-such-flag"]).send({ cmd: "hello" }),
    /code 2.*--no-such-flag/s,
  );
  await assert.rejects(new Engine([], "./no-such-binary").send({ cmd: "hello" }), /cannot start/);
});

void test("whatever a line holds, it gets one reply or an error", async () => {
  const hello = '{"cmd":"hello"}';
  for (const line of [`${hello}\r${hello}`, `${hello}\r\r${hello}\r`, '{"cmd":\r"hello"}\r']) {
    const engine = new Engine();
    assert.match(await engine.sendLine(line), line.startsWith(hello) ? /"error"/ : /"hello"/);
    for (const refused of ["", " \r", "\ufeff", `${hello}\n${hello}`, "{\0}\0"])
      await assert.rejects(engine.sendLine(refused), RangeError);
    const id = "a\u2028b\u2029\u0085é";
    assert.equal((await engine.send({ cmd: "hello", id })).id, id);
    await engine.close();
  }
});

void test("Ctrl-C spares the engine of a program that handles it", async () => {
  const script = `import { Engine } from "croupier";
    const engine = new Engine();
    await engine.send({ cmd: "new_game" });
    await new Promise((resolve) => process.once("SIGINT", resolve).kill(0, "SIGINT"));
    await engine.send({ cmd: "state" });
    await engine.close();`;
  const child = spawn(process.execPath, ["--input-type=module", "-e", script], { detached: true });
  assert.deepEqual(await once(child, "close"), [0, null]);
});

void test("the package has its build and the licence", () => {
  // Packing would build the WebAssembly too, which has tests of its own.
  const listing = execFileSync("npm", [
    "pack",
    "--dry-run",
    "--json",
    "--ignore-scripts",
  ]).toString();
  for (const path of ["LICENSE", "dist/src/engine.js"]) assert.ok(listing.includes(`"${path}"`));
  assert.equal(readFileSync("LICENSE", "utf8"), readFileSync("../../LICENSE", "utf8"));
});

void test("the examples in the manual run", () => {
  const [game, job] = readFileSync("../../docs/clients.md", "utf8")
    .split("```js\n")
    .slice(1)
    .map((block) => ["--input-type=module", "-e", block.split("```")[0] ?? ""])
    .map((flags) => execFileSync(process.execPath, flags, { encoding: "utf8" }));
  assert.match(game ?? "", /^\d+\n$/);
  // A slow machine has no result yet.
  assert.match(job ?? "", /cmd: '(roll|score)'|^undefined/);
});
