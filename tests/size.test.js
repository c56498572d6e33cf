// A guard against an accident that bloats the download. The limit is not a target.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

test("the script is at most 900 KB gzipped", () => {
  const size = gzipSync(readFileSync(new URL("../dist/convex-lab.js", import.meta.url))).length;
  assert.ok(size <= 900_000, `it is ${size} bytes`);
});
