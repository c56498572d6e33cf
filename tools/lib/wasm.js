// Compiles the crate to WebAssembly, with its glue: the whole library in build/, and the lab alone in build/lab/.

import { createHash } from "node:crypto";
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { root, start } from "./run.js";
import { WASM_TARGET } from "./toolchain.js";

const OPTIMISER = [
  join(root, "node_modules/binaryen/bin/wasm-opt"),
  // Merged into their one caller, the slow paths would make every warm query set up their stack frames.
  "--one-caller-inline-max-function-size=100",
  // Functions with like names have like code, which compresses best when they are close together.
  "--reorder-functions-by-name",
  // Rust puts its stack first, growing down, so only an overflow would reach the first kilobyte.
  "--low-memory-unused",
  ...["-Oz", "--strip-debug", "--strip-producers", "--enable-bulk-memory", "--enable-nontrapping-float-to-int"],
];

/** The page never shows a panic's place or a `Debug` text. Stable rustc takes these flags with RUSTC_BOOTSTRAP. */
const LEAN = ["-Zlocation-detail=none", "-Zfmt-debug=none"];

const TARGET_DIR = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
const GLUE = join(TARGET_DIR, "glue", process.platform === "win32" ? "glue.exe" : "glue");

/**
 * @param {string} profile
 * @param {string} feature
 * @param {string[]} flags
 * @returns The module's path.
 */
async function compile(profile, feature, flags = []) {
  // Keeps the builder's folders out of panic messages.
  const remap = `--remap-path-prefix=${process.env.CARGO_HOME ?? process.env.HOME ?? root}=`;
  const target = ["--target", WASM_TARGET, "--profile", profile, "--features", feature];
  await start(
    "cargo",
    ["rustc", "--locked", "--quiet", "--package", "convex-lab", "--crate-type", "cdylib", ...target],
    { CARGO_ENCODED_RUSTFLAGS: [remap, ...flags].join("\x1f"), ...(flags.length > 0 && { RUSTC_BOOTSTRAP: "1" }) },
  );
  return join(TARGET_DIR, WASM_TARGET, profile, "convex_lab.wasm");
}

/**
 * Binds, optimises and packs a module. The result is kept beside it, and reused until the module or a tool changes.
 * @param {string} compiled
 * @returns The result's folder.
 */
async function pack(compiled) {
  const folder = join(dirname(compiled), "packed");
  const packed = join(folder, "packed.js");
  const hash = createHash("sha256");
  for (const input of [compiled, GLUE, OPTIMISER[0], new URL(import.meta.url)]) hash.update(readFileSync(input));
  const stamp = `// ${hash.digest("hex")}\n`;
  if (existsSync(packed) && readFileSync(packed, "utf8").startsWith(stamp)) return folder;

  rmSync(folder, { recursive: true, force: true });
  await start(GLUE, ["bind", compiled, folder]);
  await start(process.execPath, [...OPTIMISER, `${folder}/core_bg.wasm`, "-o", `${folder}/core.wasm`]);
  // Base64 hides repeats from a server's gzip, so the module is compressed first.
  await start(GLUE, ["xz", `${folder}/core.wasm`, `${folder}/core.wasm.xz`]);
  const base64 = readFileSync(join(folder, "core.wasm.xz"), "base64");
  writeFileSync(packed, `${stamp}/** @type {string} */\nexport const packed = "${base64}";\n`);
  return folder;
}

/** @param {Promise<void>} packages Their installation, which goes on while Rust compiles. */
export async function buildWasm(packages) {
  const glue = start("cargo", ["build", "--locked", "--quiet", "--package", "glue", "--profile", "glue"]);
  const modules = { build: compile("web", "library"), "build/lab": compile("web-lab", "bindings", LEAN) };
  await Promise.all([packages, glue]);
  await Promise.all(
    Object.entries(modules).map(async ([folder, compiled]) => {
      cpSync(await pack(await compiled), join(root, folder), { recursive: true });
    }),
  );
}
