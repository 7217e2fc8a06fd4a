import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { Page } from "playwright-core";
import {
  FIXTURES,
  MARKUP,
  PHONE,
  type Upload,
  button,
  goHome,
  link,
  look,
  moveCount,
  newGame,
  notice,
  says,
  shows,
  upload,
  offline,
} from "./support.js";

const open = (page: Page, file: Upload): Promise<void> => upload(page, "Open a log or GCG", file);

async function judged(page: Page): Promise<void> {
  await says(page, "In all");
  await page.locator("progress").waitFor({ state: "detached" });
}

void test("a log with undos shows what stood, with losses, luck and a chart in step", async () => {
  const page = await offline();
  const path = `${FIXTURES}/logs/format-1.jsonl`;
  const lines = readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line) as { type: string; moves?: number });
  const stood = lines.reduce(
    (sum, { type, moves = 0 }) => sum + Number(type === "move") - moves,
    0,
  );
  await open(page, path);
  await says(page, `Move 1 of ${stood}`);
  await judged(page);
  assert.equal(await moveCount(page), stood);
  await shows(page, ".options", "Kiriki 50 points");
  await says(page, /Luck of this roll: \+\d/);

  const totals = (selector: string): Promise<string[]> => page.locator(selector).allInnerTexts();
  for (let move = 2; move <= stood; move++) {
    await page.keyboard.press("ArrowRight");
    await says(page, `Move ${move} of`);
    assert.deepEqual(
      await totals(".chart:first-child figcaption b"),
      await totals(".card thead b"),
    );
  }
  await page.keyboard.press("End");
  await shows(page, ".dock", "Ada wins");
  await shows(page, ".chart figcaption", /Chance to win.*Ada 100%/);

  await page.locator(".move:has(.loss.slip, .loss.mistake)").first().click();
  await shows(page, ".judgement", /it cost [\d.]+ points/);
  const inPlace = (): Promise<string> =>
    page.locator(".card, .tray").evaluateAll((parts) => parts.map((part) => part.innerHTML).join());
  const played = await inPlace();
  await button(page, /^Better/).click();
  await shows(page, ".options [aria-pressed=true]", "Better");
  assert.notEqual(await inPlace(), played);
  await look(page, "review-dice");
  await button(page, "By chance to win").click();
  await shows(page, ".figures td", /%$/);

  const before = await totals(".card thead b");
  await button(page, "Play on from here").click();
  await page.getByLabel("Who plays seat 2").selectOption("person");
  await button(page, "Play on").click();
  await shows(page, ".status", "to play");
  assert.deepEqual(await totals(".card thead b"), before);
});

void test("a GCG record that is cut off is gone over on a phone, and played on", async () => {
  const page = await offline(PHONE);
  const record = `#player1 ana ${MARKUP}\n#player2 bo\n#title <i>Final\n>ana: AEINRT? 8G RAN +6 6\n#note ${MARKUP} too timid\n>bo: DEGIOXZ H7 Z.G +13 13\n>ana: EIT?LOS 10`;
  await open(page, { name: "cut.gcg", content: record });
  await notice(page, "cut off");
  await judged(page);
  await says(page, "Move 1 of 2");
  await shows(page, "blockquote", `${MARKUP} too timid`);
  await shows(page, ".judgement", "A mistake");
  assert.equal(await page.locator(".square.fresh").count(), 3);
  await button(page, /^Better/).tap();
  await page.locator(".square.fresh").nth(6).waitFor();
  await says(page, /Chance to win after it: [\d.]+%/);
  await look(page, "review-words");

  await button(page, "Next move").tap();
  await button(page, "Play on from here").tap();
  await page.getByLabel("Who plays seat 1").selectOption("greedy");
  await look(page, "play-on");
  await button(page, "Play on").tap();
  await shows(page, ".status", "bo to play");
  await button(page, "Z, 10 points").waitFor();
});

void test("a game waits while files are opened, be they wrong, huge or cut off", async () => {
  const page = await offline();
  await newGame(page, "dice", { seed: "42" });
  await button(page, "Roll (2 left)").click();
  await button(page, "Roll (1 left)").waitFor();
  const log = readFileSync(`${FIXTURES}/logs/dice-yacht.jsonl`, "utf8");
  const wrong: [string | Buffer, RegExp][] = [
    ["", /it is empty/],
    [Buffer.alloc(5 << 20, "x"), /it has 5 MiB/],
    [readFileSync("../../docs/table.png"), /it is not text/],
    ["Dear diary,\n", /neither a log nor a GCG record/],
    [log.replace(/"points":\d+,"bonus"/, '"points":999,"bonus"'), /found 999/],
  ];
  for (const [content, message] of wrong) {
    await button(page, "Menu").click();
    await open(page, { name: "wrong", content });
    await notice(page, message);
    assert.ok(await button(page, "Roll (1 left)").isVisible());
  }
  await button(page, "Menu").click();
  await open(page, {
    name: "cut.jsonl",
    content: Buffer.from(`\ufeff${log.slice(0, 2980)}`, "utf16le"),
  });
  await notice(page, "cut off");
  await says(page, "Move 1 of");
  await link(page, "Back to your game").click();
  await button(page, "Roll (1 left)").waitFor();

  await goHome(page);
  await open(page, `${FIXTURES}/words/quirks.gcg`);
  await shows(page, ".options", "8D RETAINs 64 points");
  const desk = await page.locator(".dock").elementHandle();
  await page.getByLabel("Judged by the word list").selectOption("english");
  await page.waitForFunction((old) => !old?.isConnected, desk);
  await says(page, "In all");
  assert.equal(await page.getByLabel("Judged by the word list").inputValue(), "english");
  await look(page, "review-words");
});
