import { first_mistake } from "../../build/core.js";
import { isVector } from "./points.js";
import { needConvex, Shape, slotOf } from "./shape.js";

/** @param {unknown} value */
const point = (value) => (isVector(value, 2) ? [value[0], value[1]] : undefined);
/** @param {unknown} value */
const points = (value) => (Array.isArray(value) && value.every(point) ? value.map(point) : undefined);
/** @param {unknown} value */
const pair = (value) => (Array.isArray(value) && value.length === 2 ? value.map(String) : undefined);

/**
 * The facts that the judge needs of a step, or else what is missing.
 * @param {any} step
 */
export function claim(step) {
  const { kind, features, next, side, simplex, direction, w, momentum, distance, intersecting } = step ?? {};
  /** @type {(isWhole: unknown, facts: object, needs: string) => object | string} */
  const needing = (isWhole, facts, needs) => (isWhole ? { kind, ...facts } : `A step of kind ${kind} needs ${needs}`);
  switch (kind) {
    case "start":
      return needing(
        features == null ? simplex == null || points(simplex) : pair(features),
        { features: pair(features), simplex: points(simplex) },
        'features, like ["v0", "v0"], or a simplex, like [[1, 2]]',
      );
    case "region":
      return needing(
        pair(next),
        { next: pair(next), features: pair(features), side: ["a", "b"].find((each) => each === side) },
        'next, like ["e0", "v0"]',
      );
    case "support":
      return needing(
        point(direction) && point(w),
        { direction: point(direction), w: point(w), momentum: momentum === true },
        "a direction and a w, each two finite numbers",
      );
    case "simplex":
      return needing(
        points(simplex),
        { simplex: points(simplex) },
        "a simplex, which is a list of points of two finite numbers",
      );
    case "answer": {
      const facts = {
        distance: typeof distance === "number" ? distance : undefined,
        intersecting: typeof intersecting === "boolean" ? intersecting : undefined,
      };
      return { kind, ...facts };
    }
    default:
      return { kind: "other" };
  }
}

/** @type {typeof import("./types.js").judge} */
export function judge(a, b, steps) {
  if (!Array.isArray(steps)) throw new Error("steps must be an array");
  needConvex("judge", a, b);
  const shapes = [a, b].map((shape) => (Array.isArray(shape) ? new Shape({ polygon: shape }) : shape));
  try {
    return (
      first_mistake(
        slotOf(shapes[0], "the first argument"),
        slotOf(shapes[1], "the second argument"),
        Array.from(steps, claim),
      ) ?? null
    );
  } finally {
    for (const shape of shapes) if (shape instanceof Shape && shape !== a && shape !== b) shape.free();
  }
}
