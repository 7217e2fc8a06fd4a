// Nothing is lost, and nothing happens twice.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { serve } from "../../src/server/server.js";
import { ODD_RULES, useOwnHome } from "../support.js";
import {
  FIXTURES,
  SITE,
  button,
  goHome,
  link,
  newGame,
  notice,
  saved,
  says,
  shows,
  turn,
  upload,
  visit,
  offlineTab,
} from "./support.js";

useOwnHome();

const table = (page: Page): Promise<string[]> =>
  page.locator(".card, .tray [role=status], .actions").allTextContents();

void test("a double click rolls once, and the game outlasts a reload and its tab", async (t) => {
  const page = await offlineTab(t);

  await newGame(page, "dice", { seed: "42" });
  await turn(page, () => button(page, /in Chance$/).dblclick());
  await button(page, "Roll (2 left)").dblclick({ delay: 200 });
  await button(page, "Roll (1 left)").click({ trial: true });
  const before = await table(page);
  await page.reload();
  await button(page, "Roll (1 left)").waitFor();
  assert.deepEqual(await table(page), before);

  await page.close();
  const later = await offlineTab(t);
  await link(later, "Continue").click();
  await button(later, "Roll (1 left)").waitFor();
  assert.deepEqual(await table(later), before);
});

void test("two tabs follow one game, and each keeps its own of two", async (t) => {
  const page = await offlineTab(t);
  await newGame(page, "dice", { seats: ["Ada"], seed: "42" });
  const other = await offlineTab(t);
  // A tab that the browser has put to sleep hears nothing of the others.
  const deaf = await offlineTab(t, () => {
    Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} });
  });
  for (const tab of [other, deaf]) {
    await tab.goto(page.url());
    await says(tab, "Turn 1");
  }
  await turn(page, () => button(page, /in Chance$/).click());
  await says(other, "Turn 2");
  await button(deaf, /in 1s$/).click();
  await notice(deaf, "Another tab moved first");
  assert.deepEqual(await table(deaf), await table(page));

  await newGame(other, "dice", { rules: "Yacht", seats: ["Ben"] });
  await turn(page, () => button(page, /in 2s$/).click());
  await Promise.all([page.reload(), other.reload()]);
  await shows(page, ".card thead", /Turn 3.*Ada/);
  await shows(other, ".card thead", /Turn 1.*Ben/);
});

void test("a full storage says so, and the game is saved once there is room", async (t) => {
  const page = await offlineTab(t);
  await newGame(page, "dice", { seats: ["Ada"], seed: "42" });
  await page.evaluate(() => {
    const put = Object.getOwnPropertyDescriptor(IDBObjectStore.prototype, "put") ?? {};
    addEventListener("room", () => Object.defineProperty(IDBObjectStore.prototype, "put", put));
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await turn(page, () => button(page, /in Chance$/).click());
  await says(page, "storage is full");
  assert.match(await saved(page, "a log"), /"row":"chance"/);
  await page.evaluate(() => dispatchEvent(new Event("room")));
  await turn(page, () => button(page, /in Full House$/).click());
  assert.equal(await page.locator(".notice").count(), 0);
  await page.reload();
  await says(page, "Turn 3");
});

void test("a game outlasts its engine", async (t) => {
  const page = await offlineTab(t);
  await page.evaluate(() => {
    window.Worker = class extends Worker {
      constructor(...given: ConstructorParameters<typeof Worker>) {
        super(...given);
        const crash = () => this.dispatchEvent(new ErrorEvent("error", { message: "no memory" }));
        addEventListener("crash", crash, { once: true });
      }
    };
  });
  await newGame(page, "dice", { seats: ["Ada"], seed: "42" });
  await turn(page, () => button(page, /in Chance$/).click());
  await page.evaluate(() => dispatchEvent(new Event("crash")));
  await button(page, /in 1s$/).click();
  await notice(page, "the game is safe");
  await turn(page, () => button(page, /in 6s$/).click());
  await says(page, "Turn 3");
});

void test("the server's flags reach the app, which writes one log for each game", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "croupier-"));
  const [logs, list] = [join(folder, "logs"), join(folder, "words.txt")];
  writeFileSync(list, "Zab\n");
  const flags = [
    "--log-dir",
    logs,
    `--rules-file=${ODD_RULES}`,
    "--directory-path",
    `mine=${list}`,
    "--with-big-letters",
  ];
  const server = await serve(0, flags, SITE);
  t.after(() => server.close().finally(() => rmSync(folder, { recursive: true })));
  const page = await visit(server.origin);
  t.after(() => page.context().close());
  const logged = (text: string) =>
    page.waitForResponse(
      (reply) => reply.ok() && Boolean(reply.request().postData()?.includes(text)),
    );

  await newGame(page, "dice", { rules: "odd: one", seats: ["Ada"] });
  await Promise.all([logged('"type":"move"'), button(page, /^Score/).click()]);
  await page.reload();
  await says(page, "Turn 2");
  await goHome(page);
  await upload(page, "Open a log or GCG", `${FIXTURES}/logs/dice-yacht.jsonl`);
  await button(page, "Next move").click();
  const [name = "", ...others] = readdirSync(logs);
  assert.deepEqual(others, []);
  assert.match(name, /^000001-\w+\.jsonl$/);
  execFileSync(process.env.CROUPIER_BINARY ?? "croupier", ["replay", join(logs, name)]);
  assert.match(readFileSync(join(logs, name), "utf8"), /"cmd":"score"/);

  await newGame(page, "word", { seed: "42" });
  await server.close();
  await page.keyboard.type("zab");
  await turn(page, () => button(page, "Play for 28 points").click());
  await page.reload();
  await shows(page, ".moves", "8H ZAB");
  assert.equal(await page.locator(".notice").count(), 0);
});

void test("the server gives out nothing beside the site", async (t) => {
  const { origin, close } = await serve(0, [], SITE);
  t.after(close);
  const status = async (path: string, body?: string): Promise<number> =>
    (await fetch(origin + path, { method: body ? "POST" : "GET", body, headers: { origin } }))
      .status;
  for (const path of ["/", "/classic", "/style.css", "/sw.js"])
    assert.equal(await status(path), 200);
  for (const path of ["/assets/..%2f..%2f..%2fpackage.json", "/assets", "/files/0"]) {
    assert.equal(await status(path), 404);
  }
  assert.equal(await status("/logs/0123456789ab", "{}"), 404);
});
