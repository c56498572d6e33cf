// Ray casts.

import { last_error, run_ray } from "../../build/core.js";
import { codedError, invalidInput } from "./errors.js";
import { exchange, readVector, writeVector } from "./exchange.js";
import { refuseExtra, refuseUnknown, requireNumber } from "./options.js";
import { isVector } from "./points.js";
import { dimensionOf, slotOf } from "./shape.js";

const OPTIONS = ["max_distance"];

/**
 * @param {import("./types.js").Shape} shape
 * @param {import("./types.js").Point} origin
 * @param {import("./types.js").Point} direction
 * @param {{ max_distance?: number | undefined }} [options]
 * @param {never} [extra]
 * @returns {import("./types.js").RayHit | null}
 */
export function ray_cast(shape, origin, direction, options, extra) {
  const slot = slotOf(shape, "the first argument");
  const dimension = dimensionOf(shape);
  refuseExtra("ray_cast", extra);
  refuseUnknown(options, OPTIONS);
  checkVector(origin, dimension, "origin");
  checkVector(direction, dimension, "direction");
  let numbers = exchange();
  writeVector(numbers, 0, origin);
  writeVector(numbers, 3, direction);
  numbers[6] = options?.max_distance === undefined ? Infinity : requireNumber(options.max_distance, "max_distance");
  if (!run_ray(slot)) throw last_error();
  numbers = exchange();
  const point = readVector(numbers, 1, dimension);
  const normal = readVector(numbers, 4, dimension);
  return point && normal ? { distance: numbers[0], point, normal, part: numbers[7] | 0 } : null;
}

/**
 * @param {unknown} vector
 * @param {number} dimension
 * @param {string} name
 */
function checkVector(vector, dimension, name) {
  if (isVector(vector, dimension)) return;
  const message = `the shape is ${dimension}D, so the ray's ${name} must be ${dimension} numbers`;
  throw isVector(vector, 5 - dimension) ? codedError("dimension-mismatch", message) : invalidInput(message);
}
