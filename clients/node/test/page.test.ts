// The page, in a real browser. CHROMIUM names it, and SCREENSHOTS a folder for pictures.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { type Page, chromium } from "playwright-core";
import { serve } from "../src/server/server.js";
import { useOwnHome } from "./support.js";

useOwnHome();
const { origin, close } = await serve(0);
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
