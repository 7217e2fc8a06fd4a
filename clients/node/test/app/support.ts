// The built app in a real browser. CHROMIUM names it, and SCREENSHOTS a folder for pictures.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import type { AddressInfo } from "node:net";
import { type TestContext, after } from "node:test";
import { AxeBuilder } from "@axe-core/playwright";
import { type BrowserContextOptions, type Locator, type Page, chromium } from "playwright-core";
import { preview } from "vite";

export const SITE = "dist/site";
export const FIXTURES = "../../fixtures";
export const MARKUP = "<img src=x><i>";

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
});
const crashes: string[] = [];
after(async () => {
  await browser.close();
  assert.deepEqual(crashes, []);
});

/** A new visitor, whose computers do not pause. */
export async function visit(url: string, device: BrowserContextOptions = DESKTOP): Promise<Page> {
  const context = await browser.newContext({ reducedMotion: "reduce", ...device });
  context.setDefaultTimeout(60_000);
  context.on("weberror", (error) => crashes.push(error.error().stack ?? ""));
  await context.addInitScript(() => {
    // The page's last word on a rejection is a notice, which the tests look for.
    addEventListener("unhandledrejection", (event) => event.preventDefault());
    if (location.host) localStorage["croupier.pause"] ??= "0";
  });
  const page = await context.newPage();
  await page.goto(url);
  await says(page, "Ready to play offline");
  return page;
}

/** Loads the site once from under a sub-path, and then takes the server and the network away. */
async function visitOnce(device: BrowserContextOptions): Promise<Page> {
  const base = "/club/table/";
  const server = await preview({
    configFile: false,
    appType: "mpa",
    base,
    build: { outDir: SITE },
    preview: { host: "127.0.0.1", port: 0 },
  });
  const { port } = server.httpServer.address() as AddressInfo;
  const page = await visit(`http://127.0.0.1:${port}${base}`, device).finally(() => server.close());
  await page.context().setOffline(true);
  return page;
}

const pages = new Map<typeof DESKTOP, Page>();

/** The device's one page, at the first screen. It still has the games of earlier tests. */
export async function offline(device = DESKTOP): Promise<Page> {
  const page = pages.get(device) ?? (await visitOnce(device));
  pages.set(device, page);
  await page.setViewportSize(device.viewport);
  await page.emulateMedia({ colorScheme: "light" });
  await page.evaluate(() => {
    location.hash = "#/";
    document.querySelectorAll<HTMLElement>("[aria-label=Dismiss]").forEach((own) => own.click());
  });
  await page.locator("main.home").waitFor();
  return page;
}

/** Another tab, with an engine of its own, for as long as the test lasts. */
export async function offlineTab(test: TestContext, prepare?: () => void): Promise<Page> {
  const first = await offline();
  const page = await first.context().newPage();
  test.after(() => page.close());
  if (prepare) await page.addInitScript(prepare);
  await page.goto(first.url());
  await page.locator("main.home").waitFor();
  return page;
}

export const button = (page: Page, name: string | RegExp): Locator =>
  page.getByRole("button", { name, exact: true });

export const link = (page: Page, name: string | RegExp): Locator =>
  page.getByRole("link", { name }).first();

export const says = (page: Page, text: string | RegExp): Promise<void> =>
  page.getByText(text).first().waitFor();

export const shows = (page: Page, selector: string, text: string | RegExp): Promise<void> =>
  page.locator(selector, { hasText: text }).first().waitFor();

/** Waits for a notice, and dismisses it. */
export function notice(page: Page, text: string | RegExp): Promise<void> {
  return page.locator(".notice", { hasText: text }).getByLabel("Dismiss").click();
}

export interface Setup {
  rules?: string;
  /** Names, and after a `=` the level of a computer. */
  seats?: string[];
  seed?: string;
  challenges?: string;
  isReal?: boolean;
}

/** Starts from any screen. */
export async function newGame(page: Page, game: "dice" | "word", setup: Setup = {}): Promise<void> {
  const { seats = ["Ada", "Rob=easy"], seed, challenges = "off", isReal } = setup;
  const { rules = game === "dice" ? "Kiriki" : "Sakreble" } = setup;
  await goHome(page);
  await link(page, `New ${game} game`).click();
  await button(page, isReal ? /^Real/ : "On the screen").click();
  await page.getByLabel("Rule set").selectOption({ label: rules });
  const rows = page.locator(".seats li");
  while ((await rows.count()) < seats.length) await button(page, "Add a person").click();
  while ((await rows.count()) > seats.length) await rows.last().getByRole("button").click();
  for (const [place, seat] of seats.entries()) {
    const [, name = "", level = "person"] = /^(.*?)(?:=(\w+))?$/.exec(seat) ?? [];
    await rows.nth(place).locator("input").fill(name);
    await rows.nth(place).locator("select").selectOption(level);
  }
  await page.getByText("More choices").click();
  if (seed) await page.getByLabel("Seed").fill(seed);
  if (game === "word" && !isReal) await page.getByLabel("Challenges").selectOption(challenges);
  await button(page, "Start").click();
  await page.locator(".status").waitFor();
}

export async function goHome(page: Page): Promise<void> {
  if ((await page.locator("main.home").count()) === 0) await link(page, /^Home$/).click();
  await page.locator("main.home").waitFor();
}

export type Upload = string | { name: string; content: string | Buffer };

export async function upload(page: Page, opener: string, file: Upload): Promise<void> {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, opener).click(),
  ]);
  await chooser.setFiles(
    typeof file === "string"
      ? file
      : { name: file.name, mimeType: "text/plain", buffer: Buffer.from(file.content) },
  );
}

export async function fromMenu(page: Page, item: string): Promise<void> {
  await button(page, "Menu").click();
  await button(page, item).click();
}

export async function saved(page: Page, format: "a log" | "GCG"): Promise<string> {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    fromMenu(page, `Save as ${format}`),
  ]);
  return readFile(await download.path(), "utf8");
}

export const moveCount = (page: Page): Promise<number> => page.locator(".moves li").count();

/** Makes a move, and waits until it is listed and a person is to move, or the game is over. */
export async function turn(page: Page, move: () => Promise<unknown>): Promise<void> {
  const before = await moveCount(page);
  await move();
  await page.locator(".moves li").nth(before).waitFor();
  await page.locator(".status strong", { hasNotText: "is thinking" }).waitFor();
}

export const isOver = (page: Page): Promise<boolean> => page.locator(".result").isVisible();

/** Holds the screen to fit its width, to keep markup as text, and to have no serious axe finding. */
export async function look(page: Page, name: string): Promise<void> {
  const { width = 0 } = page.viewportSize() ?? {};
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}-${width}.png` });
  assert.ok(
    (await page.evaluate(() => document.documentElement.scrollWidth)) <= width,
    `${name} is too wide`,
  );
  assert.equal(await page.locator("img[src=x], i").count(), 0);
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .analyze();
  const serious = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    );
  assert.deepEqual(serious.slice(0, 3), [], name);
}
