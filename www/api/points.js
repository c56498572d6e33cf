// Points as JavaScript has them, and as the flat arrays that cross into WebAssembly.

import { codedError, invalidInput } from "./errors.js";

const MAX_POINTS = 1_000_000;

/**
 * Whether `value` is an array or array-like of exactly `length` numbers, which need not be finite.
 * @param {unknown} value
 * @param {number} length
 * @returns {value is ArrayLike<number>}
 */
export function isVector(value, length) {
  const vector = /** @type {ArrayLike<unknown> | undefined} */ (value);
  if (vector?.length !== length) return false;
  for (let axis = 0; axis < length; axis++) if (typeof vector[axis] !== "number") return false;
  return true;
}

/**
 * Checks a list of points, and copies their coordinates into one array.
 * @param {unknown} points
 * @returns {[number, Float64Array]} The dimension, which the first point sets, and the coordinates.
 */
export function flatten(points) {
  if (!Array.isArray(points)) throw invalidInput("a shape's points must be an array, like [[0, 0], [1, 0], [0, 1]]");
  if (points.length > MAX_POINTS)
    throw codedError("limit", `a shape takes at most 1,000,000 points, not ${points.length}`);
  const dimension = points[0]?.length === 3 ? 3 : 2;
  const flat = new Float64Array(dimension * points.length);
  for (const [index, point] of points.entries()) {
    if (!isVector(point, dimension)) {
      throw invalidInput(`point ${index} must be ${index ? `${dimension} numbers, like point 0` : "2 or 3 numbers"}`);
    }
    for (let axis = 0; axis < dimension; axis++) flat[dimension * index + axis] = point[axis];
  }
  return [dimension, flat];
}

/**
 * Cuts an array of coordinates into points.
 * @param {Float64Array} flat
 * @param {number} dimension
 */
export function unflatten(flat, dimension) {
  return Array.from({ length: flat.length / dimension }, (_, index) => {
    return Array.from(flat.subarray(dimension * index, dimension * (index + 1)));
  });
}
