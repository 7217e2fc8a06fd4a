// The packed tarball, installed outside the checkout as a user would.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { build } from "vite";
import { launch, serveFolder } from "./support.js";

const project = mkdtempSync(join(tmpdir(), "croupier-"));
after(() => rmSync(project, { recursive: true }));

const npm = (cwd: string, ...flags: string[]): string =>
  execFileSync("npm", [...flags, "--silent"], { cwd, encoding: "utf8" }).trim();
// It is built already, and other tests are reading those files.
const tarball = npm(".", "pack", "--ignore-scripts", "--pack-destination", project);
writeFileSync(join(project, "package.json"), '{"type":"module"}');
npm(project, "install", "--offline", "--no-audit", tarball);

/** The manual's first example, which plays both games. */
const example = /```js\n(.*?)```/s.exec(readFileSync("../../docs/wasm.md", "utf8"))?.[1] ?? "";
const PRINTED = /^dice \d+,\d+\nwords \d+,\d+\n$/;

void test("it plays in Node with nothing on the PATH", () => {
  writeFileSync(join(project, "play.js"), example);
  const options = { cwd: project, env: { PATH: "" }, encoding: "utf8" } as const;
  assert.match(execFileSync(process.execPath, ["play.js"], options), PRINTED);
});

void test("it plays in a worker of a page that Vite has bundled", async (context) => {
  assert.ok(example.includes("create()"));
  const script = example.replace("create()", "create({ worker: true })");
  writeFileSync(join(project, "page.js"), `${script}document.body.textContent = "over";`);
  writeFileSync(join(project, "index.html"), '<script type="module" src="page.js"></script>');
  await build({ root: project, logLevel: "warn" });

  const [site, browser] = await Promise.all([serveFolder(join(project, "dist")), launch()]);
  context.after(() => browser.close().finally(site.close));
  const page = await browser.newPage();
  let printed = "";
  page.on("console", (line) => (printed += line.type() === "log" ? `${line.text()}\n` : ""));
  await page.goto(`${site.origin}/index.html`);
  await page.getByText("over").waitFor({ timeout: 120_000 });
  assert.match(printed, PRINTED);
});
