// Runs a program on seeded pairs, and shrinks a failure to a small example.

import { hull, KIND_NAMES, moved, rounded, seededPairs } from "./cases.js";
import { invalidInput } from "./errors.js";
import { judge } from "./judge.js";
import { FIELDS, faultInAnswer, isNearTouching, solvePair, TASKS } from "./marking.js";
import { refuseUnknown } from "./options.js";

const MAX_COUNT = 100_000;
const MAX_SHRINKS = 600;
export const MAX_STEPS = 5000;

/** @typedef {import("./cases.js").Polygon} Polygon */
/** @typedef {import("./marking.js").Task} Task */
/**
 * What came of running the program once.
 * @typedef {object} Outcome
 * @property {unknown[]} steps
 * @property {any} [result]
 * @property {string} [error]
 * @property {number} [cost] How many ordinary runs this one counts as, so that slow failures are shrunk less.
 */
/** @typedef {{ pair: Polygon[], fault: string, outcome: Outcome, complexity: number }} Failure */

/** The steps, ending in what the program returned. @param {Outcome} outcome */
export const withAnswer = ({ steps, result }) => [
  ...steps,
  {
    kind: "answer",
    distance: result?.distance,
    intersecting: result?.intersecting,
    depth: result?.depth,
    normal: result?.normal,
  },
];

/** Says what is wrong with an answer and, if the steps show it, where that came from. @param {Failure} failure */
function describeFailure({ pair: [a, b], fault, outcome }) {
  const mistake = judge(a, b, outcome.error === undefined ? withAnswer(outcome) : outcome.steps);
  if (mistake && mistake.index < outcome.steps.length)
    return `${fault} Step ${mistake.index + 1} is the first wrong step: ${mistake.text}`;
  // The judge says more about a wrong number, such as that the search stopped early.
  const isSameFault = Number.isFinite(outcome.result?.distance) && fault.startsWith("The distance should be");
  return mistake && isSameFault ? mistake.text : fault;
}

/** @param {number} value */
const countDecimals = (value) => (Number.isInteger(value) ? 0 : String(value).replace(/^-?\d+\./, "").length);

/** A score that is lower for pairs with fewer vertices, then with fewer decimals, then with small numbers. @param {Polygon[]} pair */
const complexityOf = (pair) =>
  pair.flat(2).reduce((sum, value) => sum + 1e4 + 30 * countDecimals(value) + Math.log2(1 + Math.abs(value)), 0);

/** Pairs that are simpler, the boldest changes first. @param {Polygon[]} pair */
function* simplerPairs(pair) {
  /** @type {(side: number, changed: Polygon) => Polygon[]} */
  const withPolygon = (side, changed) => pair.map((each, place) => (place === side ? changed : each));
  for (const [side, points] of pair.entries())
    for (let length = points.length >> 1; length > 0; length >>= 1)
      for (let from = 0; from < points.length; from += length)
        yield withPolygon(side, [...points.slice(0, from), ...points.slice(from + length)]);
  for (const decimals of [0, 1, 2, 4, 6, 8]) yield pair.map((points) => rounded(points, decimals));
  const [x, y] = pair[0][0].map(Math.round);
  for (const fraction of [1, 0.9, 0.5])
    yield pair.map((points) => rounded(moved(points, -Math.round(fraction * x), -Math.round(fraction * y)), 10));
  yield pair.map((points) => rounded(moved(points, 0, 0, 0.5), 0));
  for (const [side, points] of pair.entries()) {
    for (const [place, [p, q]] of points.entries()) {
      for (const point of [
        [Math.round(p), Math.round(q)],
        [Math.round(p) - Math.sign(p), q],
        [p, Math.round(q) - Math.sign(q)],
      ])
        yield withPolygon(side, [...points.slice(0, place), point, ...points.slice(place + 1)]);
    }
  }
}

/**
 * The text of a link that opens the pair in the lab, at the algorithm's first step.
 * @param {Polygon[]} pair
 * @param {string} algorithm
 */
export const linkTo = ([a, b], algorithm) => `alg=${algorithm}&a=${a.join(";")}&b=${b.join(";")}&step=1&axes=1&v=1`;

/** Guesses from its steps and its answer which algorithm a program follows. @param {Outcome} outcome */
export function algorithmOf({ steps, result }) {
  if (steps.some((/** @type {any} */ step) => step?.kind === "region" || step?.features)) return "lin-canny";
  return result?.distance === undefined && result?.intersecting !== undefined ? "gjk-intersection" : "gjk";
}

/**
 * Yields a copy of one pair for the program to run on, and is sent the outcome. Returns the failure, if there is one.
 * @param {import("./marking.js").Solution} solution
 * @param {Task | null} task
 * @returns {Generator<Polygon[], Failure | undefined, Outcome>}
 */
function* attempt(solution, task) {
  const { pair } = solution;
  const outcome = yield pair.map((points) => points.map((point) => [...point]));
  const fault = outcome.error ?? faultInAnswer(outcome.result ?? {}, solution, task);
  return fault === undefined ? undefined : { pair, fault, outcome, complexity: complexityOf(pair) };
}

/**
 * Yields ever simpler pairs for the program to run on, and returns the simplest failure found within a budget of runs.
 * @param {Failure} failure
 * @param {Task | null} task
 * @returns {Generator<Polygon[], Failure, Outcome>}
 */
function* shrinking(failure, task) {
  let [smallest, spent] = [failure, failure.outcome.cost ?? 1];
  for (let from; smallest !== from; ) {
    from = smallest;
    const startedTouching = isNearTouching(solvePair(from.pair));
    for (const candidate of simplerPairs(from.pair)) {
      if (spent >= MAX_SHRINKS) return smallest;
      if (candidate.some((points) => points.length < 3) || complexityOf(candidate) >= from.complexity) continue;
      const pair = candidate.map(hull);
      if (pair.some((points) => points.length < 3)) continue;
      const solution = solvePair(pair);
      // A pair that has come to touch may fail by rounding alone, which is not the fault that lost the marks.
      if (isNearTouching(solution) && !startedTouching) continue;
      const found = yield* attempt(solution, task);
      spent += found?.outcome.cost ?? 1;
      smallest = found ?? smallest;
      if (found) break;
    }
  }
  return smallest;
}

/**
 * The whole check. It yields each pair and is sent the outcome, so that the program may run here, in a worker or in
 * another process. The first `count` pairs are marked, and the rest serve to shrink a failure.
 * @param {number} count
 * @param {number} seed
 * @param {Task | null} task
 * @returns {Generator<Polygon[], import("./types.js").CheckResult, Outcome>}
 */
export function* checking(count, seed, task = null) {
  /** @type {import("./types.js").CheckResult} */
  const result = { task, tried: count, failed: 0, kinds: {}, example: null };
  for (const kind of KIND_NAMES.slice(0, count)) result.kinds[kind] = { tried: 0, failed: 0 };
  /** @type {Failure | undefined} */
  let simplest;
  for (const { kind, solution } of seededPairs(count, seed)) {
    const failure = yield* attempt(solution, task);
    result.kinds[kind].tried++;
    if (!failure) continue;
    result.kinds[kind].failed++;
    result.failed++;
    if (!simplest || failure.complexity < simplest.complexity) simplest = failure;
  }
  if (!simplest) return result;
  const smallest = yield* shrinking(simplest, task);
  const [a, b] = smallest.pair;
  const link = linkTo(smallest.pair, algorithmOf(smallest.outcome));
  return { ...result, example: { a, b, text: describeFailure(smallest), link } };
}

/** Checks the options of `check`, and fills in their defaults. @param {import("./types.js").CheckOptions} [options] */
export function readCheckOptions(options) {
  refuseUnknown(options, ["task", "count", "seed"]);
  const { task = null, count = 400, seed = 1 } = options ?? {};
  if (task !== null && !Object.keys(TASKS).includes(task))
    throw invalidInput(`task must be one of ${Object.keys(TASKS).join(", ")}`);
  if (!(Number.isInteger(count) && count >= 1 && count <= MAX_COUNT))
    throw invalidInput("count must be a whole number from 1 to 100,000");
  if (!(Number.isSafeInteger(seed) && seed >= 0)) throw invalidInput("seed must be a whole number, 0 or more");
  return { task, count, seed };
}

/** @type {typeof import("./types.js").check} */
export function check(solve, options) {
  if (typeof solve !== "function") throw invalidInput("check takes a function, solve(a, b, report)");
  const { task, count, seed } = readCheckOptions(options);
  const run = checking(count, seed, task);
  let next = run.next();
  while (!next.done) {
    /** @type {Outcome} */
    const outcome = { steps: [] };
    try {
      /** @type {any} */
      const answer = solve(next.value[0], next.value[1], (step) => {
        if (outcome.steps.push(JSON.parse(JSON.stringify(step) ?? "null")) > MAX_STEPS)
          throw new Error(`it reported over ${MAX_STEPS} steps`);
      });
      // The program may use the same object for its next answer.
      outcome.result = Object.fromEntries(FIELDS.map((field) => [field, answer?.[field]]));
    } catch (error) {
      outcome.error = `The program threw: ${error instanceof Error ? error.message : String(error)}`;
    }
    next = run.next(outcome);
  }
  return next.value;
}
