// Runs programs from the project's root.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
const isWindows = process.platform === "win32";
/** @param {string} program */
const needsShell = (program) => isWindows && program === "npm";

/**
 * Ends this process if the program fails. Its output goes to stderr, which leaves stdout to `npm pack --json`.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env] Added to the environment.
 */
export function run(program, args, env = {}) {
  const options = { cwd: root, env: { ...process.env, ...env }, shell: needsShell(program) };
  const { status, error } = spawnSync(program, args, { ...options, stdio: ["ignore", 2, 2] });
  if (status !== 0) fail(`\`${program} ${args.join(" ")}\` failed${error ? `: ${error.message}` : "."}`);
}

/**
 * Starts a program, which is stopped if this process ends first.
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
 * The same as `run`, without blocking.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export async function start(program, args, env = {}) {
  const [status] = await once(
    launch(program, args, { env: { ...process.env, ...env }, stdio: ["ignore", 2, 2] }),
    "exit",
  );
  if (status !== 0) fail(`\`${program} ${args.join(" ")}\` failed.`);
}

/**
 * Runs the command that an installed npm package provides.
 * @param {string} script Its path under node_modules.
 * @param {string[]} args
 */
export function runPackage(script, args) {
  run(process.execPath, [join(root, "node_modules", script), ...args]);
}

/**
 * What the program prints, or nothing if it is missing or fails.
 * @param {string} program
 * @param {string[]} args
 */
export function output(program, args) {
  const { status, stdout } = spawnSync(program, args, { cwd: root, encoding: "utf8" });
  return status === 0 ? stdout.trim() : undefined;
}

/**
 * The full path of the first of these programs that is on PATH.
 * @param {string[]} names
 */
export function findOnPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, isWindows ? `${name}.exe` : name)));
  return paths.find((path) => {
    try {
      accessSync(path, constants.X_OK);
      return true;
    } catch {
      return false;
    }
  });
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}
