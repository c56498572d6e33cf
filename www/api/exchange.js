// The array of numbers through which the calls made on every frame pass their arguments and results.
// It lies in the module's memory, and crate/src/bindings/exchange.rs is the other half.
//
// A result is always written over an object, a blank one unless the caller passed `into`. Its arrays are reused where
// they fit, so a caller who passes `into` leaves nothing for the garbage collector.

import { list_exchange, pair_exchange } from "../../build/core.js";
import { started } from "./core.js";
import { invalidInput } from "./errors.js";
import { featureCode, featureName } from "./features.js";
import { CONVERGED, FEATURES, PARTS } from "./layout.js";

let view = new Float64Array(0);

/**
 * A view of the module's memory as doubles, from `address` to the memory's end.
 * @param {number} address
 */
const viewAt = (address) => new Float64Array(started().buffer, address >>> 0);

/**
 * The array for calls on two shapes. Ask for it again after each call into the module, because a view becomes empty
 * when the memory grows.
 */
export function exchange() {
  if (view.length === 0) view = viewAt(pair_exchange());
  return view;
}

/**
 * The array for lists, with room for at least `length` numbers. A long result may move it.
 * @param {number} length
 */
export const listExchange = (length) => viewAt(list_exchange(length));

/**
 * Writes a vector of two or three numbers, which always takes three places.
 * @param {Float64Array} numbers
 * @param {number} at
 * @param {ArrayLike<number>} vector
 */
export function writeVector(numbers, at, vector) {
  numbers[at] = vector[0];
  numbers[at + 1] = vector[1];
  numbers[at + 2] = vector.length > 2 ? vector[2] : 0;
}

/**
 * Writes a warm start's two features and two parts as the first four arguments, with -1 for those that it lacks.
 * @param {Float64Array} numbers
 * @param {any} start An earlier result, a pair of features, or nothing.
 */
export function writeStart(numbers, start) {
  const isResult = typeof start?.stop === "string";
  const features = isResult ? start.features : start;
  const parts = isResult ? start.parts : undefined;
  if (features != null && !(Array.isArray(features) && features.length === 2)) {
    throw invalidInput('start must be an earlier result, or a feature of each shape, like ["v0", "e2"]');
  }
  numbers[0] = features ? featureCode(features[0]) : -1;
  numbers[1] = features ? featureCode(features[1]) : -1;
  numbers[2] = parts ? parts[0] : -1;
  numbers[3] = parts ? parts[1] : -1;
}

/**
 * Throws unless `into` is left out or can be written over.
 * @param {unknown} into
 */
export function checkInto(into) {
  if (into !== undefined && typeof into !== "object") throw invalidInput("into must be an earlier result");
}

/**
 * The vector that starts at index `at`, or `undefined` if the module wrote NaN there to say that it has none.
 * @param {Float64Array} numbers
 * @param {number} at
 * @param {number} dimension
 * @param {number[]} [reused] An earlier result's vector, to write over.
 */
export function readVector(numbers, at, dimension, reused) {
  const x = numbers[at];
  const y = numbers[at + 1];
  if (Number.isNaN(x)) return undefined;
  if (reused?.length !== dimension) return dimension === 2 ? [x, y] : [x, y, numbers[at + 2]];
  reused[0] = x;
  reused[1] = y;
  if (dimension === 3) reused[2] = numbers[at + 2];
  return reused;
}

/**
 * @param {Float64Array} numbers
 * @param {number} [at]
 * @returns {import("./types.js").Stop}
 */
export function readStop(numbers, at = CONVERGED) {
  return numbers[at] === 1 ? "converged" : "iteration-limit";
}

/**
 * The names of the result's two features, written over `reused` if that is given, or `undefined` if it has none.
 * @param {Float64Array} numbers
 * @param {[string, string]} [reused]
 */
export function readFeatures(numbers, reused) {
  if (numbers[FEATURES] < 0) return undefined;
  const features = reused ?? ["", ""];
  features[0] = featureName(numbers[FEATURES] | 0);
  features[1] = featureName(numbers[FEATURES + 1] | 0);
  return features;
}

/**
 * Gives `result` the parts that were found, or removes its `parts` if there are none.
 * @param {Float64Array} numbers
 * @param {{ parts?: [number, number] }} result
 * @param {number} [at]
 */
export function readParts(numbers, result, at = PARTS) {
  if (numbers[at] >= 0) result.parts = [numbers[at] | 0, numbers[at + 1] | 0];
  else if (result.parts) delete result.parts;
}
