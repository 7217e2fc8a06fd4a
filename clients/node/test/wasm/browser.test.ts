// The module in a real browser, with no bundler: on the page's thread, and in a worker.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import type { JSHandle } from "playwright-core";
import type { Engine, EngineOptions } from "../../src/wasm/engine.js";
import { useOwnHome } from "../support.js";
import { LONG, assertSameEvents, launch, serveFolder, transcripts } from "./support.js";

const MOST_GZIPPED_BYTES = 600_000;

useOwnHome();
const [site, browser] = await Promise.all([serveFolder("dist/src"), launch()]);
site.overrides.set("/index.html", '<!doctype html><link rel="icon" href="data:,">');
after(() => browser.close().finally(site.close));
const expected = transcripts();

/** An engine on a new page. */
async function open(options: EngineOptions): Promise<JSHandle<Engine>> {
  const page = await browser.newPage();
  await page.goto(`${site.origin}/index.html`);
  site.requests.length = 0;
  return page.evaluateHandle(
    async ([path, options]) =>
      ((await import(path)) as { Engine: typeof Engine }).Engine.create(options),
    ["/wasm/engine.js", options] as const,
  );
}

function send(engine: JSHandle<Engine>, lines: string[]): Promise<string[]> {
  return engine.evaluate((own, lines) => Promise.all(lines.map((one) => own.sendLine(one))), lines);
}

for (const worker of [false, true]) {
  const where = worker ? "in a worker" : "on the page";

  void test(`${where}, the transcripts give the same bytes as through the pipe`, async () => {
    for (const transcript of expected) {
      assertSameEvents(transcript, await send(await open({ worker }), transcript.commands));
    }
  });

  void test(`${where}, a job reports, is aborted, and ends with its engine`, async () => {
    const engine = await open({ worker });
    const told = await engine.evaluate(async (own, long) => {
      await own.send({ cmd: "new_game" });
      const controller = new AbortController();
      const { signal } = controller;
      const onProgress = (progress: number): unknown => progress > 0 && controller.abort("enough");
      const aborted = await own.inBackground(long, { signal, onProgress }).catch(String);
      const polled = await own.sendLine('{"cmd":"poll","job":1}');
      const refused = await own.addFile("rules", "a.json", new Uint8Array(1)).catch(String);
      const [ended] = await Promise.all([own.inBackground(long).catch(String), own.close()]);
      return JSON.stringify([aborted, polled, refused, ended]);
    }, LONG);
    assert.match(told, /^\["enough",.*no_such_job.*Error: a\.json.*Error: the engine ended"\]$/);
  });
}

void test("the dice game loads in 600 kB, and each word list when it is needed", async (context) => {
  const engine = await open({ worker: true });
  await send(engine, ['{"cmd":"hello"}', '{"cmd":"new_game"}', '{"cmd":"hint"}']);
  const sizes = site.requests.map((path) => gzipSync(readFileSync(`dist/src${path}`)).length);
  const bytes = sizes.reduce((sum, size) => sum + size);
  context.diagnostic(`${bytes} bytes gzipped`);
  assert.ok(site.requests.includes("/wasm/dice.wasm") && bytes <= MOST_GZIPPED_BYTES);

  for (const [lexicon, files] of [
    ["english", ["whole.wasm", "english.bin"]],
    ["english", []],
    ["english_full", ["scowl.bin"]],
  ] as const) {
    site.requests.length = 0;
    await send(engine, [JSON.stringify({ cmd: "new_game", game: "words", lexicon })]);
    assert.deepEqual(
      site.requests.map((path) => basename(path)),
      files,
    );
  }
});

void test("a worker starts from a copy of its folder, or says why not", async () => {
  const [event] = await send(await open({ worker: true, assets: "wasm" }), ['{"cmd":"hello"}']);
  assert.match(event ?? "", /"hello"/);
  await assert.rejects(open({ worker: true, assets: "/none/" }), /cannot load its worker/);
  site.overrides.set("/wasm/dice.wasm", "<!doctype html>");
  await assert.rejects(open({ worker: true }), /cannot load http.*dice\.wasm/);
});
