// Steps as data, from JavaScript.

import assert from "node:assert/strict";
import { test } from "node:test";
import { init, query, Shape, trace } from "../dist/index.js";

await init();
const points = (text) => text.split(" ").map((point) => point.split(",").map(Number));
const hull = (text) => new Shape({ hull: points(text) });
const [square, triangle] = [hull("0,0 2,0 2,2 0,2"), hull("5,1 7,0 7,2")];
const LARGEST_COORDINATE = 7;
const ALGORITHMS = ["auto", "lin-canny", "brute-force", "gjk", "gjk-intersection", "gjk-nesterov", "sat", "mpr"];

test("the walk's steps hold a student's products", () => {
  const { steps } = trace(square, triangle, { algorithm: "lin-canny", start: ["e3", "v0"] });
  const { text, working, ...facts } = steps[1];
  assert.deepEqual(facts, {
    kind: "region",
    side: "a",
    features: ["e3", "v0"],
    point_a: [0, 1],
    point_b: [5, 1],
    tests: [
      { toward: "v3", value: -2 },
      { toward: "v0", value: -2 },
      { toward: "behind", value: 10 },
    ],
    next: ["e1", "v0"],
  });
  assert.match(text, /^pB is behind A's edge e3/);
  assert.ok(Array.isArray(working));
  assert.deepEqual(
    steps.map(({ kind }) => kind),
    ["start", "region", "region", "region", "answer"],
  );
});

/** For each kind of step whose fields do not say whether it is an iteration, the sentences of those that are. */
const MOVE_SENTENCES = {
  narrow: /the better the aim|arc is ruled out/,
  support: /joins the simplex/,
  expand: /EPA pushes/,
  portal: /starts the portal|joins the portal|completes the portal|replaces/,
};

function isMove(step, index, steps) {
  if (step.kind === "region") return step.next.join() !== step.features.join();
  if (step.kind === "axis") return steps[index + 1].kind === "axis";
  return MOVE_SENTENCES[step.kind]?.test(step.text) ?? false;
}

function assertResultFollowsFromSteps({ result, steps }) {
  // A length that the algorithm does not give is null in a result, and is left out of a step.
  const answer = ({ intersecting, distance, depth }) => [intersecting, distance ?? null, depth ?? null];
  assert.deepEqual(answer(result), answer(steps.at(-1)));
  assert.equal(result.iterations, steps.filter(isMove).length);
}

/** An untraced `auto` may take a shortcut, so its lengths need only be within `slack` of the trace's. */
function assertSameAnswer(traced, queried, slack) {
  assert.equal(traced.intersecting, queried.intersecting);
  for (const length of ["distance", "depth"]) {
    assert.ok(Math.abs(traced[length] - queried[length]) <= slack, `${length} ${traced[length]}, ${queried[length]}`);
  }
}

test("every algorithm's steps survive JSON, and its result agrees with them and with query, in 2D and 3D", () => {
  const solids = ["0,0,0 2,0,0 0,2,0 0,0,2", "3,1,1 5,0,0 5,2,0 5,1,3", "0.2,0.3,0.1 5,0,0 5,2,0 5,1,3"].map(hull);
  for (const [a, b] of [
    [square, triangle],
    [square, hull("1,1 7,0 7,2")],
    [solids[0], solids[1]],
    [solids[0], solids[2]],
  ]) {
    for (const algorithm of ALGORITHMS) {
      const { result, steps } = trace(a, b, { algorithm });
      assertResultFollowsFromSteps({ result, steps });
      if (algorithm === "auto") assertSameAnswer(result, query(a, b), 1e-12 * LARGEST_COORDINATE);
      else assert.deepEqual(result, query(a, b, { algorithm }));
      assert.deepEqual(JSON.parse(JSON.stringify(steps)), steps);
      assert.deepEqual([steps[0].kind, steps.at(-1).kind], ["start", "answer"]);
    }
  }
});

test("with a tolerance, the last step gives one distance", () => {
  const [a, b] = [new Shape({ ellipsoid: [3, 2, 1] }), new Shape({ ellipsoid: [1, 2, 1.5] })];
  b.set_pose([5, 1, 2]);
  const { result, steps } = trace(a, b, { tolerance: 0.2 });
  assertResultFollowsFromSteps({ result, steps });

  // The working's point q comes from the search's last simplex, and its last line from the result.
  const { working } = steps.at(-1);
  const rounded = Math.round(result.distance * 1000) / 1000;
  const nearest = /^q = .*\((.*)\)$/m.exec(working.join("\n"))[1].replaceAll("−", "-").split(",");
  assert.equal(Math.hypot(...nearest.map(Number)).toFixed(2), rounded.toFixed(2));
  assert.ok(working.at(-1).endsWith(`≈ ${rounded}`), working.at(-1));
  assertSameAnswer(result, query(a, b, { tolerance: 0.2 }), 0.2 * query(a, b).distance);
});

test("bad input to trace and support names its cause", () => {
  assert.throws(() => trace(square, triangle, { algoritm: "gjk" }), /algoritm is not one of start, algorithm/);
  assert.throws(() => trace(square, triangle, { start: ["v9", "v0"] }), /v9 does not exist/);
  assert.throws(() => trace(square, new Shape({ sphere: 1 })), /2D and the other 3D/);
  assert.throws(() => square.support([0, 0]), /not zero/);
  assert.throws(() => square.support([0, 0, 1]), /2 numbers/);
});

test("a support point follows the pose", () => {
  const ball = new Shape({ sphere: 2 });
  ball.set_pose([1, 2, 3]);
  assert.deepEqual(
    [ball.support([0, -9, 0]), triangle.support([-1, 0])],
    [
      [1, 0, 3],
      [5, 1],
    ],
  );
});
