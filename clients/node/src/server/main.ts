// Starts the browser table. PORT picks its port, and any arguments are flags for the engine.

import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Engine } from "../engine.js";
import { type Table, serve } from "./server.js";

/** A browser keeps games by address, so the port must not change from one start to the next. */
const USUAL_PORT = 27687;

const flags = process.argv.slice(2);
const folder = fileURLToPath(new URL("../../site", import.meta.url));
const site = existsSync(`${folder}/index.html`) ? folder : undefined;

async function listen(): Promise<Table> {
  if (process.env.PORT !== undefined) return serve(Number(process.env.PORT), flags, site);
  return serve(USUAL_PORT, flags, site).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "EADDRINUSE") throw error;
    console.error(`Port ${USUAL_PORT} is taken. Games saved there do not show at another.`);
    return serve(0, flags, site);
  });
}

try {
  // A missing binary or a bad flag should show here, not in the browser.
  const trial = new Engine(flags);
  await trial.send({ cmd: "quit" });
  if (!site) console.error("The app is not built, so this is the classic table. See docs/app.md.");
  const { origin } = await listen();
  console.log(`The table is at ${origin}/ until you press Ctrl-C.`);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
