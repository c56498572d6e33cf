// Runs a JavaScript file that defines `solve`, such as one that the workbench saved, as a program that reads pairs
// from its input and prints JSON lines.

import { Console } from "node:console";
import { readFileSync, writeSync } from "node:fs";
import { createRequire } from "node:module";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { compileFunction } from "node:vm";
import { statementsOf, withoutExports } from "../www/workbench/source.js";

const [path, ...fields] = process.argv.slice(2);

/** Prints one JSON line at once, so that the steps before an endless loop are not lost. @param {unknown} value */
function print(value) {
  /** JSON has no form for these numbers and arrays. @type {(key: string, each: any) => unknown} */
  const replacer = (_, each) => {
    if (typeof each === "number" && !Number.isFinite(each)) return String(each);
    return ArrayBuffer.isView(each) ? Array.from(/** @type {Float64Array} */ (each)) : each;
  };
  for (let bytes = Buffer.from(`${JSON.stringify(value, replacer)}\n`); bytes.length > 0; ) {
    try {
      bytes = bytes.subarray(writeSync(1, bytes));
    } catch (error) {
      if (Object(error).code !== "EAGAIN") throw error;
    }
  }
}

/** Runs the student's file, as a module if it has imports and otherwise as a script, and returns its `solve`. */
async function loadSolve() {
  const code = readFileSync(path, "utf8");
  if (statementsOf(code).some(({ type }) => type === "ImportDeclaration")) {
    const module = await import(pathToFileURL(path).href);
    return module.solve ?? module.default;
  }
  const body = `${withoutExports(code)}\n;return typeof solve === "undefined" ? module.exports.solve : solve;`;
  const module = { exports: {} };
  const run = compileFunction(body, ["require", "module", "exports"], { filename: path });
  return run(createRequire(path), module, module.exports);
}

/** An error's message, with its line in the student's file if the stack trace gives one. @param {unknown} error */
function describe(error) {
  const line = String(Object(error).stack).split(`${path}:`)[1]?.match(/^\d+/);
  return `${error instanceof Error ? error.message : String(error)}${line ? ` (line ${line})` : ""}`;
}

/** Takes one polygon off the front of a line's numbers. @param {number[]} numbers */
const takePolygon = (numbers) => Array.from({ length: numbers.shift() ?? 0 }, () => numbers.splice(0, 2));

Object.assign(globalThis, {
  console: new Console(process.stderr),
  /** The workbench's starters call this in place of the code that is left to the student. @param {string} what */
  todo(what) {
    throw new Error(`still to write: ${what}`);
  },
});

const solve = await loadSolve().catch((error) => () => {
  throw error;
});
for await (const line of createInterface({ input: process.stdin })) {
  const numbers = line.split(" ").map(Number);
  try {
    if (typeof solve !== "function") throw new Error("the file has no function solve(a, b, report)");
    // As in the workbench, only what is returned is the answer.
    const report = (/** @type {any} */ step) => print(step?.kind && step.kind !== "answer" ? step : { kind: "other" });
    const answer = solve(takePolygon(numbers), takePolygon(numbers), report);
    print({ kind: "answer", ...Object.fromEntries(fields.map((field) => [field, answer?.[field]])) });
  } catch (error) {
    print({ kind: "answer", threw: describe(error) });
  }
}
