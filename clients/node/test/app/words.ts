import assert from "node:assert/strict";
import { test } from "node:test";
import type { Locator, Page } from "playwright-core";
import {
  MARKUP,
  PHONE,
  button,
  fromMenu,
  goHome,
  isOver,
  link,
  look,
  moveCount,
  newGame,
  notice,
  saved,
  says,
  shows,
  turn,
  upload,
  offline,
} from "./support.js";

const square = (page: Page, name: string): Locator => page.locator(`#square-${name}`);
const tile = (page: Page, letter: string): Locator =>
  page
    .locator(".rack")
    .last()
    .getByRole("button", { name: new RegExp(`^${letter}(,|$)`) })
    .first();

/** Plays the hints to the end, each by the button that its move needs. */
async function playHints(page: Page, how: "click" | "tap"): Promise<void> {
  const press = (name: string | RegExp): Promise<void> => button(page, name)[how]();
  while (!(await isOver(page))) {
    await press("Hint");
    const best = await page.locator(".options [aria-pressed=true] b").innerText();
    if (best.startsWith("Exchange")) await press("Exchange");
    const name =
      best === "Pass" ? best : best.startsWith("Exchange") ? /^Exchange \d/ : /^Play for/;
    await turn(page, () => press(name));
  }
}

void test("a whole word game by keys and mouse ends with its reason and each rack", async () => {
  const page = await offline();
  await newGame(page, "word", { seats: ["Ada", `${MARKUP}=greedy`], seed: "42" });
  await page.keyboard.type("banzai");
  await shows(page, ".preview", "BANZAI 34");
  await turn(page, () => page.keyboard.press("Enter"));
  await shows(page, ".status", "9C HEAVIER, 76 points (50 for all tiles)");
  assert.equal(await square(page, "M8").getAttribute("aria-label"), "M8, I, a blank");
  assert.equal(await page.locator(".tile.last").count(), 7);
  await says(page, "80, with 73 in the bag");

  await button(page, "Hint").click();
  await shows(page, ".options [aria-pressed=true]", /\d+ points, keeps/);
  await page.locator(".square.fresh").first().waitFor();
  const words = (await page.locator(".options b").allInnerTexts()).map(
    (text) => text.split(" ")[1],
  );
  assert.equal(new Set(words).size, 5);
  await look(page, "words");
  await button(page, "Recall").click();
  await tile(page, "J").dragTo(square(page, "A1"));
  await shows(page, ".preview.wrong", "two letters or more");
  await square(page, "A1").dragTo(page.locator(".slot").last());
  await page.locator(".slot:last-child", { hasText: "J" }).waitFor();

  await playHints(page, "click");
  await says(page, "A player laid their last tile");
  await shows(page, ".result td", /^\S+ −\d+$/);
  await shows(page, ".result td", /\+\d+$/);
  await look(page, "words-over");
  assert.match(await saved(page, "GCG"), /^>Ada: \S+ 8H BANZAi \+34 34$/m);
});

void test("a whole word game by touch on a phone, with a blank and an exchange", async () => {
  const page = await offline(PHONE);
  await newGame(page, "word", { seed: "42" });
  await square(page, "H8").tap();
  await square(page, "H8").tap();
  for (const letter of ["B", "A", "N", "Z", "A", "Blank"]) await tile(page, letter).tap();
  await says(page, "Which letter is the blank?");
  await look(page, "blank");
  await button(page, "I").tap();
  await turn(page, () => button(page, "Play for 34 points").tap());
  await shows(page, ".moves", "H8 BANZAi");

  await button(page, "Exchange").tap();
  await tile(page, "J").tap();
  await tile(page, "I").tap();
  await look(page, "exchange");
  await turn(page, () => button(page, "Exchange 2 tiles").tap());
  await page.emulateMedia({ colorScheme: "dark" });
  await button(page, "Hint").tap();
  await page.locator(".options [aria-pressed=true]").waitFor();
  await look(page, "words");
  await playHints(page, "tap");
  await look(page, "words-over");
});

void test("people who share a screen uncover their racks, and may challenge", async () => {
  const page = await offline();
  await newGame(page, "word", { seats: ["Ada", "Ben"], seed: "42", challenges: "single" });
  assert.equal(await page.locator(".rack, .unseen-tiles").count(), 0);
  await button(page, "Show the tiles of Ada").click();
  await page.locator(".rack").waitFor();
  await page.keyboard.type("ztb");
  await turn(page, () => page.keyboard.press("Enter"));
  await button(page, "Show the tiles of Ben").click();
  await turn(page, () => button(page, "Challenge").click());
  await shows(page, ".status", "comes off (ZTB not in the word list)");
  await turn(page, () => button(page, "Pass").dblclick());
  await button(page, "Show the tiles of Ada").waitFor();
  assert.equal(await moveCount(page), 3);

  await fromMenu(page, "Check a word");
  await page.getByLabel("One word or several").fill("qi zv");
  await page.keyboard.press("Enter");
  await says(page, "QI is in the word list. ZV is not");
  await page.keyboard.press("Escape");
  await button(page, "Rules").click();
  await says(page, "A wrong challenge costs nothing");
  await look(page, "word-rules");
});

void test("real tiles get a score sheet with a coach", async () => {
  const page = await offline(PHONE);
  await newGame(page, "word", { seats: ["Ada", "Bo"], isReal: true });
  await square(page, "H8").tap();
  for (const letter of "QUIEZ") await button(page, letter).tap();
  await button(page, /^Play for/).waitFor();
  await look(page, "real-tiles");
  await turn(page, () => button(page, "Play for 66 points").tap());
  await button(page, "Challenge").tap();
  await says(page, "QUIEZ is not in the word list");
  await turn(page, () => button(page, "It comes off").tap());

  await button(page, "Rack").tap();
  await says(page, "The rack of Bo");
  await page.keyboard.type("aeinrt?");
  await look(page, "real-rack");
  await button(page, "Set the rack").tap();
  await button(page, /points, keeps nothing best/).tap();
  await turn(page, () => button(page, /^Play for/).tap());
  await shows(page, ".status", "50 for all tiles");
  await button(page, "Exchange").tap();
  await turn(page, () => button(page, "3 tiles").tap());
  await shows(page, ".status", "Ada: Exchange 3 tiles");
});

void test("a word list and a config come from the user's files, and a warning shows", async () => {
  const page = await offline();
  await newGame(page, "word", { rules: "Sakreble in Polish" });
  await notice(page, "its words are English");

  await goHome(page);
  await link(page, "New word game").click();
  const config = `<Sakreble-config>
    <Alphabet number-of-blanks="0"><Letter name="ch" count="30" value="5" show="CH"/></Alphabet>
    <Gameboard><FieldRegion left="2" top="2" width="6" height="6" type="empty-field"/></Gameboard>
  </Sakreble-config>`;
  await upload(page, "Add a config from a file", { name: "tiny.xml", content: "<Sakreble-config" });
  await notice(page, "tiny.xml was not added");
  await upload(page, "Add a config from a file", { name: "tiny.xml", content: config });
  await page.locator("option:checked", { hasText: "tiny" }).waitFor({ state: "attached" });
  await upload(page, "Add a word list from a file", { name: "sums.txt", content: "123\n456\n" });
  await notice(page, "sums.txt was not added");
  await upload(page, "Add a word list from a file", { name: "ours.txt", content: "chchch\n" });
  await page.locator("option:checked", { hasText: "ours" }).waitFor({ state: "attached" });
  await look(page, "new-words");
  await button(page, "Start").click();
  await button(page, "Hint").click();
  await button(page, "Take help").click();
  await button(page, /CHCHCH 15 points/).click();
  await turn(page, () => button(page, "Play for 15 points").click());
  await page.reload();
  await shows(page, ".moves", "CHCHCH");
  assert.equal(await page.getByRole("gridcell").count(), 36);
});
