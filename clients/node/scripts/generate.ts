// Writes the wire types from the schemas. With --check, it fails if they are stale instead.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { compile, type JSONSchema } from "json-schema-to-typescript";

for (const name of ["command", "event"]) {
  const file = `src/generated/${name}.ts`;
  const narrow = ["--from-file", "../usual.jq", `../../schema/${name}.schema.json`];
  const schema = JSON.parse(execFileSync("jq", narrow, { encoding: "utf8" })) as JSONSchema;
  const fresh = await compile(schema, name, {
    additionalProperties: false,
    ignoreMinAndMaxItems: true,
    bannerComment: "// Generated from the schema by `npm run generate`.",
  });
  if (!process.argv.includes("--check")) {
    writeFileSync(file, fresh);
  } else if (readFileSync(file, "utf8") !== fresh) {
    throw new Error(`${file} is stale; run: npm run generate`);
  }
}
