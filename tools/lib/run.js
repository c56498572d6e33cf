// Runs programs from the project's root.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const isWindows = process.platform === "win32";
/** @param {string} program */
const needsShell = (program) => isWindows && program === "npm";

/**
 * Runs a program to its end, and returns whether it succeeded. Its output goes to stderr, which leaves stdout to
 * `npm pack --json`.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env] Added to the environment.
 */
export function tryToRun(program, args, env = {}) {
  const options = { cwd: root, env: { ...process.env, ...env }, shell: needsShell(program) };
  const { status, error } = spawnSync(program, args, { ...options, stdio: ["ignore", 2, 2] });
  if (error) console.error(error.message);
  return status === 0;
}

/**
 * Runs a program to its end, and ends this process if the program fails.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env] Added to the environment.
 */
export function run(program, args, env = {}) {
  if (!tryToRun(program, args, env)) fail(`\`${program} ${args.join(" ")}\` failed.`);
}

/**
 * Starts a program and returns its process, which is stopped if this process ends first.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnOptions} options
 */
export function launch(program, args, options) {
  const child = spawn(program, args, { cwd: root, shell: needsShell(program), ...options });
  const stop = () => child.kill();
  process.once("exit", stop);
  return child.once("exit", () => process.off("exit", stop));
}

/**
 * Runs a program without blocking, and ends this process if the program fails.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env] Added to the environment.
 */
export async function runAsync(program, args, env = {}) {
  const [status] = await once(
    launch(program, args, { env: { ...process.env, ...env }, stdio: ["ignore", 2, 2] }),
    "exit",
  );
  if (status !== 0) fail(`\`${program} ${args.join(" ")}\` failed.`);
}

/**
 * Runs the command that an installed npm package provides, and ends this process if the command fails.
 * @param {string} script The command's path under node_modules.
 * @param {string[]} args
 */
export function runPackage(script, args) {
  run(process.execPath, [join(root, "node_modules", script), ...args]);
}

/**
 * Runs a program and returns what it prints, or `undefined` if the program is missing or fails.
 * @param {string} program
 * @param {string[]} args
 */
export function outputOf(program, args) {
  const { status, stdout } = spawnSync(program, args, { cwd: root, encoding: "utf8" });
  return status === 0 ? stdout.trim() : undefined;
}

/**
 * The full path of a program, or `undefined` if it is not on PATH.
 * @param {string} name
 */
export function findOnPath(name) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => join(folder, isWindows ? `${name}.exe` : name)).find(isExecutable);
}

/** @param {string} path */
function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/**
 * Prints the message, and ends this process with an error status.
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}
