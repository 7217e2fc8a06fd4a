// This page's way to its own engine.

import { type Command, type Kind, type Reply, decode, encode } from "../protocol.js";

async function post(path: string, body = ""): Promise<string> {
  const response = await fetch(path, { method: "POST", body }).catch(() =>
    Promise.reject(new Error("the server is gone")),
  );
  const text = await response.text();
  if (!response.ok) throw new Error(text);
  return text;
}

const page = post("/open");
void page.then((id) => addEventListener("pagehide", () => navigator.sendBeacon(`/close/${id}`)));

export async function send<K extends Kind>(command: Command & { cmd: K }): Promise<Reply<K>> {
  return decode<K>(await post(`/send/${await page}`, encode(command)));
}
