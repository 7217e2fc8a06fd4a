// The page's one engine, in a worker. If it ends, the next command starts another.

import {
  type AnyCommand,
  Engine,
  type Game,
  type Games,
  type Kind,
  type Reply,
} from "croupier/wasm";
import { messageOf, notify, sentence } from "./notices";
import { type OwnFile, bytesOf, files, gameOf } from "./store/files";

/** Phones end a page that takes much more. A hint that does not fit gives an estimate. */
const MEMORY_MIB = matchMedia("(pointer: coarse)").matches ? 384 : 1024;

interface Running {
  engine: Engine;
  /** What it offers without anybody's files. */
  builtIn: Games;
  added: Map<string, Promise<void>>;
}

let running: Promise<Running> | undefined;
let tables = 0;

export const newEngine = (): Promise<Engine> =>
  Engine.create({ worker: true, memoryMiB: MEMORY_MIB });

export const newTable = (): string => `table-${++tables}`;

function start(): Promise<Running> {
  running ??= newEngine()
    .then(async (engine) => {
      const { games } = await engine.send({ cmd: "hello" });
      return { engine, builtIn: games, added: new Map() };
    })
    .catch((error) => {
      running = undefined;
      throw error;
    });
  return running;
}

export async function builtIn(): Promise<Games> {
  return (await start()).builtIn;
}

export async function withEngine<T>(use: (engine: Engine) => Promise<T>): Promise<T> {
  const own = start();
  const { engine } = await own;
  try {
    return await use(engine);
  } catch (error) {
    if (running === own && messageOf(error).startsWith("the engine ended")) {
      running = undefined;
      void engine.close();
    }
    throw error;
  }
}

/** Shows any warning that the reply has. */
export async function send<K extends Kind>(command: AnyCommand & { cmd: K }): Promise<Reply<K>> {
  const reply = await sendQuietly<K>(command);
  const { warning } = reply as { warning?: string };
  if (warning) notify({ kind: "warning", text: sentence(warning) });
  return reply;
}

export function sendQuietly<K extends Kind>(command: AnyCommand & { cmd: K }): Promise<Reply<K>> {
  return withEngine((engine) => engine.send<K>(command));
}

export function closeTable(table: string): void {
  // It is refused only if the table is gone already.
  sendQuietly({ cmd: "close", table }).catch(() => undefined);
}

/** Gives the engine the user's files for one game, so that dice never wait for a word list. */
export async function prepare(game: Game): Promise<void> {
  const { engine, added } = await start();
  const add = async (file: OwnFile): Promise<void> => {
    try {
      await engine.addFile(file.kind, file.name, await bytesOf(file));
    } catch (error) {
      notify({ kind: "warning", text: `One of your files was left out: ${messageOf(error)}` });
    }
  };
  for (const file of files.value.filter(({ kind }) => gameOf(kind) === game)) {
    const key = `${file.key} ${file.stamp}`;
    if (!added.has(key)) added.set(key, add(file));
    await added.get(key);
  }
}
