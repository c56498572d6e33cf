// Runs a program on the processor time that others leave over.

import { once } from "node:events";
import { constants, setPriority } from "node:os";
import { launch } from "./run.js";

/**
 * Runs a program at a low priority. Its output is returned rather than shown, so that it is not mixed with the output
 * of the programs that run beside it.
 * @param {string} program
 * @param {string[]} args
 */
export async function runInBackground(program, args) {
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
