// Compiles the crate to WebAssembly, and writes the module and its JavaScript glue to build/.

import { createHash } from "node:crypto";
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { isWindows, root, runAsync } from "./run.js";
import { WASM_TARGET } from "./toolchain.js";

const TARGET_DIR = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
const GLUE_TOOL = join(TARGET_DIR, "glue", isWindows ? "glue.exe" : "glue");
const MODULE = join(TARGET_DIR, WASM_TARGET, "web", "convex_lab.wasm");
const PACKED_DIR = join(TARGET_DIR, WASM_TARGET, "web", "packed");

function compileModule() {
  // This keeps the builder's folders out of panic messages.
  const remap = `--remap-path-prefix=${process.env.CARGO_HOME ?? process.env.HOME ?? root}=`;
  // The queries mark what they need inlined. Inlining everything else as eagerly, or unrolling loops of unknown length,
  // would only make the module larger.
  const growth = "-Cllvm-args=--inline-threshold=25 --unroll-runtime=false --unroll-allow-partial=false";
  const crate = ["--package", "convex-lab", "--crate-type", "cdylib", "--features", "bindings"];
  return runAsync("cargo", ["rustc", "--locked", "--quiet", ...crate, "--target", WASM_TARGET, "--profile", "web"], {
    CARGO_ENCODED_RUSTFLAGS: [remap, growth].join("\x1f"),
  });
}

function compileGlueTool() {
  return runAsync("cargo", ["build", "--locked", "--quiet", "--package", "glue", "--profile", "glue"]);
}

/**
 * Writes the module's glue, and a script that holds the compressed module, to `PACKED_DIR`. It does nothing if neither
 * the module nor the tools have changed since the last time.
 */
async function packModule() {
  const script = join(PACKED_DIR, "packed.js");
  const hash = createHash("sha256");
  for (const input of [MODULE, GLUE_TOOL, new URL(import.meta.url)]) hash.update(readFileSync(input));
  const stamp = `// ${hash.digest("hex")}\n`;
  if (existsSync(script) && readFileSync(script, "utf8").startsWith(stamp)) return;

  rmSync(PACKED_DIR, { recursive: true, force: true });
  await runAsync(GLUE_TOOL, [MODULE, PACKED_DIR]);
  const base64 = readFileSync(join(PACKED_DIR, "core.wasm.xz"), "base64");
  writeFileSync(script, `${stamp}/** @type {string} */\nexport const packed = "${base64}";\n`);
}

export async function buildWasm() {
  await Promise.all([compileModule(), compileGlueTool()]);
  await packModule();
  cpSync(PACKED_DIR, join(root, "build"), { recursive: true });
}
