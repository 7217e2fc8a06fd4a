// The page, in a real browser. CHROMIUM names it, and SCREENSHOTS a folder for pictures.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { type Page, chromium } from "playwright-core";
import { type Command, Engine } from "../src/engine.js";
import { serve } from "../src/server/server.js";
import { ODD_RULES, useOwnHome } from "./support.js";

useOwnHome();
const { origin, close } = await serve(0, ["--rules-file", ODD_RULES]);
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
});
const errors: Error[] = [];
after(async () => {
  await Promise.all([browser.close(), close()]);
  assert.deepEqual(errors, []);
});

async function open(
  width: number,
  game?: { rules: string; name: string; seed: string },
): Promise<Page> {
  const page = await browser.newPage({ viewport: { width, height: 800 } });
  await page.on("pageerror", (error) => errors.push(error)).goto(origin);
  await page.locator("#delay").fill("0");
  await says(page, "Player 1 to move");
  if (!game) return page;
  await page.click("#new");
  await page.selectOption("[name=rules]", game.rules);
  await page.selectOption("[name=bot]", "greedy");
  await page.fill("[name=name]", game.name);
  await page.fill("[name=seed]", game.seed);
  await page.click("text=Start");
  await says(page, `${game.name} to move`);
  return page;
}

function says(page: Page, text: string): Promise<void> {
  return page.locator("#status", { hasText: text }).waitFor();
}

async function look(page: Page, name: string): Promise<void> {
  assert.ok(
    await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
    "the page is too wide",
  );
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png`, fullPage: true });
}

/** Opens the log of a game that another engine has played. */
async function replay(page: Page, commands: Command[]): Promise<void> {
  const engine = new Engine();
  await Promise.all(commands.map((command) => engine.send(command)));
  const { text = "" } = await engine.send({ cmd: "log", format: "log" });
  await engine.close();
  const file = { name: "game.jsonl", mimeType: "text/plain", buffer: Buffer.from(text) };
  await page.setInputFiles("#log", file);
  await says(page, "Move 0 of");
}

function labels(page: Page): Promise<string[]> {
  return page.locator("#table tbody th").allTextContents();
}

void test("a whole ranked dice game ends in the high scores, and its name stays text", async () => {
  const page = await open(1100, { rules: "dice: yahtzee_plain", name: "<img src=x>", seed: "" });
  for (let turn = 0; turn < 13; turn++) {
    await page.click("#die-2");
    await page.keyboard.press("r");
    await page.locator("#die-2[aria-pressed=true] >> xpath=../.. >> text=1 left").waitFor();
    await page.locator("td button").last().click();
    await page.locator("#roll:has-text('2 left'), #notice[open]").first().waitFor();
  }
  await page.locator("#notice input").fill("<b>Ada");
  await page.keyboard.press("Enter");
  await page.locator("#notice >> text=1. <b>Ada").waitFor();
  assert.equal(await page.locator("img, b").count(), 0);
});

void test("a hint shows its values, and undo takes a move back, on a phone", async () => {
  const page = await open(360, { rules: "dice: kiriki", name: "Ada", seed: "42" });
  await page.click("#hint");
  await page.locator("tr", { hasText: "Keep 6 6" }).filter({ hasText: "248.39" }).waitFor();
  await look(page, "dice");
  await page.click("#hint-0");
  await page.locator("text=Roll (1 left)").waitFor();
  await page.click("#undo");
  await page.locator("text=Roll (2 left)").waitFor();
  assert.equal(await page.locator("[aria-pressed=true]").count(), 0);
});

void test("a rule file is played in its own order, and its labels stay text", async () => {
  const page = await open(360, { rules: "dice: odd: one", name: "Ada", seed: "42" });
  assert.deepEqual(
    (await labels(page)).map((label) => label.slice(0, 11)),
    // prettier-ignore
    ["<img src=x>", "Constructor", "Anything at", "1", "Upper Total", "Lower Total", "Grand Total", "Saved rolls"],
  );
  for (let turn = 0; turn < 4; turn++) {
    await page.locator(`#roll:enabled:has-text('${turn + 1} left')`).waitFor();
    assert.equal(
      await page.locator("tr:has-text('Saved rolls') td").first().innerText(),
      `${turn}`,
    );
    if (turn === 2) await look(page, "odd");
    // A second offer would make the click fail.
    await page.locator("td button").click();
  }
  await says(page, "Game over");
  assert.equal(await page.locator("img, b").count(), 0);
});

void test("Maxi Yatzy has a sixth die, and its estimates are marked", async () => {
  const page = await open(360, { rules: "dice: maxi_yatzy", name: "Ada", seed: "42" });
  assert.equal(await page.locator("td button").count(), 20);
  await page.keyboard.press("6");
  await page.locator("#die-6[aria-pressed=true]").waitFor();
  await page.click("#hint");
  await page.getByText("Estimated total").waitFor();
  await look(page, "maxi");
  await replay(page, [{ cmd: "new_game", rules: "maxi_yatzy" }, { cmd: "roll" }]);
  await page.getByText(/Player 1 [\d.]+ \(estimate\)/).waitFor();
});

void test("a log of real dice is stepped through, with or without its dice", async () => {
  const rows = ["first", "second"].map((name) => ({ name, pays: "all" as const }));
  const start: Command = {
    cmd: "new_game",
    dealer: "caller",
    rules: { name: "sums", rolls: 1, rows },
  };
  const byPoints: Command = { cmd: "score", row: "first", points: 20 };
  const page = await open(1100);
  await replay(page, [start, byPoints, { cmd: "roll", dice: [1, 2, 3, 4, 6] }]);
  await page.getByText("No dice entered").waitFor();
  assert.deepEqual(await labels(page), ["First", "Second", "Grand Total"]);
  await page.locator("#move").press("End");
  await page.getByText("Player 1 36.0").waitFor();
  await look(page, "real-dice");
  await replay(page, [start, byPoints]);
  await page.click("#Next");
  await page.getByText("Player 1 20").waitFor();
  assert.equal(await page.locator("#extra h2").innerText(), "Total");
});

for (const width of [1100, 360]) {
  void test(`a word is laid by clicks and keys, with a blank, at ${width} pixels`, async () => {
    const page = await open(width, { rules: "words: standard", name: "Ada", seed: "42" });
    await page.click(".rack >> text=B");
    await page.keyboard.type("anzai");
    await says(page, "+34 for banzai");
    await page.keyboard.press("Enter");
    await says(page, "heavier, across from C9, +76");
    await page.click("#hint");
    await page.locator("#hint-4").waitFor();
    assert.equal(await page.locator(".blank").count(), 1);
    await look(page, `words-${width}`);
  });
}

void test("a log is stepped through, with a chart", async () => {
  const page = await open(1100);
  await page.setInputFiles("#log", "../../fixtures/words/quirks.gcg");
  await says(page, "Line 1 is not JSON");
  await page.setInputFiles("#log", "../../fixtures/logs/format-1.jsonl");
  await says(page, "Move 0 of");
  await page.click("#Next");
  await says(page, "Move 1 of");
  await page.locator("#move").press("End");
  await says(page, "won by Ada");
  assert.equal(await page.locator("polyline").count(), 2);
  await page.locator("text=Ada 291.0").waitFor();
  await look(page, "replay");
});

void test("the fuller word list is the default, and a warning about it shows", async () => {
  const page = await open(1100, { rules: "words: polish", name: "Ada", seed: "42" });
  await page.getByText('the word list "english_full": its words are English').waitFor();
});
