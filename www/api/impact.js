// The time of impact.

import { last_error, run_impact } from "../../build/core.js";
import { invalidInput } from "./errors.js";
import { checkInto, exchange, readParts, readStop, readVector, writeVector } from "./exchange.js";
import { ITERATIONS, NORMAL, OWN_FIELDS } from "./layout.js";
import { refuseUnknown, requireNumber } from "./options.js";
import { isVector } from "./points.js";
import { dimensionOf, slotOf } from "./shape.js";

/** @typedef {import("./types.js").Impact} Impact */

const OPTIONS = ["velocity_a", "velocity_b", "spin_a", "spin_b", "max_time", "margin", "skip_parting"];

/** @type {typeof import("./types.js").time_of_impact} */
export function time_of_impact(a, b, motion, into) {
  const slotA = slotOf(a, "the first argument");
  const slotB = slotOf(b, "the second argument");
  const dimension = dimensionOf(a);
  checkInto(into);
  refuseUnknown(motion, OPTIONS);
  writeMotion(motion ?? {}, dimension);
  if (!run_impact(slotA, slotB)) throw last_error();
  return readImpact(dimension, into ?? blankImpact());
}

/** @returns {Impact} */
function blankImpact() {
  return { time: null, point: undefined, normal: undefined, iterations: 0, stop: "converged" };
}

/**
 * Checks a motion, and writes it as the arguments: the three settings, and then each shape's velocity and spin.
 * @param {import("./types.js").Motion} motion
 * @param {number} dimension
 */
function writeMotion(motion, dimension) {
  const { max_time = 1, margin = 0, skip_parting = false } = motion;
  if (typeof skip_parting !== "boolean") throw invalidInput("skip_parting must be true or false");
  const numbers = exchange();
  numbers[0] = requireNumber(max_time, "max_time");
  numbers[1] = requireNumber(margin, "margin");
  numbers[2] = skip_parting ? 1 : 0;
  const spinLength = dimension === 3 ? 3 : 1;
  writeRate(numbers, 3, motion.velocity_a, dimension, "velocity_a");
  writeRate(numbers, 6, motion.spin_a, spinLength, "spin_a");
  writeRate(numbers, 9, motion.velocity_b, dimension, "velocity_b");
  writeRate(numbers, 12, motion.spin_b, spinLength, "spin_b");
}

/**
 * Checks and writes a velocity or a spin, which is zero if it is left out.
 * @param {Float64Array} numbers
 * @param {number} at
 * @param {unknown} value
 * @param {number} length How many numbers it must have. A length of 1 means a plain number.
 * @param {string} name
 */
function writeRate(numbers, at, value, length, name) {
  if (value === undefined) numbers[at] = numbers[at + 1] = numbers[at + 2] = 0;
  else if (length === 1) numbers[at] = requireNumber(value, name);
  else if (isVector(value, length)) writeVector(numbers, at, value);
  else
    throw invalidInput(
      `${name} must be ${length === 3 ? "three numbers, like [-1, 0, 0]" : "two numbers, like [-1, 0]"}`,
    );
}

/**
 * Writes the last impact over `result`, and returns that.
 * @param {number} dimension
 * @param {Impact} result
 */
function readImpact(dimension, result) {
  const numbers = exchange();
  const stop = readStop(numbers);
  if (Number.isNaN(numbers[OWN_FIELDS])) result.time = stop === "converged" ? null : undefined;
  else result.time = numbers[OWN_FIELDS];
  result.point = readVector(numbers, OWN_FIELDS + 1, dimension, result.point);
  result.normal = readVector(numbers, NORMAL, dimension, result.normal);
  result.iterations = numbers[ITERATIONS] >>> 0;
  result.stop = stop;
  readParts(numbers, result);
  return result;
}
