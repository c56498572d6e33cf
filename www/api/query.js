import { algorithm_code, last_error, query_parts, run_query, run_trace } from "../../build/core.js";
import { featureCode } from "./features.js";
import { number, refuseUnknown, warnOnce } from "./options.js";
import { isVector } from "./points.js";
import { lastFeatures, lastResult, lastResultInto } from "./result.js";
import { hasParts, needConvex, slotOf } from "./shape.js";

/** @type {Map<unknown, number>} */
const algorithmCodes = new Map();
const NO_AXIS = [Number.NaN, 0, 0];

/** @param {unknown} name */
function algorithmCode(name) {
  let code = algorithmCodes.get(name);
  if (code === undefined) {
    code = algorithm_code(String(name));
    if (typeof name === "string") algorithmCodes.set(name, code);
  }
  return code;
}

/**
 * @param {import("./shape.js").Shape} a
 * @param {import("./shape.js").Shape} b
 * @param {import("./types.js").QueryOptions} [options]
 * @param {import("./types.js").QueryResult} [into]
 * @returns {import("./types.js").QueryResult} */ export function query(a, b, options, into) {
  if (options !== undefined && typeof options !== "object") {
    throw new Error('options must be an object, like { algorithm: "lin-canny" }');
  }
  for (const name in options)
    if (name !== "start" && name !== "algorithm" && name !== "axis" && name !== "tolerance")
      warnOnce(`query has no option "${name}"`);
  if (hasParts(a) || hasParts(b)) return queryParts(a, b, options, into);
  // This function is kept small so that the engine inlines it, and then need not build `options` at all.
  const dimension = call(
    run_query,
    a,
    b,
    options?.algorithm ?? "auto",
    options?.start,
    options?.axis ?? NO_AXIS,
    options?.tolerance ?? 0,
  );
  if (dimension === 0) throw last_error();
  return typeof into === "object" && into !== null ? lastResultInto(into, dimension) : lastResult(dimension);
}

/** @type {WeakMap<object, Uint32Array>} The parts that a result's `features` are on, for when those come back as a start. */
const winners = new WeakMap();

/** @type {typeof query} */
function queryParts(a, b, options, into) {
  const { algorithm, start, axis, tolerance } = options ?? {};
  /** @param {Parameters<typeof run_query>} numbers */
  const entry = (...numbers) => query_parts(winners.get(start ?? []) ?? new Uint32Array(0), ...numbers);
  const [result, parts] = call(entry, a, b, algorithm ?? "auto", start, axis ?? NO_AXIS, tolerance ?? 0);
  if (result.features) winners.set(result.features, Uint32Array.from(parts));
  return Object.assign(typeof into === "object" && into !== null ? into : {}, result, { parts });
}

/** @type {typeof import("./types.js").trace} */
export function trace(a, b, options) {
  needConvex("trace", a, b);
  refuseUnknown(options, ["algorithm", "start", "axis", "tolerance"]);
  return call(
    run_trace,
    a,
    b,
    options?.algorithm ?? "auto",
    options?.start,
    options?.axis ?? NO_AXIS,
    options?.tolerance ?? 0,
  );
}

/**
 * Checks a query's arguments, and passes them to `entry` as numbers.
 * @template T
 * @param {(...numbers: Parameters<typeof run_query>) => T} entry
 * @param {unknown} a
 * @param {unknown} b
 * @param {unknown} name
 * @param {unknown} start
 * @param {ArrayLike<number>} axis
 * @param {unknown} tolerance
 */
function call(entry, a, b, name, start, axis, tolerance) {
  const first = slotOf(a, "the first argument");
  const second = slotOf(b, "the second argument");
  let onA = -1;
  let onB = -1;
  if (start != null) {
    if (!Array.isArray(start) || start.length !== 2) {
      throw new Error('start must be a feature of each shape, like ["v0", "e2"]');
    }
    onA = featureCode(start[0], lastFeatures[0]);
    onB = featureCode(start[1], lastFeatures[1]);
  }
  if (axis !== NO_AXIS && (!(isVector(axis, 2) || isVector(axis, 3)) || Number.isNaN(axis[0]))) {
    throw new Error("the axis must be a finite direction, like [0, 1]");
  }
  const algorithm = name === "auto" ? 0 : algorithmCode(name);
  return entry(first, second, algorithm, onA, onB, axis[0], axis[1], axis[2] ?? 0, number(tolerance, "tolerance"));
}
