// A class's problems, their answers, and both as CSV.

import { exercise, MAX_SEED } from "../api/exercise.js";
import { trace } from "../api/query.js";
import { Shape } from "../api/shape.js";
import { csv } from "../pages/csv.js";

export const MAX_CLASS = 500;
/** More than a class can use, so that the classes of neighbouring seeds share no problem. */
const SEEDS_A_CLASS = 1000;

/** @typedef {import("../api/types.js").Exercise} Exercise */
/** @typedef {{ algorithm: Exercise["options"]["algorithm"], moves: number, size: number, seed: number }} Request */
/** @typedef {Exercise & ReturnType<typeof trace> & { number: number, seed: number }} Problem */

/**
 * @param {Request} request
 * @param {number} number The sheet's, from 1. Number 0 is on no sheet, and so serves for practice.
 * @returns {Problem}
 */
export function problemFor({ algorithm, moves, seed: classSeed }, number) {
  const seed = (classSeed * SEEDS_A_CLASS + number) % (MAX_SEED + 1);
  const problem = exercise({ algorithm, seed, moves });
  const [a, b] = [problem.a, problem.b].map((polygon) => new Shape({ polygon }));
  const run = trace(a, b, problem.options);
  a.free();
  b.free();
  return { ...problem, ...run, number, seed };
}

/** With a true minus sign, as in the working. @param {number} value */
export const signed = (value) => String(value).replace("-", "−");

/** @param {number[]} point */
export const pointText = (point) => `(${point.map(signed).join(", ")})`;

/** @param {Problem} problem */
export function answerText({ result: { distance, intersecting, features } }) {
  if (distance === undefined) return intersecting ? "They intersect" : "They are apart";
  return `Distance ${distance.toFixed(3)}, between A.${features?.[0]} and B.${features?.[1]}`;
}

/**
 * @param {Problem[]} problems
 * @param {string} lab The address that the links open.
 */
export function problemsCsv(problems, lab) {
  const header = "sheet algorithm seed moves a b start axis intersecting distance feature_a feature_b link".split(" ");
  // As JSON, no cell begins with a minus sign, which a spreadsheet would take for a formula.
  const rows = problems.map(({ number, seed, a, b, options, result, link }) => [
    number,
    options.algorithm,
    seed,
    result.iterations,
    ...[a, b, options.start, options.axis, result.intersecting].map((value) => JSON.stringify(value) ?? ""),
    result.distance ?? "",
    ...(result.features ?? ["", ""]),
    `${lab}#${link}`,
  ]);
  return csv(header, rows);
}
