import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Engine } from "../src/engine.js";
import { useOwnHome } from "./support.js";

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

void test("the example in the manual runs", () => {
  const example =
    readFileSync("../../docs/clients.md", "utf8").split("```js\n")[1]?.split("```")[0] ?? "";
  assert.match(
    execFileSync(process.execPath, ["--input-type=module", "-e", example], { encoding: "utf8" }),
    /^\d+\n$/,
  );
});
