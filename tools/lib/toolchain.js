// Installs what the build needs and does not find. It imports no package, as none may be installed yet.

import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fail, findOnPath, isWindows, outputOf, root, runAsync, tryToRun } from "./run.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
const FALLBACK_RUST_VERSION = "1.96.0";

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(join(root, path), "utf8"));

/** Installs the npm packages, unless each is already there at its locked version. */
export async function installPackages() {
  const locked = readJson("package-lock.json").packages;
  const isCurrent = Object.keys(locked[""].devDependencies).every((name) => {
    const folder = `node_modules/${name}`;
    return existsSync(join(root, folder)) && readJson(`${folder}/package.json`).version === locked[folder].version;
  });
  if (!isCurrent)
    await runAsync("npm", ["ci", "--ignore-scripts", "--no-audit", "--no-fund", "--include=dev", "--no-dry-run"]);
}

/** Whether the first `rustc` on PATH can compile to WebAssembly. */
function hasWasmTarget() {
  const libraries = outputOf("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  return libraries !== undefined && existsSync(libraries);
}

/** Adds the WebAssembly target to the user's own Rust, and returns whether that worked. */
function addTargetWithRustup() {
  if (!findOnPath("rustup")) return false;
  // Where rustup cannot reach its server, it should give way to the fallback without a long wait.
  const impatient = { RUSTUP_MAX_RETRIES: "0", RUSTUP_DOWNLOAD_TIMEOUT: "30" };
  return tryToRun("rustup", ["target", "add", WASM_TARGET], { ...impatient, ...process.env }) && hasWasmTarget();
}

/**
 * Installs a second Rust, with the WebAssembly target, and returns whether that worked.
 * @param {string} prefix The folder to install it in.
 */
function installWithMicromamba(prefix) {
  if (!findOnPath("micromamba")) return false;
  console.error(`Installing Rust ${FALLBACK_RUST_VERSION} with its WebAssembly target (about 2 GB) into ${prefix}`);
  const packages = ["rust", `rust-std-${WASM_TARGET}`].map((name) => `${name}=${FALLBACK_RUST_VERSION}`);
  const create = ["create", "--yes", "--quiet", "--prefix", prefix, "--channel", "conda-forge"];
  return tryToRun("micromamba", [...create, ...packages]);
}

/**
 * Puts the Rust of a conda environment first on PATH if it can compile to WebAssembly, and returns whether it can.
 * @param {string} prefix The environment's folder.
 */
function switchToCondaRust(prefix) {
  const path = process.env.PATH;
  process.env.PATH = join(prefix, isWindows ? "Library" : "", "bin") + delimiter + path;
  if (hasWasmTarget()) return true;
  process.env.PATH = path;
  return false;
}

/** Leaves a Rust that can compile to WebAssembly first on PATH. */
export function installRust() {
  const cache = process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache");
  const prefix = join(cache, "convex-lab", `rust-${FALLBACK_RUST_VERSION}`);
  // A fallback that is already installed comes before rustup, which would otherwise fail again on every command.
  if (hasWasmTarget() || switchToCondaRust(prefix) || addTargetWithRustup()) return;
  if (installWithMicromamba(prefix) && switchToCondaRust(prefix)) return;
  fail(`Rust with the ${WASM_TARGET} target is needed, and neither rustup nor micromamba could install it.`);
}
