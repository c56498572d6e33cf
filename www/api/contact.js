// Contact manifolds.

import { last_error, run_contact } from "../../build/core.js";
import {
  checkInto,
  exchange,
  listExchange,
  readFeatures,
  readParts,
  readStop,
  readVector,
  writeStart,
} from "./exchange.js";
import { NORMAL, OWN_FIELDS, PARTS } from "./layout.js";
import { refuseUnknown, requireNumber } from "./options.js";
import { dimensionOf, slotOf } from "./shape.js";

/** @typedef {import("./types.js").Contact} Contact */

const OPTIONS = ["margin", "start"];
/** A contact point is two vectors, its gap and its id. */
const NUMBERS_PER_POINT = 8;
/** A point on shapes with parts goes on with its own normal and its two parts. */
const NUMBERS_PER_PART_POINT = 13;

/** @type {typeof import("./types.js").contact} */
export function contact(a, b, options, into) {
  const slotA = slotOf(a, "the first argument");
  const slotB = slotOf(b, "the second argument");
  checkInto(into);
  refuseUnknown(options, OPTIONS);
  const numbers = exchange();
  writeStart(numbers, options?.start);
  numbers[4] = options?.margin === undefined ? 0 : requireNumber(options.margin, "margin");
  if (!run_contact(slotA, slotB)) throw last_error();
  return readContact(dimensionOf(a), into ?? { normal: [], points: [], features: undefined, stop: "converged" });
}

/**
 * Writes the last contact over `result`, and returns that.
 * @param {number} dimension
 * @param {Contact} result
 */
function readContact(dimension, result) {
  const numbers = exchange();
  result.normal = /** @type {number[]} */ (readVector(numbers, NORMAL, dimension, result.normal));
  result.points ??= [];
  const { points } = result;
  const count = numbers[OWN_FIELDS] | 0;
  while (points.length > count) points.pop();
  while (points.length < count) points.push({ point_a: [], point_b: [], normal: [], gap: 0, id: 0 });
  // Shapes with parts can have any number of points, so theirs are in the array for lists.
  const hasParts = numbers[PARTS] >= 0;
  const list = hasParts ? listExchange(0) : numbers;
  for (let index = 0; index < count; index++) {
    const point = points[index];
    const at = hasParts ? NUMBERS_PER_PART_POINT * index : OWN_FIELDS + 1 + NUMBERS_PER_POINT * index;
    point.point_a = /** @type {number[]} */ (readVector(list, at, dimension, point.point_a));
    point.point_b = /** @type {number[]} */ (readVector(list, at + 3, dimension, point.point_b));
    point.normal = /** @type {number[]} */ (readVector(list, hasParts ? at + 8 : NORMAL, dimension, point.normal));
    point.gap = list[at + 6];
    point.id = list[at + 7];
    readParts(list, point, hasParts ? at + 11 : PARTS);
  }
  readParts(numbers, result);
  result.features = readFeatures(numbers, result.features);
  result.stop = readStop(numbers);
  return result;
}
