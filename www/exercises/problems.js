// Generates the problems for a class of students, with their answers, and writes them as CSV.

import { CoreScene, exercise_outline } from "../../build/core.js";
import { exercise, MAX_SEED } from "../api/exercise.js";
import { trace } from "../api/query.js";
import { Shape } from "../api/shape.js";
import { formatCsv } from "../pages/csv.js";

export const MAX_CLASS_SIZE = 500;
/** Each class gets more seeds than it can use, so that classes with neighbouring seeds share no problem. */
const SEEDS_PER_CLASS = 1000;

/** @typedef {import("../api/types.js").Exercise} Exercise */
/** @typedef {NonNullable<import("../api/types.js").ExerciseRequest["algorithm"]>} Kind */
/** @typedef {{ algorithm: Kind, moves: number, size: number, seed: number }} Request */
/** @typedef {{ onA: number, onB: number, w: number[] }} Corner A vertex of A − B, and the vertices that make it. */
/** @typedef {{ kind: Kind, number: number, seed: number, moves: number, outline: Corner[] | undefined }} Sheet */
/** @typedef {Exercise & ReturnType<typeof trace> & Sheet} Problem */

/**
 * The vertices of A − B in order, which are the answer to a `minkowski` exercise.
 * @param {Exercise} problem
 * @param {number} seed
 * @param {number} moves
 */
function outlineOf({ a, b }, seed, moves) {
  const indices = exercise_outline(seed, moves);
  return Array.from({ length: moves }, (_, index) => {
    const [onA, onB] = indices.subarray(2 * index);
    return { onA, onB, w: a[onA].map((value, axis) => value - b[onB][axis]) };
  });
}

/**
 * Generates and solves the problem for one sheet of a class.
 * @param {Request} request
 * @param {number} number The sheet's number, from 1. Problem 0 is on no sheet, so it serves for practice.
 * @returns {Problem}
 */
export function problemFor({ algorithm, moves, seed: classSeed }, number) {
  const seed = (classSeed * SEEDS_PER_CLASS + number) % (MAX_SEED + 1);
  const problem = exercise({ algorithm, seed, moves });
  const [a, b] = [problem.a, problem.b].map((polygon) => new Shape({ polygon }));
  const run = trace(a, b, problem.options);
  a.free();
  b.free();
  const outline = algorithm === "minkowski" ? outlineOf(problem, seed, moves) : undefined;
  return { ...problem, ...run, kind: algorithm, number, seed, moves, outline };
}

/**
 * The sentence and the blocks of working of each step that a student takes, as the lab shows them. The lab has no steps
 * for building A − B, and a student of EPA is given the result of GJK's.
 * @param {Problem} problem
 */
export function workedSteps({ kind, link, steps }) {
  if (kind === "minkowski") return [];
  const first = kind === "epa" ? steps.findIndex((step) => step.kind === "expand") : 0;
  const scene = CoreScene.from_link(link);
  const worked = steps.slice(first).map((_, index) => {
    scene.command("step", `${first + index + 1}`);
    const { caption, walk } = scene.panel();
    return { sentence: caption, blocks: walk?.working.blocks ?? [] };
  });
  scene.free();
  return worked;
}

/**
 * Writes a number to at most two decimals, with a true minus sign, as the lab's working does.
 * @param {number} value
 */
export const numberText = (value) => String(Number(value.toFixed(2))).replace("-", "−");

/**
 * Writes a point like "(3, −1)".
 * @param {number[]} point
 */
export const pointText = (point) => `(${point.map(numberText).join(", ")})`;

/**
 * Returns a CSV file with a row for each problem: its shapes, its start, its answer and a link to the lab.
 * @param {Problem[]} problems
 * @param {string} labAddress The address that the links open.
 */
export function problemsCsv(problems, labAddress) {
  const header =
    "sheet algorithm seed moves a b start axis intersecting distance feature_a feature_b link depth outline".split(" ");
  // As JSON, no cell begins with a minus sign, which a spreadsheet would take for a formula.
  const rows = problems.map(({ number, kind, seed, moves, a, b, options, result, link, outline }) => [
    number,
    kind,
    seed,
    moves,
    ...[a, b, options.start, options.axis, result.intersecting].map((value) => JSON.stringify(value) ?? ""),
    result.distance ?? "",
    ...(result.features ?? ["", ""]),
    `${labAddress}#${link}`,
    result.depth ?? "",
    JSON.stringify(outline?.map(({ w }) => w)) ?? "",
  ]);
  return formatCsv(header, rows);
}
