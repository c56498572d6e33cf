// Builds the script of the worker that runs a student's program.

import { MAX_STEPS } from "../api/check.js";
import { FIELDS } from "../api/marking.js";
import { statementsOf, withoutExports } from "./source.js";

/**
 * What the worker posts: that it is ready, each line of console output as it is printed, and the outcome of each run.
 * @typedef {{ type: "ready" }
 *   | { type: "log", text: string }
 *   | { type: "done", steps: string[], stepLines: (number | undefined)[], result?: any, error?: string, line?: number }
 * } WorkerMessage
 */

/**
 * Runs the program's `solve` on each pair that arrives. It is sent to the worker as text, so it can use nothing from
 * this module.
 * @param {(noteReturn: Function) => unknown} load Runs the program's top level, and returns its `solve`.
 * @param {{ lineCount: number, maxSteps: number, fields: string[] }} settings
 */
function workerMain(load, { lineCount, maxSteps, fields }) {
  const MAX_LOGS = 200;
  /** @type {(message: WorkerMessage) => void} */
  const post = self.postMessage.bind(self);

  /**
   * The innermost line of the program in an error's stack. The lines after the program's last are this function's.
   * @param {unknown} error
   */
  const lineOf = (error) =>
    [...String(error instanceof Error && error.stack).matchAll(/blob:\S*:(\d+):\d+/g)]
      .map((match) => Number(match[1]))
      .find((line) => line <= lineCount);

  /**
   * A value as text. JSON would show NaN as null, and would throw on an object that contains itself.
   * @param {unknown} value
   * @returns {string}
   */
  const format = (value, depth = 0) => {
    if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
    if (depth > 3) return "…";
    const isList = Array.isArray(value);
    const items = Object.entries(value)
      .slice(0, 100)
      .map(([key, item]) => (isList ? "" : `${key}: `) + format(item, depth + 1));
    return isList ? `[${items.join(", ")}]` : `{${items.join(", ")}}`;
  };

  let logCount = 0;
  /**
   * Stands in for `console.log`. It posts each line at once, so that the line outlives a program that must be stopped.
   * @param {unknown[]} values
   */
  const log = (...values) => {
    if (++logCount > MAX_LOGS + 1) return;
    const text = values.map((value) => format(value)).join(" ");
    post({ type: "log", text: logCount > MAX_LOGS ? `Only ${MAX_LOGS} lines are shown.` : text.slice(0, 500) });
  };
  Object.assign(console, { log, debug: log, info: log, warn: log, error: log });
  Object.assign(self, {
    todo(/** @type {string} */ what) {
      throw new Error(`still to write: ${what}`);
    },
  });

  /** @type {unknown} */
  let returnedValue;
  /** @type {number | undefined} */
  let returnLine;
  /**
   * Notes a value that the program returns. One that is only passed on keeps the line that first returned it.
   * @type {(line: number, value: unknown) => unknown}
   */
  const noteReturn = (line, value) => {
    if (value !== returnedValue) [returnedValue, returnLine] = [value, line];
    return value;
  };

  /** @type {unknown} */
  let solve;
  self.addEventListener("message", ({ data: [a, b] }) => {
    /** @type {string[]} */
    const steps = [];
    /** @type {(number | undefined)[]} */
    const stepLines = [];
    [logCount, returnedValue, returnLine] = [0, undefined, undefined];
    /**
     * Records a step that the program reports, and throws if the step is too long or there are too many.
     * @param {unknown} step
     */
    const report = (step) => {
      const text = JSON.stringify(step) ?? "null";
      if (text.length > 10_000) throw new Error("a step is over 10,000 characters long");
      if (steps.push(text) > maxSteps) throw new Error(`stopped after ${maxSteps} steps: does the loop ever end?`);
      stepLines.push(lineOf(new Error()));
    };
    try {
      solve ??= load(noteReturn);
      if (typeof solve !== "function") throw new Error("the program must define a function solve(a, b, report)");
      const answer = solve(a, b, report);
      const line = answer === returnedValue ? returnLine : undefined;
      const result = Object.fromEntries(fields.map((field) => [field, answer?.[field]]));
      post({ type: "done", steps, stepLines, result, line });
    } catch (error) {
      const text = String(error).slice(0, 500);
      post({ type: "done", steps: steps.slice(0, 100), stepLines, error: text, line: lineOf(error) });
    }
  });
  post({ type: "ready" });
}

/**
 * The `return` statements with a value, anywhere in a syntax tree.
 * @param {any} node
 * @returns {{ start: number, argument: import("acorn").Node }[]}
 */
function returnsIn(node) {
  if (typeof node !== "object" || node === null) return [];
  const inner = Object.values(node).flatMap(returnsIn);
  return node.type === "ReturnStatement" && node.argument ? [node, ...inner] : inner;
}

/**
 * The script with each returned value passed through `$noteReturn`, on the same lines. A stack gives the line that
 * reports a step, but it cannot give the line that returned the answer.
 * @param {string} script
 */
function withReturnsNoted(script) {
  const insertions = returnsIn(statementsOf(script)).flatMap(({ start, argument }) => [
    { at: argument.start, text: ` $noteReturn(${script.slice(0, start).split("\n").length}, (` },
    { at: argument.end, text: "))" },
  ]);
  // Going from the end keeps the places that are still to come valid.
  insertions.sort((first, second) => second.at - first.at);
  return insertions.reduce((code, { at, text }) => code.slice(0, at) + text + code.slice(at), script);
}

/**
 * The worker's script for a program. Throws a `SyntaxError` with a `loc` if the program cannot be parsed.
 *
 * The program starts on the script's first line, so a stack has the editor's line numbers. It is not run by `eval`,
 * because WebKit gives such code no line numbers, and a Content-Security-Policy would need 'unsafe-eval'.
 * @param {string} code
 */
export function workerScript(code) {
  const program = withReturnsNoted(withoutExports(code)).replace(/^#!/, "//");
  const settings = { lineCount: code.split("\n").length, maxSteps: MAX_STEPS, fields: FIELDS };
  return `$start(function ($noteReturn) {${program}
    ;return typeof solve === "undefined" ? undefined : solve; });
    function $start(load) { (${workerMain})(load, ${JSON.stringify(settings)}); }`;
}
