// Finds the step to blame in a program's run.

import { first_mistake } from "../../build/core.js";
import { invalidInput } from "./errors.js";
import { refuseExtra } from "./options.js";
import { isVector } from "./points.js";
import { Shape, slotOf } from "./shape.js";

const KINDS = ["start", "region", "support", "simplex", "expand", "answer"];

/** @param {unknown} value */
const asPoint = (value) => (isVector(value, 2) ? [value[0], value[1]] : undefined);
/** @param {unknown} value */
const asPoints = (value) => (Array.isArray(value) && value.every(asPoint) ? value.map(asPoint) : undefined);
/** @param {unknown} value */
const asFeatures = (value) => (Array.isArray(value) && value.length === 2 ? value.map(String) : undefined);

/**
 * The facts of an answer, or else a sentence that says which cannot be read.
 * @param {any} answer
 */
function answerClaim({ distance, intersecting, depth, normal }) {
  for (const [name, value] of Object.entries({ distance, depth }))
    if (value != null && typeof value !== "number") return `An answer's ${name} must be a number`;
  const facts = {
    distance: distance ?? undefined,
    intersecting: typeof intersecting === "boolean" ? intersecting : undefined,
  };
  if (depth == null) return { kind: "answer", ...facts };
  if (depth > 0 && normal != null && !asPoint(normal)) return "An answer's normal must be two finite numbers";
  return { kind: "depth", ...facts, depth, normal: asPoint(normal) };
}

/**
 * The facts that the judge needs of a step, or else a sentence that says which are missing.
 * @param {any} step
 */
export function claim(step) {
  const { kind, features, next, side, simplex, face, direction, w, momentum } = step ?? {};
  /** @type {(isComplete: unknown, facts: object, needs: string) => object | string} */
  const factsOrError = (isComplete, facts, needs) =>
    isComplete ? { kind, ...facts } : `A step of kind ${kind} needs ${needs}`;
  switch (kind) {
    case "start":
      return factsOrError(
        features == null ? simplex == null || asPoints(simplex) : asFeatures(features),
        { features: asFeatures(features), simplex: asPoints(simplex) },
        'features, like ["v0", "v0"], or a simplex, like [[1, 2]]',
      );
    case "region":
      return factsOrError(
        asFeatures(next),
        { next: asFeatures(next), features: asFeatures(features), side: ["a", "b"].find((each) => each === side) },
        'next, like ["e0", "v0"]',
      );
    case "support":
      return factsOrError(
        asPoint(direction) && asPoint(w),
        { direction: asPoint(direction), w: asPoint(w), momentum: momentum === true },
        "a direction and a w, each two finite numbers",
      );
    case "simplex":
      return factsOrError(
        asPoints(simplex),
        { simplex: asPoints(simplex) },
        "a simplex, which is a list of points of two finite numbers",
      );
    case "expand":
      return factsOrError(
        asPoints(face) && asPoint(direction) && asPoint(w),
        { face: asPoints(face), direction: asPoint(direction), w: asPoint(w) },
        "a face, which is a list of two points, and a direction and a w, each two finite numbers",
      );
    case "answer":
      return answerClaim(step);
    default: {
      // Skipping a misspelt step would put the blame on the steps that build on it, or on none.
      const meant = typeof kind === "string" && KINDS.find((known) => known === kind.trim().toLowerCase());
      return meant ? `The kind ${JSON.stringify(kind)} should be written "${meant}"` : { kind: "other" };
    }
  }
}

/**
 * Returns the first mistake among a program's steps, or null if it has none. Each shape may be a list of vertices.
 * @param {import("./types.js").Shape | readonly import("./types.js").Point[]} a
 * @param {import("./types.js").Shape | readonly import("./types.js").Point[]} b
 * @param {readonly unknown[]} steps
 * @param {never} [extra]
 */
export function judge(a, b, steps, extra) {
  refuseExtra("judge", extra);
  if (!Array.isArray(steps)) throw invalidInput("steps must be an array");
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
