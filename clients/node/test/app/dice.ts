import assert from "node:assert/strict";
import { test } from "node:test";
import {
  FIXTURES,
  MARKUP,
  PHONE,
  button,
  goHome,
  isOver,
  link,
  look,
  newGame,
  notice,
  saved,
  says,
  shows,
  turn,
  upload,
  offline,
} from "./support.js";

void test("a whole dice game by mouse ends in the high scores, under each person's name", async () => {
  const page = await offline();
  await look(page, "home");
  await newGame(page, "dice", { rules: "Yahtzee, no joker", seats: ["", MARKUP, "=medium"] });
  await button(page, /^Die 2/).click();
  await button(page, "Roll (2 left)").click();
  await button(page, "Roll (1 left)").waitFor();
  assert.equal(await page.getByRole("button", { pressed: true }).count(), 1);
  await look(page, "dice");
  let turns = 0;
  for (; !(await isOver(page)); turns++)
    await turn(page, () =>
      button(page, /^Score/)
        .last()
        .click(),
    );
  assert.equal(turns, 26);

  await page.getByLabel("the name for Player 1").pressSequentially("Ada");
  await page.getByLabel(`the name for ${MARKUP}`).pressSequentially("<i>Ben");
  await look(page, "dice-over");
  await button(page, "Save the names").click();
  await link(page, /in the high scores/).click();
  await says(page, /^\d\. Ada$/);
  await says(page, /^\d\. <i>Ben$/);
  assert.equal(await page.locator("tbody tr").count(), 2);
  await look(page, "scores");
  await page.reload();
  await says(page, /^\d\. Ada$/);
});

void test("a whole dice game by touch, on a phone in the dark, with hints", async () => {
  const page = await offline(PHONE);
  await page.emulateMedia({ colorScheme: "dark" });
  await link(page, "New dice game").tap();
  await page.getByLabel("Rule set").selectOption("kiriki");
  await look(page, "new-dice");
  await button(page, "Read the rules").tap();
  await says(page, "50 more for each later one");
  await look(page, "dice-rules");
  await button(page, "Close").tap();
  await newGame(page, "dice", { seed: "42" });

  await button(page, "Hint").tap();
  await shows(page, ".options [aria-pressed=true]", /Keep 6 6.*expect 248\.4/);
  const kept = page.locator(".die-button[aria-pressed=true]");
  await kept.nth(1).waitFor();
  assert.deepEqual(await kept.evaluateAll((dice) => dice.map((die) => die.ariaLabel)), [
    "Die 1: 6",
    "Die 5: 6",
  ]);
  await look(page, "dice-hint");
  await button(page, "Roll (2 left)").tap();
  await says(page, "The dice show 6, 2, 1, 3, 6.");
  await button(page, "Undo").tap();
  await button(page, "Roll (2 left)").waitFor();
  await button(page, "Redo").tap();
  await button(page, "Roll (1 left)").waitFor();
  while (!(await isOver(page))) {
    await button(page, /^Die 1/).tap();
    await turn(page, () =>
      button(page, /^Score/)
        .first()
        .tap(),
    );
  }
  await says(page, "Every card is full");
  assert.match(await saved(page, "a log"), /"type":"end"/);
  await goHome(page);
  await link(page, /Kiriki.*Go over/).waitFor();
  await look(page, "home");
});

void test("keys alone start and play a game, which answers during the slowest hint", async () => {
  const page = await offline();
  const { keyboard } = page;
  const pick = async (name: RegExp): Promise<void> => {
    const target = button(page, name).or(link(page, name)).first();
    await target.waitFor();
    for (let tabs = 0; !(await target.evaluate((own) => own === document.activeElement)); tabs++) {
      assert.ok(tabs < 80, `Tab does not reach ${name}`);
      await keyboard.press("Tab");
    }
    await keyboard.press("Enter");
  };
  await pick(/New dice game/);
  await pick(/^Start$/);
  await pick(/^Hint$/);
  await pick(/^Take help$/);
  await shows(page, ".coach", "expect");

  // A target from an empty card takes far longer than all that follows.
  await pick(/^To reach$/);
  await shows(page, ".coach[aria-busy=true]", "to reach 250");
  await keyboard.press("3");
  await page.locator(".die-button:nth-child(3)[aria-pressed=true]").waitFor();
  await page.waitForFunction(() => document.querySelector("progress")?.value);
  assert.ok(await button(page, "Good enough").isVisible());
  await keyboard.press("r");
  await button(page, "Roll (1 left)").waitFor();
  await page.locator(".coach").waitFor({ state: "detached" });
  await turn(page, () => pick(/^Score \d+ in Chance$/));
  await shows(page, ".moves", "Chance");
});

void test("real dice get a score sheet with a coach, and a joker's 100 shows", async () => {
  const page = await offline(PHONE);
  await newGame(page, "dice", { rules: "Yahtzee", seats: ["Ada"], isReal: true });
  for (const face of "33356") await button(page, `Enter a ${face}`).tap();
  await shows(page, ".options [aria-pressed=true]", "Keep 3 3 3");
  await look(page, "real-dice");
  await button(page, /^Keep 3 3 3 best/).tap();
  await says(page, "enter 2 new dice");
  for (const face of "33") await button(page, `Enter a ${face}`).tap();
  await turn(page, () => button(page, "Score 50 in Yahtzee").tap());
  await page.keyboard.type("44444");
  await turn(page, () => button(page, "Score 20 in 4s").tap());
  await shows(page, ".status", "120 points (100 extra for the joker)");

  const enterPoints = async (points: string): Promise<void> => {
    await button(page, "Enter points for 6s").tap();
    await page.getByLabel("Points", { exact: true }).fill(points);
    await button(page, "Write it").tap();
  };
  await enterPoints("7");
  await notice(page, /7/);
  await turn(page, () => enterPoints("18"));
  await shows(page, ".card thead", "188");
});

void test("house rules come from a file, and six seats fit a phone", async () => {
  const page = await offline(PHONE);
  await page.setViewportSize({ width: 360, height: 740 });
  await link(page, "Your files").tap();
  await upload(page, "Add house rules", { name: "bad.json", content: '{"name":"x","rols":4}' });
  await notice(page, /bad.json was not added.*did you mean "rolls"/);
  await upload(page, "Add house rules", `${FIXTURES}/clients/odd-rules.json`);
  await says(page, "odd: one");
  await look(page, "files");
  await page.reload();
  await says(page, "odd: one");
  await newGame(page, "dice", { rules: "odd: one", seats: ["Ada", "=greedy"], seed: "42" });
  await says(page, "<img src=x> & <b>pair");
  await look(page, "odd");
  // A second offer would make the tap fail.
  while (!(await isOver(page))) await turn(page, () => button(page, /^Score/).tap());

  const seats = ["Ada", "Grandmother Wilhelmina", "=random", "Cy", "=easy", "Di"];
  await newGame(page, "dice", { rules: "Maxi Yatzy", seats, seed: "42" });
  assert.equal(await button(page, /^Score/).count(), 20);
  await button(page, /^Die 6/).tap();
  await button(page, "Hint").tap();
  await shows(page, ".coach[aria-busy=false]", "expect about");
  await look(page, "maxi");
});
