// Reads a query's result from the module's memory, which is several times as fast as being handed an object.

import { result_address } from "../../build/core.js";
import { started } from "./core.js";
import { featureName } from "./features.js";

let numbers = new Float64Array(0);
let words = new Int32Array(0);
let bytes = new Uint8Array(0);
/** @type {ReturnType<typeof placesIn>[]} By dimension. */
const places = [];
/** The codes of the last result's features, which are usually the next start. */
export const lastFeatures = new Uint32Array(2);

/**
 * The index of each field in the view that suits its type. The module alone knows the layout.
 * @param {number} dimension
 */
function placesIn(dimension) {
  /** @type {(view: { BYTES_PER_ELEMENT: number }, field: string) => number} */
  const place = (view, field) => (result_address(dimension, field) / view.BYTES_PER_ELEMENT) | 0;
  return {
    intersecting: place(bytes, "intersecting"),
    distance: place(numbers, "distance"),
    depth: place(numbers, "depth"),
    point_a: place(numbers, "point_a"),
    point_b: place(numbers, "point_b"),
    normal: place(numbers, "normal"),
    features: place(words, "features"),
    iterations: place(words, "iterations"),
    stop: place(bytes, "stop"),
  };
}

function lookAgain() {
  const { buffer } = started();
  [numbers, words, bytes] = [new Float64Array(buffer), new Int32Array(buffer), new Uint8Array(buffer)];
  for (const dimension of [2, 3]) places[dimension] ??= placesIn(dimension);
}

/**
 * The result of the last query in this dimension. In memory, NaN marks a number or a vector that is missing.
 * @param {number} dimension
 * @returns {import("./types.js").QueryResult}
 */
export function lastResult(dimension) {
  // When the module's memory grows, views of it become empty.
  if (numbers.length === 0) lookAgain();
  const at = places[dimension];
  return {
    intersecting: bytes[at.intersecting] === 1,
    distance: given(numbers[at.distance]),
    depth: given(numbers[at.depth]),
    point_a: vector(numbers, at.point_a, dimension),
    point_b: vector(numbers, at.point_b, dimension),
    normal: vector(numbers, at.normal, dimension),
    features: features(words[at.features], words[at.features + 1]),
    iterations: words[at.iterations],
    stop: bytes[at.stop] === 0 ? "converged" : "iteration-limit",
  };
}

/**
 * The same, written over an earlier result and into its arrays, which leaves nothing for the garbage collector.
 * @param {import("./types.js").QueryResult} into
 * @param {number} dimension
 */
export function lastResultInto(into, dimension) {
  if (numbers.length === 0) lookAgain();
  const at = places[dimension];
  const { point_a, point_b, normal, features: names } = into;
  const onA = words[at.features];
  const onB = words[at.features + 1];
  const isAlike = point_a?.length === dimension && !Number.isNaN(numbers[at.point_a]) && onA >= 0;
  if (into.parts) delete into.parts;
  if (!(isAlike && point_b && normal && names)) return Object.assign(into, lastResult(dimension));
  for (let axis = 0; axis < dimension; axis++) {
    point_a[axis] = numbers[at.point_a + axis];
    point_b[axis] = numbers[at.point_b + axis];
    normal[axis] = numbers[at.normal + axis];
  }
  lastFeatures[0] = onA;
  lastFeatures[1] = onB;
  names[0] = featureName(onA);
  names[1] = featureName(onB);
  into.intersecting = bytes[at.intersecting] === 1;
  into.distance = numbers[at.distance];
  into.depth = numbers[at.depth];
  into.iterations = words[at.iterations];
  into.stop = bytes[at.stop] === 0 ? "converged" : "iteration-limit";
  return into;
}

/** @param {number} value */
const given = (value) => (Number.isNaN(value) ? undefined : value);

/**
 * @param {Float64Array} view
 * @param {number} at
 * @param {number} dimension
 */
function vector(view, at, dimension) {
  const x = view[at];
  if (Number.isNaN(x)) return undefined;
  return dimension === 2 ? [x, view[at + 1]] : [x, view[at + 1], view[at + 2]];
}

/**
 * @param {number} onA A feature's code, or -1 if the result has no features.
 * @param {number} onB
 * @returns {[string, string] | undefined}
 */
function features(onA, onB) {
  if (onA < 0) return undefined;
  lastFeatures[0] = onA;
  lastFeatures[1] = onB;
  return [featureName(onA), featureName(onB)];
}
