// Installs what the build needs and does not find. It imports no package, as none may be installed yet.

import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fail, findOnPath, output, root, run, start } from "./run.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
const RUST_VERSION = "1.96.0";

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(join(root, path), "utf8"));

export async function installPackages() {
  const locked = readJson("package-lock.json").packages;
  const isCurrent = Object.keys(locked[""].devDependencies).every((name) => {
    const folder = `node_modules/${name}`;
    return existsSync(join(root, folder)) && readJson(`${folder}/package.json`).version === locked[folder].version;
  });
  if (!isCurrent)
    await start("npm", ["ci", "--ignore-scripts", "--no-audit", "--no-fund", "--include=dev", "--no-dry-run"]);
}

function hasWasmTarget() {
  const libraries = output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  return libraries !== undefined && existsSync(libraries);
}

/** Leaves a Rust that can compile to WebAssembly first on PATH. */
export function installRust() {
  if (hasWasmTarget()) return;
  const prefix = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "convex-lab", `rust-${RUST_VERSION}`);
  process.env.PATH = join(prefix, "bin") + delimiter + process.env.PATH;
  if (hasWasmTarget()) return;

  if (findOnPath("micromamba")) {
    console.error(`Installing Rust ${RUST_VERSION} with its WebAssembly target into ${prefix}`);
    const packages = [`rust=${RUST_VERSION}`, `rust-std-${WASM_TARGET}=${RUST_VERSION}`];
    run("micromamba", ["create", "--yes", "--quiet", "--prefix", prefix, "--channel", "conda-forge", ...packages]);
  } else if (findOnPath("rustup")) {
    run("rustup", ["target", "add", WASM_TARGET]);
  }
  if (!hasWasmTarget()) {
    fail(`Rust with the ${WASM_TARGET} target is needed. Install rustup or micromamba, then run this again.`);
  }
}
