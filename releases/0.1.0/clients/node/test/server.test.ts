import assert from "node:assert/strict";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { after, test } from "node:test";
import { serve } from "../src/server/server.js";
import { useOwnHome } from "./support.js";

useOwnHome();
const { origin, close } = await serve(0);
after(close);

function ask(
  path: string,
  body?: string,
  headers: Record<string, string> = { origin },
): Promise<[number | undefined, string]> {
  return new Promise((resolve, reject) => {
    const asked = request(
      origin,
      { path, method: body === undefined ? "GET" : "POST", headers, agent: false },
      (reply) => {
        text(reply).then((body) => resolve([reply.statusCode, body]), reject);
      },
    );
    asked.on("error", reject).end(body);
  });
}

void test("only its own page is answered", async () => {
  assert.equal((await ask("/"))[0], 200);
  assert.equal((await ask("/", undefined, { host: "table.example" }))[0], 403);
  assert.equal((await ask("/open", "", {}))[0], 403);
  assert.equal((await ask("/open", "", { origin: "http://table.example" }))[0], 403);
  for (const path of ["/server/server.js", "/page/../../../package.json"])
    assert.equal((await ask(path))[0], 404);
});

void test("each page has its own tables, and its requests are bounded", async () => {
  const [[, first], [, second]] = [await ask("/open", ""), await ask("/open", "")];
  assert.match((await ask(`/send/${first}`, '{"cmd":"new_game"}'))[1], /started/);
  assert.match((await ask(`/send/${second}`, '{"cmd":"state"}'))[1], /no_game/);
  assert.equal(
    (await ask(`/send/${first}`, "", { origin, "content-length": String(2 << 20) }))[0],
    413,
  );
  assert.equal((await ask(`/send/${first}`, '{"cmd":"state"}\n{"cmd":"state"}'))[0], 400);
  await ask(`/close/${first}`, "");
  assert.equal((await ask(`/send/${first}`, '{"cmd":"state"}'))[0], 410);
});
