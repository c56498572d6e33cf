// Marks a program's answer on one pair of polygons against the library's.

import { isVector } from "./points.js";
import { query } from "./query.js";
import { Shape } from "./shape.js";

/** @typedef {import("./cases.js").Polygon} Polygon */
/** @typedef {import("./types.js").Task} Task */
/** @typedef {ReturnType<typeof solvePair>} Solution */

/** The fields that each task marks. @type {Record<Task, string[]>} */
export const TASKS = {
  intersection: ["intersecting"],
  distance: ["distance"],
  "closest-points": ["distance", "point_a", "point_b"],
  depth: ["depth", "normal"],
};
export const FIELDS = [...new Set(Object.values(TASKS).flat())];

/** The share of a length by which an answer may be off. The judge of steps allows the same. */
const RELATIVE_TOLERANCE = 1e-7;

/** @type {(p: number[], q: number[]) => number} */
export const dot = (p, q) => p[0] * q[0] + p[1] * q[1];

/** How far a point is in front of the edge that it is farthest in front of. @type {(polygon: Polygon, point: number[]) => number} */
export function heightAbove(polygon, [x, y]) {
  const heights = polygon.map(([p, q], index) => {
    const [r, s] = polygon[(index + 1) % polygon.length];
    return ((x - p) * (s - q) - (y - q) * (r - p)) / Math.hypot(r - p, s - q);
  });
  return Math.max(...heights);
}

/** The library's result for two lists of points. @param {Polygon[]} pair */
function measure(pair) {
  const [a, b] = pair.map((points) => new Shape({ hull: points }));
  const { intersecting, distance = 0, depth = 0, point_a, point_b, normal } = query(a, b);
  for (const shape of [a, b]) shape.free();
  return { intersecting, distance, depth, point_a, point_b, normal };
}

/** The distance between a polygon's least and greatest points along a direction. @type {(points: Polygon, direction: number[]) => number} */
function widthAlong(points, direction) {
  const values = points.map((point) => dot(point, direction));
  return Math.max(...values) - Math.min(...values);
}

/** A pair with its right answer, its size, and the error in a length that rounding could explain. @param {Polygon[]} pair */
export function solvePair(pair) {
  const [sizeA, sizeB] = pair.map((points) => Math.max(widthAlong(points, [1, 0]), widthAlong(points, [0, 1])));
  const [size, magnitude] = [sizeA + sizeB, Math.max(...pair.flat(2).map(Math.abs))];
  return { pair, ...measure(pair), size, slack: 1e-9 * size + 1e-13 * magnitude };
}

/** Whether the shapes touch, or come so near to it that rounding could change the answer. @param {Solution} solution */
export const isNearTouching = ({ distance, depth, slack }) => Math.max(distance, depth) <= 10 * slack;

/** A number in enough digits to show any error that is marked. @param {number} value */
const formatNumber = (value) => String(Number(value.toPrecision(13))).replace(/^-/, "−");

/** Whatever a program gave, in a few words. @param {unknown} value @returns {string} */
function formatValue(value) {
  if (typeof value === "number") return formatNumber(value);
  if (isVector(value, 2)) return `(${Array.from(value, formatNumber).join(", ")})`;
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (Array.isArray(value)) return "this list";
  return Object(value) === value ? "an object" : String(value);
}

/** @param {unknown} value @returns {value is number[]} */
const isPoint = (value) => isVector(value, 2) && Number.isFinite(value[0]) && Number.isFinite(value[1]);

/** @type {(given: number, right: number, solution: Solution) => boolean} */
const isClose = (given, right, { slack }) => Math.abs(given - right) <= slack + RELATIVE_TOLERANCE * right;

/** @type {(name: "distance" | "depth", given: unknown, solution: Solution) => string | undefined} */
function faultInLength(name, given, solution) {
  if (typeof given === "number" && isClose(given, solution[name], solution)) return undefined;
  return `The ${name} should be ${formatNumber(solution[name])}, not ${formatValue(given)}.`;
}

/**
 * Says what is wrong with a program's closest point on A (side 0) or B (side 1), or gives nothing if it is right.
 * @type {(side: number, point: number[], solution: Solution) => string | undefined}
 */
function faultInPoint(side, point, solution) {
  const [own, other] = [side, 1 - side].map((each) => measure([solution.pair[each], [point]]).distance);
  const subject = `point_${"ab"[side]} is ${formatValue(point)}, which`;
  if (own > solution.slack + RELATIVE_TOLERANCE * solution.distance) return `${subject} is not on ${"AB"[side]}.`;
  if (isClose(other, solution.distance, solution)) return undefined;
  const right = [solution.point_a, solution.point_b].map(formatValue).join(" and ");
  return `${subject} is not nearest to ${"BA"[side]}. The closest points are ${right}.`;
}

/**
 * Says what is wrong with a program's normal, or gives nothing if moving B along it by the depth parts the shapes.
 * @type {(normal: number[], solution: Solution) => string | undefined}
 */
function faultInNormal(normal, { pair: [a, b], normal: right, depth, size, slack }) {
  const length = Math.hypot(normal[0], normal[1]);
  const unit = [normal[0] / length, normal[1] / length];
  const overlap = Math.max(...a.map((point) => dot(point, unit))) - Math.min(...b.map((point) => dot(point, unit)));
  if (overlap <= depth + slack + RELATIVE_TOLERANCE * size) return undefined;
  const reason = `It points from A to B, the way that B gets clear by moving only ${formatNumber(depth)}.`;
  return `The normal should be along ${formatValue(right)}, not ${formatValue(normal)}. ${reason}`;
}

/** Whether a field has a right value on this pair. @type {(field: string, solution: Solution) => boolean} */
function applies(field, solution) {
  if (field === "normal") return solution.intersecting && !isNearTouching(solution);
  return !(field.startsWith("point") && solution.intersecting);
}

/** @type {(field: string, given: unknown, solution: Solution) => string | undefined} */
function faultInField(field, given, solution) {
  if (field === "distance" || field === "depth") return faultInLength(field, given, solution);
  if (field === "intersecting") {
    if (given === solution.intersecting) return undefined;
    if (typeof given !== "boolean") return `intersecting should be true or false, not ${formatValue(given)}.`;
    if (given) return `The answer should be no: the shapes are ${formatNumber(solution.distance)} apart.`;
    return `The answer should be yes: the shapes ${isNearTouching(solution) ? "touch, and touching counts" : "overlap"}.`;
  }
  if (!isPoint(given)) return `${field} should be two finite numbers, like [1, 2], not ${formatValue(given)}.`;
  if (!applies(field, solution)) return undefined;
  if (field === "normal") return faultInNormal(given, solution);
  // The library refuses a point that is far too large.
  if (given.some((value) => Math.abs(value) > 1e20)) return `${field} is ${formatValue(given)}, far from both shapes.`;
  return faultInPoint(Number(field === "point_b"), given, solution);
}

/**
 * Says what is wrong with an answer, or gives nothing if it is right.
 * @param {Record<string, unknown>} answer
 * @param {Solution} solution
 * @param {Task | null} task Without one, every field of the answer is marked.
 */
export function faultInAnswer(answer, solution, task) {
  const fields = task
    ? TASKS[task].filter((field) => applies(field, solution))
    : FIELDS.filter((field) => (applies(field, solution) ? answer[field] !== undefined : answer[field] != null));
  if (!fields.some((field) => ["intersecting", "distance", "depth"].includes(field)))
    return "An answer needs a distance or a depth, or to say whether the shapes are intersecting.";
  for (const field of fields) {
    if (answer[field] === undefined) return `The answer has no ${field}, which the task "${task}" needs here.`;
    const fault = faultInField(field, answer[field], solution);
    if (fault) return fault;
  }
  if (solution.intersecting || !fields.includes("point_a") || !fields.includes("point_b")) return undefined;
  // Along parallel edges, each point can be nearest to the other shape without the two being a closest pair.
  const [p, q] = /** @type {number[][]} */ ([answer.point_a, answer.point_b]);
  const apart = Math.hypot(q[0] - p[0], q[1] - p[1]);
  if (isClose(apart, solution.distance, solution)) return undefined;
  return `point_a and point_b should be ${formatNumber(solution.distance)} apart, not ${formatNumber(apart)}.`;
}
