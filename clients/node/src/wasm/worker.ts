// The Web Worker behind `Remote`. It imports only from this folder, so a copy of that works.

import { type Backend, Runner, type Setup } from "./runner.js";

export type Call =
  | ["start", Setup]
  | { [Name in keyof Backend]: [Name, ...Parameters<Backend[Name]>] }[keyof Backend];

export type Outcome = { id: number } & ({ value: unknown } | { error: Error });

let runner: Runner;

async function carryOut(call: Call): Promise<unknown> {
  switch (call[0]) {
    case "start":
      runner = await Runner.start(call[1]);
      return;
    case "answer":
      return runner.answer(call[1]);
    case "addFile":
      return runner.addFile(call[1], call[2], call[3]);
    case "close":
      return runner.close();
  }
}

addEventListener("message", ({ data: { id, call } }: MessageEvent<{ id: number; call: Call }>) => {
  const tell = (outcome: Outcome): void => postMessage(outcome);
  carryOut(call).then(
    (value) => tell({ id, value }),
    // Not every cause can be sent to another thread.
    ({ message }: Error) => tell({ id, error: new Error(message) }),
  );
});
