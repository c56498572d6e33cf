// Runs a program on the processor time that others leave over.

import { once } from "node:events";
import { constants, setPriority } from "node:os";
import { launch } from "./run.js";

/**
 * Its output is held back, so that it is not mixed into that of others.
 * @param {string} program
 * @param {string[]} args
 */
export async function inBackground(program, args) {
  const child = launch(program, args, { stdio: ["ignore", "pipe", "pipe"] });
  if (child.pid) setPriority(child.pid, constants.priority.PRIORITY_BELOW_NORMAL);
  let printed = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding("utf8").on("data", (text) => {
      printed += text;
    });
  }
  const [status] = await once(child, "close");
  return { passed: status === 0, printed };
}
