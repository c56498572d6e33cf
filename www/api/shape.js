import {
  free_shape,
  last_error,
  new_compound,
  new_shape,
  part_vertices,
  set_pose,
  set_pose_in_space,
  shape_parts,
  shape_support,
  shape_vertices,
} from "../../build/core.js";
import { started } from "./core.js";
import { number, refuseUnknown, warnOfExtra } from "./options.js";
import { flatten, isVector, unflatten } from "./points.js";

/** @typedef {import("./types.js").Shape} PublicShape */

/** @type {(shape: unknown, name: string) => number} Its slot in the module's table. */
export let slotOf;
/** @type {(shape: Shape) => number} */
export let dimensionOf;
/** @type {(shape: unknown) => boolean} */
export let hasParts;

const MAX_PARTS = 10_000;

/**
 * Refuses shapes with parts.
 * @param {string} user The function that takes only convex ones.
 * @param {unknown[]} shapes
 */
export function needConvex(user, ...shapes) {
  if (!shapes.some(hasParts)) return;
  throw new Error(`${user} needs convex shapes, not an outline or parts; make a Shape of one of shape.parts`);
}

const collected = new FinalizationRegistry(free_shape);

/** @type {Map<string, [number, number, string]>} Each one's dimension, how many sizes it takes, and an example. */
const CURVES = new Map([
  ["circle", [2, 1, "1"]],
  ["ellipse", [2, 2, "[2, 1]"]],
  ["sphere", [3, 1, "1"]],
  ["ellipsoid", [3, 3, "[3, 2, 1]"]],
  ["cylinder", [3, 2, "[radius, height]"]],
]);

/**
 * @param {import("./types.js").ShapeDescription} description
 * @returns {Parameters<typeof new_shape>}
 */
function read(description) {
  const { radius = 0, ...outline } = /** @type {Record<string, unknown>} */ (description ?? {});
  if ("support" in outline) return bySupport(outline, radius);
  const [[kind, value] = [""], ...others] = Object.entries(outline);
  const kinds = ["polygon", "hull", "box", "capsule", ...CURVES.keys(), "support", "outline", "parts"];
  if (others.length > 0 || !kinds.includes(kind)) {
    const keys = Object.keys(outline).map((key) => `"${key.slice(0, 32)}"`);
    const given = Array.isArray(description) ? "a bare list" : keys.join(" and ");
    throw new Error(
      `describe a Shape by one of ${kinds.join(", ")}, like { hull: points }${given && `, not by ${given}`}`,
    );
  }
  if (typeof radius !== "number") throw new Error("radius must be a number");
  if (kind === "capsule" && !(Array.isArray(value) && value.length === 2 && "radius" in description)) {
    throw new Error("a capsule is two points and a radius, like { capsule: [[0, 0], [2, 0]], radius: 1 }");
  }
  const sides = isVector(value, 3) ? 3 : 2;
  /** @type {[number, number, string] | undefined} */
  const curve = kind === "box" ? [sides, sides, "[2, 1]"] : CURVES.get(kind);
  if (!curve) return [kind, ...flatten(value), radius];
  const [dimension, count, example] = curve;
  const sizes = count === 1 ? [value] : value;
  if (!isVector(sizes, count)) throw new Error(`this ${kind} has the wrong sizes: write { ${kind}: ${example} }`);
  return [kind, dimension, Float64Array.from(sizes), radius];
}

/**
 * @param {Record<string, unknown>} description
 * @param {unknown} radius
 * @returns {Parameters<typeof new_shape>}
 */
function bySupport(description, radius) {
  refuseUnknown(description, ["support", "dimension"]);
  const { support, dimension = 2 } = description;
  if (typeof support !== "function") throw new Error("support must be a function from a direction to a point");
  if (dimension !== 2 && dimension !== 3) throw new Error("dimension must be 2 or 3");
  /** @param {Float64Array} direction */
  const checked = (direction) => {
    const asked = () => `the support function, given [${direction.join(", ")}],`;
    let point;
    try {
      point = support(Array.from(direction));
    } catch (cause) {
      throw new Error(`${asked()} threw: ${cause instanceof Error ? cause.message : String(cause)}`, { cause });
    }
    if (isVector(point, dimension) && Array.from(point).every((value) => Math.abs(value) <= 1e30))
      return Float64Array.from(point);
    throw new Error(`${asked()} did not return ${dimension} finite numbers of at most 1e30 in size`);
  };
  return ["support", dimension, new Float64Array(0), number(radius, "radius"), checked];
}

/**
 * @param {Record<string, unknown>} description
 * @returns {[number, number]} Its slot and its dimension.
 */
function unite(description) {
  refuseUnknown(description, ["parts", "radius"]);
  const { parts, radius = 0 } = description;
  if (!Array.isArray(parts)) throw new Error("parts must be a list of descriptions, like [{ box: [2, 1] }]");
  if (parts.length > MAX_PARTS) throw new Error(`a shape takes at most 10,000 parts, not ${parts.length}`);
  /** @type {number[]} */
  const slots = [];
  let dimension = 2;
  try {
    for (const part of parts) {
      if (["parts", "outline"].some((kind) => Object.hasOwn(part ?? {}, kind)))
        throw new Error("only a convex shape will do, and not { outline } or { parts }");
      const given = read(part);
      slots.push(new_shape(...given));
      dimension = given[1];
    }
    return [new_compound(Uint32Array.from(slots), number(radius, "radius")), dimension];
  } catch (cause) {
    if (slots.length === parts.length || !(cause instanceof Error)) throw cause;
    throw new Error(`in part ${slots.length}, ${cause.message}`, { cause });
  } finally {
    for (const slot of slots) free_shape(slot);
  }
}

/** @implements {PublicShape} */
export class Shape {
  #slot = -1;
  #dimension = 2;
  #hasParts = false;

  static {
    hasParts = (shape) => typeof shape === "object" && shape !== null && #slot in shape && shape.#hasParts;
    dimensionOf = (shape) => shape.#dimension;
    slotOf = (shape, name) => {
      if (typeof shape !== "object" || shape === null || !(#slot in shape)) throw new Error(`${name} must be a Shape`);
      if (shape.#slot < 0) throw new Error(`${name} has been freed`);
      return shape.#slot;
    };
  }

  /** @param {import("./types.js").ShapeDescription} description @param {never[]} extra */ constructor(
    description,
    ...extra
  ) {
    warnOfExtra("new Shape", extra);
    started();
    if (Object.hasOwn(description ?? {}, "parts")) {
      [this.#slot, this.#dimension] = unite(description);
      this.#hasParts = true;
    } else {
      const given = read(description);
      [this.#slot, this.#dimension] = [new_shape(...given), given[1]];
      this.#hasParts = given[0] === "outline";
    }
    collected.register(this, this.#slot, this);
  }

  /**
   * @param {ArrayLike<number>} position
   * @param {number | ArrayLike<number>} [rotation]
   * @param {never} [extra] */ set_pose(position, rotation, extra) {
    if (extra !== undefined) warnOfExtra("set_pose", [extra]);
    if (this.#dimension === 3) return this.#setPoseInSpace(position, rotation ?? [0, 0, 0, 1]);
    const angle = rotation ?? 0;
    if (position?.length !== 2 || typeof position[0] !== "number" || typeof position[1] !== "number") {
      throw new Error("the position must be two numbers, like [1, 2]");
    }
    if (typeof angle !== "number") throw new Error("the angle must be a number, in radians");
    if (!set_pose(slotOf(this, "this Shape"), position[0], position[1], angle)) throw last_error();
  }

  /**
   * @param {unknown} at
   * @param {unknown} turn
   */
  #setPoseInSpace(at, turn) {
    if (!isVector(at, 3)) throw new Error("a 3D shape's position must be three numbers, like [1, 2, 3]");
    if (!isVector(turn, 4)) throw new Error("a 3D shape's rotation must be a quaternion [x, y, z, w]");
    if (!set_pose_in_space(slotOf(this, "this Shape"), at[0], at[1], at[2], turn[0], turn[1], turn[2], turn[3]))
      throw last_error();
  }

  /** @param {ArrayLike<number>} direction */
  support(direction) {
    needConvex("support", this);
    if (!isVector(direction, this.#dimension)) throw new Error(`the direction must be ${this.#dimension} numbers`);
    return Array.from(shape_support(slotOf(this, "this Shape"), Float64Array.from(direction)));
  }

  get vertices() {
    return unflatten(shape_vertices(slotOf(this, "this Shape")), this.#dimension);
  }

  get parts() {
    return part_vertices(slotOf(this, "this Shape"));
  }

  get edges() {
    return shape_parts(slotOf(this, "this Shape"), false);
  }

  get faces() {
    return shape_parts(slotOf(this, "this Shape"), true);
  }

  free() {
    if (collected.unregister(this)) free_shape(this.#slot);
    this.#slot = -1;
  }
}
