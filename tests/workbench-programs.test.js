// The workbench's EPA programs report the steps that `trace` does.

import assert from "node:assert/strict";
import { test } from "node:test";
import { init, Shape, trace } from "../dist/index.js";
import { compile, EPA, programSource } from "./programs.js";

await init();

const a = [
  [0, 0],
  [4, 0],
  [4, 4],
  [0, 4],
];
const b = [
  [3, 2],
  [7, 0],
  [7, 5],
];

/** The facts of a run's expansions that depend neither on a direction's length nor on a tie for the support point. */
const expansions = (steps) =>
  steps
    .filter(({ kind }) => kind === "expand")
    .map(({ face, direction: [x, y], w }) => ({
      face,
      angle: Math.atan2(y + 0, x).toFixed(9),
      reach: ((w[0] * x + w[1] * y) / Math.hypot(x, y)).toFixed(9),
    }));

for (const [name, code] of Object.entries({ listing: programSource("epa-listing"), "finished starter": EPA })) {
  test(`the ${name} of EPA reports each expansion, and returns the depth and the normal`, () => {
    const traced = trace(new Shape({ polygon: a }), new Shape({ polygon: b }), { algorithm: "gjk" }).steps;
    // The program's GJK starts elsewhere, so its EPA is given the simplex on which the library's GJK ended.
    const { simplex } = traced.findLast(({ kind }) => kind === "simplex");
    const steps = [];
    compile(`${code}\nsolve = epa;`)(a, b, simplex, (step) => steps.push(step));
    assert.equal(steps.length, 2);
    assert.deepEqual(expansions(steps), expansions(traced));

    const { depth, normal } = compile(code)(a, b, () => {});
    assert.deepEqual([depth, normal[0], normal[1] + 0], [1, 1, 0]);
  });
}
