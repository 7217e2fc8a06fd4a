// Writes the wire types from the schemas. With --check, it fails if they are stale instead.

import { readFileSync, writeFileSync } from "node:fs";
import { compileFromFile } from "json-schema-to-typescript";

for (const name of ["command", "event"]) {
  const file = `src/generated/${name}.ts`;
  const fresh = await compileFromFile(`../../schema/${name}.schema.json`, {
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
