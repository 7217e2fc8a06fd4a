// Times WebAssembly in Node and in Chromium against the process, taking turns. Each run is cold.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";

const RUNS = 9;

/** Each prints the milliseconds of its last command. */
const CASES = {
  "first Kiriki hint": [{ cmd: "new_game", seed: 42 }, { cmd: "hint" }],
  "first word game": [{ cmd: "hello" }, { cmd: "new_game", game: "words", seed: 42 }],
};

const timing = (engine: string, [first, last]: object[]): string => `(async () => {
  const engine = ${engine};
  await engine.send(${JSON.stringify(first)});
  const start = performance.now();
  await engine.send(${JSON.stringify(last)});
  const ms = performance.now() - start;
  await engine.close();
  return ms;
})()`;

function inNode(engine: string, commands: object[]): number {
  const home = mkdtempSync(join(tmpdir(), "croupier-"));
  const script = `console.log(String(await ${timing(engine, commands)}))`;
  const printed = execFileSync(process.execPath, ["--input-type=module", "--eval", script], {
    env: { ...process.env, CROUPIER_HOME: home },
  });
  rmSync(home, { recursive: true });
  return Number(printed);
}

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
});

async function inChromium(commands: object[]): Promise<number> {
  const page = await browser.newPage();
  await page.route("**", (route) => {
    const path = new URL(route.request().url()).pathname;
    const contentType = path === "/" ? "text/html" : "text/javascript";
    return route.fulfill({
      contentType,
      body: path === "/" ? "" : readFileSync(`dist/src${path}`),
    });
  });
  await page.goto("http://localhost/");
  // A new page's own start would share the core.
  await page.waitForTimeout(1500);
  const engine = 'await (await import("/wasm/engine.js")).Engine.create()';
  return page.evaluate<number>(timing(engine, commands)).finally(() => page.close());
}

function summary(figures: number[]): string {
  const sorted = figures.toSorted((one, other) => one - other).map((own) => own.toFixed(2));
  return `${sorted[RUNS >> 1]} (${sorted[0]} to ${sorted[RUNS - 1]})`;
}

for (const [name, commands] of Object.entries(CASES)) {
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    runs.push({
      node: inNode('await (await import("croupier/wasm")).Engine.create()', commands),
      native: inNode('new (await import("croupier")).Engine()', commands),
      chromium: await inChromium(commands),
    });
  }
  console.log(`${name}: native ${summary(runs.map((run) => run.native))} ms`);
  for (const host of ["node", "chromium"] as const) {
    const [ms, times] = [runs.map((run) => run[host]), runs.map((run) => run[host] / run.native)];
    console.log(`  ${host} ${summary(ms)} ms, ${summary(times)} times as long`);
  }
}
await browser.close();
