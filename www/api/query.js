// Distance queries, with and without their steps.

import { algorithm_code, last_error, run_query, run_trace } from "../../build/core.js";
import { invalidInput } from "./errors.js";
import {
  checkInto,
  exchange,
  readFeatures,
  readParts,
  readStop,
  readVector,
  writeStart,
  writeVector,
} from "./exchange.js";
import { ITERATIONS, NORMAL, OWN_FIELDS } from "./layout.js";
import { refuseExtra, refuseUnknown, requireNumber } from "./options.js";
import { isVector } from "./points.js";
import { dimensionOf, slotOf } from "./shape.js";

/** @typedef {import("./types.js").QueryResult} QueryResult */

const OPTIONS = ["start", "algorithm", "axis", "tolerance"];
/** @type {Map<unknown, number>} */
const algorithmCodes = new Map();

/** @type {typeof import("./types.js").query} */
export function query(a, b, options, into) {
  const slotA = slotOf(a, "the first argument");
  const slotB = slotOf(b, "the second argument");
  checkInto(into);
  writeOptions(options);
  if (!run_query(slotA, slotB)) throw last_error();
  return readResult(dimensionOf(a), into ?? blankResult());
}

/**
 * @param {import("./types.js").Shape} a
 * @param {import("./types.js").Shape} b
 * @param {import("./types.js").QueryOptions} [options]
 * @param {never} [extra]
 */
export function trace(a, b, options, extra) {
  const slotA = slotOf(a, "the first argument");
  const slotB = slotOf(b, "the second argument");
  refuseExtra("trace", extra);
  writeOptions(options);
  const steps = run_trace(slotA, slotB);
  return { result: readResult(dimensionOf(a), blankResult()), steps };
}

/**
 * Checks a query's options, and writes them as its arguments: the start, the axis, the algorithm and the tolerance.
 * @param {import("./types.js").QueryOptions} [options]
 */
function writeOptions(options) {
  refuseUnknown(options, OPTIONS);
  const algorithm = options?.algorithm == null ? 0 : algorithmCode(options.algorithm);
  const numbers = exchange();
  const start = /** @type {Partial<QueryResult> | undefined} */ (options?.start);
  writeStart(numbers, start);
  // A curved shape has no features, so its warm start is the earlier result's normal.
  const axis = (start?.features ? undefined : start?.normal) ?? options?.axis;
  if (axis == null) {
    numbers[4] = Number.NaN;
  } else if ((isVector(axis, 2) || isVector(axis, 3)) && !Number.isNaN(axis[0])) {
    writeVector(numbers, 4, axis);
  } else {
    throw invalidInput("the axis must be a finite direction, like [0, 1]");
  }
  numbers[7] = algorithm;
  numbers[8] = requireNumber(options?.tolerance ?? 0, "tolerance");
}

/**
 * The number that stands for the algorithm of this name. Throws if there is no such algorithm.
 * @param {unknown} name
 */
function algorithmCode(name) {
  let code = algorithmCodes.get(name);
  if (code === undefined) {
    code = algorithm_code(String(name));
    if (typeof name === "string") algorithmCodes.set(name, code);
  }
  return code;
}

/** @returns {QueryResult} */
const blankResult = () => ({
  intersecting: false,
  distance: 0,
  depth: 0,
  point_a: undefined,
  point_b: undefined,
  normal: undefined,
  features: undefined,
  iterations: 0,
  stop: "converged",
});

/**
 * Writes the last query's result over `result`, and returns that.
 * @param {number} dimension
 * @param {QueryResult} result
 */
function readResult(dimension, result) {
  const numbers = exchange();
  result.intersecting = numbers[OWN_FIELDS] === 1;
  // A number that shared an expression with `undefined` would be boxed, which costs an allocation.
  if (Number.isNaN(numbers[OWN_FIELDS + 1])) result.distance = undefined;
  else result.distance = numbers[OWN_FIELDS + 1];
  if (Number.isNaN(numbers[OWN_FIELDS + 2])) result.depth = undefined;
  else result.depth = numbers[OWN_FIELDS + 2];
  result.point_a = readVector(numbers, OWN_FIELDS + 3, dimension, result.point_a);
  result.point_b = readVector(numbers, OWN_FIELDS + 6, dimension, result.point_b);
  result.normal = readVector(numbers, NORMAL, dimension, result.normal);
  result.features = readFeatures(numbers, result.features);
  result.iterations = numbers[ITERATIONS] >>> 0;
  result.stop = readStop(numbers);
  readParts(numbers, result);
  return result;
}
