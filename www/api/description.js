// Checks the description of a shape, and builds the shape in the module.

import { free_shape, new_compound, new_mesh, new_outline, new_shape } from "../../build/core.js";
import { codedError, codeOf, invalidInput } from "./errors.js";
import { flattenMesh } from "./mesh.js";
import { refuseUnknown, requireNumber } from "./options.js";
import { flatten, isVector } from "./points.js";

/** @typedef {Record<string, unknown>} Description */
/** @typedef {{ slot: number, dimension: number }} BuiltShape A shape in the module's table. */

const MAX_PARTS = 10_000;
/** The most points in all the outlines and holes of one shape. */
const MAX_OUTLINE_POINTS = 100_000;

/** @type {Map<string, { dimension: number, sizeCount: number, example: string }>} */
const CURVES = new Map([
  ["circle", { dimension: 2, sizeCount: 1, example: "1" }],
  ["ellipse", { dimension: 2, sizeCount: 2, example: "[2, 1]" }],
  ["sphere", { dimension: 3, sizeCount: 1, example: "1" }],
  ["ellipsoid", { dimension: 3, sizeCount: 3, example: "[3, 2, 1]" }],
  ["cylinder", { dimension: 3, sizeCount: 2, example: "[radius, height]" }],
]);
const KINDS = ["polygon", "hull", "box", "capsule", ...CURVES.keys(), "support", "outline", "parts", "mesh"];

/**
 * Checks a shape's description, and builds the shape in the module's table. The caller must free its slot.
 * @param {unknown} given
 * @returns {BuiltShape}
 */
export function buildShape(given) {
  const description = /** @type {Description} */ (given ?? {});
  if (Object.hasOwn(description, "parts")) return buildFromParts(description);
  if (Object.hasOwn(description, "support")) return buildFromSupport(description);
  if (Object.hasOwn(description, "outline")) return buildFromOutline(description);
  if (Object.hasOwn(description, "mesh")) return buildFromMesh(description);
  const { radius = 0, ...rest } = description;
  const [[kind, value] = [""], ...others] = Object.entries(rest);
  if (others.length > 0 || !KINDS.includes(kind)) throw unknownKind(description);
  if (kind === "capsule" && !(Array.isArray(value) && value.length === 2 && "radius" in description)) {
    throw invalidInput("a capsule is two points and a radius, like { capsule: [[0, 0], [2, 0]], radius: 1 }");
  }
  const [dimension, numbers] = kind === "box" || CURVES.has(kind) ? checkedSizes(kind, value) : flatten(value);
  return { slot: new_shape(kind, dimension, numbers, requireNumber(radius, "radius")), dimension };
}

/**
 * The error for a description that does not name exactly one kind of shape.
 * @param {Description} description
 */
function unknownKind(description) {
  const keys = Array.isArray(description) ? [] : Object.keys(description).filter((key) => key !== "radius");
  const quoted = keys.map((key) => `"${key.slice(0, 32)}"`).join(" and ");
  const given = Array.isArray(description) ? "a bare list" : quoted;
  return codedError(
    keys.some((key) => !KINDS.includes(key)) ? "unknown-option" : "invalid-input",
    `describe a Shape by one of ${KINDS.join(", ")}, like { hull: points }${given && `, not by ${given}`}`,
  );
}

/**
 * The dimension and the sizes of a box or a curved shape.
 * @param {string} kind
 * @param {unknown} value
 * @returns {[number, Float64Array]}
 */
function checkedSizes(kind, value) {
  const sides = isVector(value, 3) ? 3 : 2;
  const { dimension, sizeCount, example } = CURVES.get(kind) ?? {
    dimension: sides,
    sizeCount: sides,
    example: "[2, 1]",
  };
  const sizes = sizeCount === 1 ? [value] : value;
  if (!isVector(sizes, sizeCount))
    throw invalidInput(`this ${kind} has the wrong sizes: write { ${kind}: ${example} }`);
  return [dimension, Float64Array.from(sizes)];
}

/**
 * @param {Description} description
 * @returns {BuiltShape}
 */
function buildFromSupport(description) {
  refuseUnknown(description, ["support", "dimension", "radius"]);
  const { support, dimension = 2, radius = 0 } = description;
  if (typeof support !== "function") throw invalidInput("support must be a function from a direction to a point");
  if (dimension !== 2 && dimension !== 3) throw invalidInput("dimension must be 2 or 3");
  /** @param {Float64Array} direction */
  const checkedSupport = (direction) => {
    const subject = () => `the support function, given [${direction.join(", ")}],`;
    let point;
    try {
      point = support(Array.from(direction));
    } catch (cause) {
      const message = `${subject()} threw: ${cause instanceof Error ? cause.message : String(cause)}`;
      throw codedError("invalid-input", message, { cause });
    }
    if (isVector(point, dimension) && Array.from(point).every((value) => Math.abs(value) <= 1e30))
      return Float64Array.from(point);
    throw invalidInput(`${subject()} did not return ${dimension} finite numbers of at most 1e30 in size`);
  };
  const slot = new_shape("support", dimension, new Float64Array(0), requireNumber(radius, "radius"), checkedSupport);
  return { slot, dimension };
}

/**
 * @param {Description} description
 * @returns {BuiltShape}
 */
function buildFromOutline(description) {
  refuseUnknown(description, ["outline", "holes", "radius"]);
  const { outline, holes = [], radius = 0 } = description;
  if (!Array.isArray(holes) || !Array.from(holes).every((hole) => Array.isArray(hole) && typeof hole[0] !== "number")) {
    throw invalidInput("holes must be a list of lists of points, like [[[1, 1], [2, 1], [1, 2]]]");
  }
  checkOutlinePoints([description]);
  const rings = [flatten(outline), ...holes.map((hole, index) => within(`hole ${index}`, () => flatten(hole)))];
  if (rings.some(([dimension]) => dimension !== 2)) {
    throw codedError("dimension-mismatch", "an outline's points must be 2D; in 3D use parts or a mesh");
  }
  const coordinates = Float64Array.from(rings.flatMap(([, numbers]) => Array.from(numbers)));
  const lengths = Uint32Array.from(rings, ([, numbers]) => numbers.length / 2);
  return { slot: new_outline(coordinates, lengths, requireNumber(radius, "radius")), dimension: 2 };
}

/**
 * @param {Description} description
 * @returns {BuiltShape}
 */
function buildFromMesh(description) {
  refuseUnknown(description, ["mesh", "radius"]);
  const { mesh, radius = 0 } = description;
  return { slot: new_mesh(...flattenMesh(mesh), requireNumber(radius, "radius")), dimension: 3 };
}

/**
 * Refuses descriptions whose outlines and holes have too many points together, before any of them is built.
 * @param {any[]} descriptions
 */
function checkOutlinePoints(descriptions) {
  const rings = descriptions.flatMap((each) => [each?.outline, ...(Array.isArray(each?.holes) ? each.holes : [])]);
  const count = rings.reduce((sum, ring) => sum + (Array.isArray(ring) ? ring.length : 0), 0);
  if (count <= MAX_OUTLINE_POINTS) return;
  throw codedError("limit", `an outline takes at most 10,000 points, and all of a shape's 100,000, not ${count}`);
}

/**
 * @param {Description} description
 * @returns {BuiltShape}
 */
function buildFromParts(description) {
  refuseUnknown(description, ["parts", "radius"]);
  const { parts, radius = 0 } = description;
  if (!Array.isArray(parts)) throw invalidInput("parts must be a list of descriptions, like [{ box: [2, 1] }]");
  if (parts.length > MAX_PARTS) throw codedError("limit", `a shape takes at most 10,000 parts, not ${parts.length}`);
  checkOutlinePoints(parts);
  /** @type {BuiltShape[]} */
  const built = [];
  try {
    for (const [index, part] of parts.entries()) built.push(within(`part ${index}`, () => buildPart(part)));
    const slots = Uint32Array.from(built, (part) => part.slot);
    return { slot: new_compound(slots, requireNumber(radius, "radius")), dimension: built[0].dimension };
  } finally {
    for (const part of built) free_shape(part.slot);
  }
}

/**
 * Builds one part of a shape. Throws if the part is a mesh or has parts of its own.
 * @param {Description | undefined} part
 */
function buildPart(part) {
  if (!["parts", "mesh"].some((kind) => Object.hasOwn(part ?? {}, kind))) return buildShape(part);
  throw codedError("unsupported", "only a convex shape or an outline will do, and not more { parts } or a { mesh }");
}

/**
 * Returns what `work` does. If it throws, the error's message begins with the place, as in "in part 2, …".
 * @template T
 * @param {string} place
 * @param {() => T} work
 */
function within(place, work) {
  try {
    return work();
  } catch (cause) {
    if (!(cause instanceof Error)) throw cause;
    throw codedError(codeOf(cause) ?? "invalid-input", `in ${place}, ${cause.message}`, { cause });
  }
}
