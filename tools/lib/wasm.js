// Compiles the crate to WebAssembly, with its glue: the whole library in build/, and the lab alone in build/lab/.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { root, start } from "./run.js";
import { WASM_TARGET } from "./toolchain.js";

const OPTIMISER = [
  join(root, "node_modules/binaryen/bin/wasm-opt"),
  // Merged into their one caller, the slow paths would make every warm query set up their stack frames.
  "--one-caller-inline-max-function-size=100",
  // Functions with like names have like code, which compresses best when they are close together.
  "--reorder-functions-by-name",
  ...["-Oz", "--strip-debug", "--strip-producers", "--enable-bulk-memory", "--enable-nontrapping-float-to-int"],
];

/** The page never shows a panic's place or a `Debug` text. Stable rustc takes these flags with RUSTC_BOOTSTRAP. */
const LEAN = ["-Zlocation-detail=none", "-Zfmt-debug=none"];

/** @param {string[]} args */
const glue = (...args) => start("cargo", ["run", "--locked", "--quiet", "--package", "glue", "--", ...args]);

/**
 * @param {string} profile
 * @param {string} feature
 * @param {string} folder
 * @param {string[]} flags
 */
async function buildModule(profile, feature, folder, flags = []) {
  // Keeps the builder's folders out of panic messages.
  const remap = `--remap-path-prefix=${process.env.CARGO_HOME ?? process.env.HOME ?? root}=`;
  const target = ["--target", WASM_TARGET, "--profile", profile, "--features", feature];
  await start(
    "cargo",
    ["rustc", "--locked", "--quiet", "--package", "convex-lab", "--crate-type", "cdylib", ...target],
    { CARGO_ENCODED_RUSTFLAGS: [remap, ...flags].join("\x1f"), ...(flags.length > 0 && { RUSTC_BOOTSTRAP: "1" }) },
  );
  const compiled = resolve(root, process.env.CARGO_TARGET_DIR ?? "target", WASM_TARGET, profile, "convex_lab.wasm");
  const packed = join(root, folder, "packed.js");
  // The stamp names the format too, so that a module packed in another is never reused.
  const stamp = `// xz ${createHash("sha256").update(readFileSync(compiled)).digest("hex")}\n`;
  if (existsSync(packed) && readFileSync(packed, "utf8").startsWith(stamp)) return;

  await glue("bind", compiled, folder);
  await start(process.execPath, [...OPTIMISER, `${folder}/core_bg.wasm`, "-o", `${folder}/core.wasm`]);
  // Base64 hides repeats from a server's gzip, so the module is compressed first.
  await glue("xz", `${folder}/core.wasm`, `${folder}/core.wasm.xz`);
  const base64 = readFileSync(join(root, folder, "core.wasm.xz"), "base64");
  writeFileSync(packed, `${stamp}/** @type {string} */\nexport const packed = "${base64}";\n`);
}

export async function buildWasm() {
  await Promise.all([buildModule("web", "library", "build"), buildModule("web-lab", "bindings", "build/lab", LEAN)]);
}
