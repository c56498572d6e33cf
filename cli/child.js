// Starts a student's process, and makes sure that neither it nor anything that it starts outlives the grading.

import { spawn } from "node:child_process";

const hasProcessGroups = process.platform !== "win32";
/** @type {Set<import("node:child_process").ChildProcess>} */
const running = new Set();

/** Starts a command, with no shell, in a process group of its own. @param {string[]} command */
export function start([program, ...args]) {
  const child = spawn(program, args, { detached: hasProcessGroups });
  running.add(child);
  child.once("exit", () => kill(child));
  // Writing to a process that has ended fails, and its exit says why.
  child.stdin.on("error", () => {});
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding("utf8");
  return child;
}

/**
 * Kills a running process and, except on Windows, its whole group.
 * @param {import("node:child_process").ChildProcess} child
 */
function kill(child) {
  if (!running.delete(child) || child.pid === undefined) return;
  try {
    process.kill(hasProcessGroups ? -child.pid : child.pid, "SIGKILL");
  } catch {
    // The whole group has ended already.
  }
}

/** Ends a process and its group, and stops listening to it. @param {import("node:child_process").ChildProcess} child */
export function stop(child) {
  kill(child);
  for (const stream of [child.stdin, child.stdout, child.stderr]) stream?.destroy();
}

/** @param {string} program @param {NodeJS.ErrnoException} error */
export function describeStartError(program, { code, message }) {
  const reason = { ENOENT: "there is no such program", EACCES: "it is not an executable file" }[code ?? ""];
  return `Could not start ${program}: ${reason ?? message}.`;
}

process.on("exit", () => {
  for (const child of running) kill(child);
});
// A process in its own group does not get the terminal's Ctrl+C, and a signal would skip the listener above.
for (const [signal, status] of Object.entries({ SIGHUP: 129, SIGINT: 130, SIGTERM: 143 }))
  process.on(signal, () => process.exit(status));
