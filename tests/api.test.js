// The package's API, in Node.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  check,
  contact,
  exercise,
  init,
  judge,
  parse_points,
  query,
  Scene,
  Shape,
  SweepAndPrune,
  time_of_impact,
  trace,
} from "../dist/index.js";

const SQUARE = [
  [0, 0],
  [2, 0],
  [2, 2],
  [0, 2],
];
const pair = () => [
  new Shape({ polygon: SQUARE }),
  new Shape({
    hull: [
      [5, 1],
      [7, 0],
      [7, 2],
    ],
  }),
];

test("use before init says what to do, and init can be repeated", async () => {
  assert.throws(() => new Scene(), { code: "not-initialized", message: /await init\(\)/ });
  await Promise.all([init(), init()]);
  await init();
  assert.equal(new Scene().converged, true);
});

test("a query gives a plain object, and escapes the far-side trap", () => {
  assert.deepEqual(query(...pair(), { algorithm: "lin-canny", start: ["e3", "v0"] }), {
    intersecting: false,
    distance: 3,
    depth: 0,
    point_a: [2, 1],
    point_b: [5, 1],
    normal: [1, 0],
    features: ["e1", "v0"],
    iterations: 1,
    stop: "converged",
  });
});

test("a pose moves the shape, and a warm start that holds takes no moves", () => {
  const [a, b] = pair();
  const { features } = query(a, b);
  b.set_pose([-1, 0], 0);
  const { distance, iterations } = query(a, b, { start: features });
  assert.deepEqual([distance, iterations], [2, 0]);
  b.set_pose([-3.5, 0], 0);
  assert.equal(query(a, b, { algorithm: "brute-force" }).depth, 0.5);
});

test("clockwise vertices keep their order and their numbers", () => {
  const clockwise = new Shape({ polygon: SQUARE.toReversed() });
  assert.deepEqual(clockwise.vertices, SQUARE.toReversed());
  assert.deepEqual(query(clockwise, new Shape({ hull: [[1, 5]] })).features, ["e0", "v0"]);
});

test("bad input names its cause, and the shapes stay usable", () => {
  const [a, b] = pair();
  const refusals = [
    [() => new Shape(), /polygon/],
    [() => new Shape({ hull: [] }), /at least one point/],
    [
      () =>
        new Shape({
          hull: [
            [0, 0],
            [1, "2"],
          ],
        }),
      /point 1/,
    ],
    [
      () =>
        new Shape({
          hull: [
            [0, 0],
            [1, 2],
            [Number.NaN, 0],
          ],
        }),
      /point 2.*finite/,
    ],
    [() => new Shape({ hull: [[1e31, 0]] }), /1e30/],
    [() => new Shape({ hull: new Array(1_000_001) }), /1,000,000/],
    [
      () =>
        new Shape({
          polygon: [
            [0, 0],
            [4, 0],
            [1, 1],
            [0, 4],
          ],
        }),
      /not convex.*2/,
    ],
    [() => b.set_pose([0, Number.POSITIVE_INFINITY], 0), /position/],
    [() => b.set_pose([0, 0], Number.NaN), /angle/],
    [() => query(a, null), /second argument/],
    [() => query(a, b, { algorithm: "magic" }), /unknown algorithm "magic"/],
    [() => query(a, b, { start: ["v0", "v3"] }), /v3 does not exist on shape B/],
    [() => query(a, b, { start: ["x", "v0"] }), /not a feature/],
  ];
  for (const [attempt, cause] of refusals)
    assert.throws(attempt, (error) => error instanceof Error && cause.test(error.message));
  assert.equal(query(a, b).distance, 3);
  b.free();
  assert.throws(() => query(a, b), /freed/);
});

test("results stay right after the module's memory has grown", () => {
  const ring = Array.from({ length: 200_000 }, (_, i) => [Math.cos(i * 3e-5), Math.sin(i * 3e-5)]);
  assert.equal(query(new Shape({ hull: ring }), new Shape({ hull: [[4, 0]] })).distance, 3);
});

test("a scene steps through a walk and back", () => {
  const scene = new Scene();
  scene.reset_cold();
  scene.step_mode = true;
  assert.deepEqual([scene.features, scene.converged], [["v0", "v0"], false]);
  while (!scene.converged) scene.step();
  assert.equal(scene.warm_iterations, scene.cold_iterations);
  assert.ok(Math.abs(scene.distance - scene.brute_force_distance) < 1e-12);
  scene.step_back();
  assert.equal(scene.converged, false);
});

test("curved shapes, and the fields that each algorithm gives", () => {
  const circle = new Shape({ circle: 1 });
  const gapTo = (description) => {
    const other = new Shape(description);
    other.set_pose([5, 0], 0);
    return query(circle, other).distance;
  };
  assert.ok(Math.abs(gapTo({ ellipse: [2, 1] }) - 2) < 1e-9);
  assert.equal(
    gapTo({
      capsule: [
        [0, -1],
        [0, 1],
      ],
      radius: 0.5,
    }),
    3.5,
  );
  assert.equal(gapTo({ polygon: SQUARE, radius: 1 }), 3);
  assert.throws(() => query(circle, circle, { algorithm: "sat" }), /needs polygons.*gjk/);
  assert.throws(() => new Shape({ circle: -1 }), /radius/);

  const given = (options) =>
    Object.entries(query(...pair(), options))
      .filter(([, value]) => value !== undefined)
      .map(([name]) => name);
  assert.deepEqual(given({ algorithm: "gjk-intersection", axis: [0, 1] }), ["intersecting", "iterations", "stop"]);
  assert.deepEqual(given({ algorithm: "mpr" }), ["intersecting", "depth", "normal", "iterations", "stop"]);
  assert.throws(() => given({ algorithm: "gjk-intersection", axis: [0, 0] }), /axis/);
});

test("an unknown option throws in every function", async () => {
  const [a, b] = pair();
  const typo = { algoritm: "gjk" };
  for (const attempt of [
    () => query(a, b, typo),
    () => trace(a, b, typo),
    () => contact(a, b, typo),
    () => time_of_impact(a, b, typo),
    () => judge(a, b, [], typo),
    () => check(() => ({ distance: 0 }), typo),
    () => exercise(typo),
    () => parse_points("0 0", typo),
    () => new Shape({ circle: 1, ...typo }),
    () => new Shape({ circle: 1 }, typo),
    () => new Shape({ parts: [{ circle: 1, ...typo }] }),
    () => a.set_pose([0, 0], 0, typo),
    () => new SweepAndPrune(1, typo),
    () => new SweepAndPrune(1).update([], typo),
    () => Scene.from_link("v=1", typo),
    () => new Scene().step(typo),
  ])
    assert.throws(attempt, { code: "unknown-option", message: /algoritm/ }, String(attempt));
  await assert.rejects(init(typo), { code: "unknown-option" });
  assert.throws(() => new Scene("scene=trap&v=1"), /from_link/);
  assert.deepEqual(["1 2", "3 4"].map(parse_points), [[[1, 2]], [[3, 4]]]);
});

test("every error has the code of its cause", () => {
  const [a] = pair();
  const dart = parse_points("0,0 4,0 1,1 0,4");
  for (const [code, attempt] of [
    ["invalid-input", () => a.set_pose([0, Number.NaN])],
    ["invalid-input", () => query(a, null)],
    ["not-convex", () => new Shape({ polygon: dart })],
    ["not-convex", () => new Shape({ parts: [{ polygon: dart }] })],
    ["self-intersecting", () => new Shape({ outline: parse_points("0,0 2,2 2,0 0,2") })],
    ["limit", () => new Shape({ hull: new Array(1_000_001) })],
    ["limit", () => new Shape({ hull: new Array(100_001).fill([0, 0, 0]) })],
    ["limit", () => new Shape({ hull: [[1e31, 0]] })],
    ["limit", () => parse_points("0 0\n".repeat(2_000_000))],
    ["limit", () => Scene.from_link(`a=${"0,0;".repeat(20_000)}&v=1`)],
    ["unsupported", () => query(a, new Shape({ circle: 1 }), { algorithm: "sat" })],
    ["unsupported", () => trace(a, new Shape({ outline: dart }))],
    ["dimension-mismatch", () => query(a, new Shape({ sphere: 1 }))],
    ["invalid-link", () => Scene.from_link("a=0,x&v=1")],
    ["unreadable", () => parse_points("(1, 2), (3")],
  ])
    assert.throws(attempt, { code }, String(attempt));
});

test("an earlier result, or a JSON copy of one, is a warm start", () => {
  const [a, b] = pair();
  const walk = (start) => query(a, b, { algorithm: "lin-canny", start });
  const cold = walk();
  assert.ok(cold.iterations > 0);
  for (const start of [cold, JSON.parse(JSON.stringify(cold)), cold.features, contact(a, b)])
    assert.deepEqual(walk(start), { ...cold, iterations: 0 });
  assert.deepEqual(contact(a, b, { margin: 4, start: cold }), contact(a, b, { margin: 4 }));
  assert.throws(() => walk({ feature: ["v0", "v0"] }), /earlier result/);

  const ellipse = new Shape({ ellipse: [3, 1] });
  b.set_pose([-3, 4]);
  const first = query(ellipse, b);
  const second = query(ellipse, b, { start: JSON.parse(JSON.stringify(first)) });
  assert.ok(Math.abs(second.distance - first.distance) < 1e-9);
  assert.ok(second.iterations < first.iterations, `${second.iterations} moves, and ${first.iterations} from cold`);
});

test("a result written into an earlier one of any form equals a new one", () => {
  const posed = (description, position) => {
    const shape = new Shape(description);
    shape.set_pose(position);
    return shape;
  };
  const [square, cube] = [new Shape({ box: [2, 2] }), new Shape({ box: [2, 2, 2] })];
  const pairs = [
    [square, posed({ box: [1, 1] }, [0, 1.4])],
    [cube, posed({ box: [1, 1, 1] }, [0, 1.4, 0])],
    [square, posed({ ellipse: [2, 1] }, [0, 9])],
    [square, posed({ circle: 1 }, [0, 1.5])],
  ];
  const withParts = [...pairs, [square, posed({ parts: [{ box: [1, 1] }, { circle: 1 }] }, [0, 1.5])]];
  for (const [call, options, cases] of [
    [query, {}, withParts],
    [contact, { margin: 0.1 }, pairs],
    [time_of_impact, {}, withParts],
  ]) {
    for (const before of cases) {
      for (const now of cases) {
        const into = call(...before, options);
        assert.equal(call(...now, options, into), into);
        assert.deepEqual(into, call(...now, options));
      }
    }
  }
});

test("a shape gives its pose as it was set, and its bounds in the world", () => {
  const box = new Shape({ box: [4, 2], radius: 1 });
  assert.deepEqual([box.position, box.rotation, box.bounds], [[0, 0], 0, { min: [-3, -2], max: [3, 2] }]);
  box.set_pose([10, 20], 4.5 * Math.PI);
  assert.throws(() => box.set_pose([Number.NaN, 0], 1));
  box.position[0] = 99;
  assert.deepEqual([box.position, box.rotation], [[10, 20], 4.5 * Math.PI]);
  assert.deepEqual([...box.bounds.min, ...box.bounds.max].map(Math.fround), [8, 17, 12, 23]);

  const solid = new Shape({ parts: [{ cylinder: [1, 4] }, { hull: [[5, 0, 0]] }] });
  assert.deepEqual(solid.rotation, [0, 0, 0, 1]);
  solid.set_pose([1, 2, 3], [0, 0, 2, 0]);
  assert.deepEqual(
    [solid.position, solid.rotation],
    [
      [1, 2, 3],
      [0, 0, 2, 0],
    ],
  );
  assert.deepEqual(solid.bounds, { min: [-4, 0, 2], max: [2, 4, 4] });
});

test("a support function that throws is reported by that very call, whichever of its calls it was", () => {
  const touching = new Shape({ hull: [[2, 0]], radius: 1 });
  const cases = [
    [2, (shape) => query(shape, touching, { algorithm: "gjk-intersection" })],
    [2, (shape) => query(shape, touching, { algorithm: "mpr" })],
    [3, (shape) => query(shape, new Shape({ cylinder: [1, 9] }))],
  ];
  for (const [dimension, run] of cases) {
    let [calls, failingCall] = [0, -1];
    const support = (direction) => {
      if (++calls === failingCall) throw new Error("spoilt");
      return direction;
    };
    const shape = new Shape({ support, dimension });
    calls = 0;
    run(shape);
    // The last calls are those of the searches that settle a close call.
    for (const call of Array.from({ length: Math.min(calls, 12) }, (_, back) => calls - back)) {
      [calls, failingCall] = [0, call];
      assert.throws(() => run(shape), /spoilt/);
    }
  }
});

test("a support function may use the package while a query runs", () => {
  const [a, b] = pair();
  const support = (direction) => {
    new SweepAndPrune(9).update(Array.from({ length: 20 }, () => new Shape({ circle: 1 })));
    a.set_pose([0, 0], 0);
    return a.support(direction);
  };
  assert.equal(query(new Shape({ support }), b).distance, 3);
});
