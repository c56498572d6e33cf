// The public Shape: a handle on a shape in the module's table.

import {
  free_shape,
  last_error,
  set_pose,
  set_pose_in_space,
  shape_bounds,
  shape_edges,
  shape_faces,
  shape_parts,
  shape_support,
  shape_vertices,
} from "../../build/core.js";
import { started } from "./core.js";
import { buildShape } from "./description.js";
import { invalidInput } from "./errors.js";
import { refuseExtra } from "./options.js";
import { isVector, unflatten } from "./points.js";

/** @typedef {import("./types.js").Shape} PublicShape */

/**
 * A shape's slot in the module's table. Throws unless it is a Shape that has not been freed.
 * @type {(shape: unknown, name: string | number) => number} The error calls it by `name`, or by its index in a list.
 */
export let slotOf;
/** @type {(shape: PublicShape) => number} */
export let dimensionOf;

/**
 * The error for an argument that is not a Shape or has been freed. `name` is its description, or its index in a list.
 * @param {unknown} shape
 * @param {string | number} name
 */
function unusableShape(shape, name) {
  const subject = typeof name === "number" ? `shape ${name}` : name;
  return invalidInput(shape instanceof Shape ? `${subject} has been freed` : `${subject} must be a Shape`);
}

/** Frees the module's side of a shape once the garbage collector has taken the Shape. */
const finalizer = new FinalizationRegistry(free_shape);

/** @implements {PublicShape} */
export class Shape {
  #slot = -1;
  #dimension = 2;
  /** @type {number[]} The position and then the rotation, as they were given to `set_pose`. */
  #pose;

  static {
    dimensionOf = (shape) => /** @type {Shape} */ (shape).#dimension;
    slotOf = (shape, name) => {
      const slot = typeof shape === "object" && shape !== null && #slot in shape ? shape.#slot : -1;
      if (slot < 0) throw unusableShape(shape, name);
      return slot;
    };
  }

  /**
   * @param {import("./types.js").ShapeDescription} description
   * @param {never} [extra]
   */
  constructor(description, extra) {
    refuseExtra("new Shape", extra);
    started();
    ({ slot: this.#slot, dimension: this.#dimension } = buildShape(description));
    this.#pose = this.#dimension === 2 ? [0, 0, 0] : [0, 0, 0, 0, 0, 0, 1];
    finalizer.register(this, this.#slot, this);
  }

  /**
   * @param {ArrayLike<number>} position
   * @param {number | ArrayLike<number>} [rotation]
   * @param {never} [extra]
   */
  set_pose(position, rotation, extra) {
    if (extra !== undefined) refuseExtra("set_pose", extra);
    if (this.#dimension === 3) return this.#setPoseInSpace(position, rotation ?? [0, 0, 0, 1]);
    // With `position` passed to no other function, the engine need not allocate the caller's `[x, y]`.
    const x = position?.[0];
    const y = position?.[1];
    const angle = rotation ?? 0;
    if (typeof x !== "number" || typeof y !== "number" || position.length !== 2) {
      throw invalidInput("the position must be two numbers, like [1, 2]");
    }
    if (typeof angle !== "number") throw invalidInput("the angle must be a number, in radians");
    if (!set_pose(slotOf(this, "this Shape"), x, y, angle)) throw last_error();
    const pose = this.#pose;
    pose[0] = x;
    pose[1] = y;
    pose[2] = angle;
  }

  /**
   * @param {unknown} at The position.
   * @param {unknown} turn The quaternion.
   */
  #setPoseInSpace(at, turn) {
    if (!isVector(at, 3)) throw invalidInput("a 3D shape's position must be three numbers, like [1, 2, 3]");
    if (!isVector(turn, 4)) throw invalidInput("a 3D shape's rotation must be a quaternion [x, y, z, w]");
    if (!set_pose_in_space(slotOf(this, "this Shape"), at[0], at[1], at[2], turn[0], turn[1], turn[2], turn[3]))
      throw last_error();
    for (let axis = 0; axis < 3; axis++) this.#pose[axis] = at[axis];
    for (let axis = 0; axis < 4; axis++) this.#pose[3 + axis] = turn[axis];
  }

  get position() {
    return this.#pose.slice(0, this.#dimension);
  }

  get rotation() {
    return this.#dimension === 2 ? this.#pose[2] : this.#pose.slice(3);
  }

  get bounds() {
    const [min, max] = unflatten(shape_bounds(slotOf(this, "this Shape")), this.#dimension);
    return { min, max };
  }

  /**
   * @param {ArrayLike<number>} direction
   * @param {never} [extra]
   */
  support(direction, extra) {
    refuseExtra("support", extra);
    if (!isVector(direction, this.#dimension)) throw invalidInput(`the direction must be ${this.#dimension} numbers`);
    return Array.from(shape_support(slotOf(this, "this Shape"), Float64Array.from(direction)));
  }

  get vertices() {
    return unflatten(shape_vertices(slotOf(this, "this Shape")), this.#dimension);
  }

  get parts() {
    return shape_parts(slotOf(this, "this Shape"));
  }

  get edges() {
    return shape_edges(slotOf(this, "this Shape"));
  }

  get faces() {
    return shape_faces(slotOf(this, "this Shape"));
  }

  free() {
    if (finalizer.unregister(this)) free_shape(this.#slot);
    this.#slot = -1;
  }
}
