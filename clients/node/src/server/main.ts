// Starts the browser table. PORT picks its port, and any arguments are flags for the engine.

import { Engine } from "../engine.js";
import { serve } from "./server.js";

const flags = process.argv.slice(2);
try {
  // A missing binary or a bad flag should show here, not in the browser.
  const trial = new Engine(flags);
  await trial.send({ cmd: "quit" });
  const { origin } = await serve(Number(process.env.PORT ?? 0), flags);
  console.log(`The table is at ${origin}/ until you press Ctrl-C.`);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
