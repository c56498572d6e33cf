// Outlines and parts, through the package.

import assert from "node:assert/strict";
import { before, test } from "node:test";
import { init, judge, query, Shape, SweepAndPrune, time_of_impact, trace } from "../dist/index.js";
import { allEdgesDistance, area, posed, seeded, skyline, spiral, star } from "./outlines.js";

before(init);

const points = (text) => text.split(" ").map((point) => point.split(",").map(Number));
const ELL = points("0,0 4,0 4,1 1,1 1,4 0,4");
const near = (actual, expected, tolerance = 1e-11) =>
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not ${expected}`);

test("an outline's parts are convex, few, and cover it exactly, however it is listed", () => {
  const random = seeded(1);
  for (let trial = 0; trial < 150; trial++) {
    const listed = [star(random, 5 + trial, 3), spiral(random, 40, 3), skyline(random, 2 + trial)][trial % 3];
    const outline = trial % 2 ? [...listed, listed[0]].reverse() : listed;
    const { parts } = new Shape({ outline });
    near(
      parts.reduce((sum, polygon) => sum + area(new Shape({ polygon }).vertices), 0),
      area(outline),
      1e-9,
    );
    assert.ok(parts.length <= outline.length - 2);
  }
  for (const [outline, count] of [
    [ELL, 2],
    [points("0,0 2,0 2,1 1,1 1,2 0,2"), 2],
    [points("0,0 5,0 5,4 4,4 4,1 1,1 1,4 0,4"), 3],
    [points("0,0 1,0 1,0 2,0 2,2 0,2"), 1],
    [points("0,0 1,1 2,2"), 1],
    [points("3,3"), 1],
    ...[1e-300, 1e29].map((scale) => [ELL.map(([x, y]) => [x * scale, y * scale]), 2]),
  ]) {
    assert.equal(new Shape({ outline }).parts.length, count, outline.join(" "));
  }
});

test("an outline that meets itself is refused with the two edges, in the user's numbering", () => {
  for (const [outline, edges] of [
    ["0,0 2,2 2,0 0,2", /edge 0 \(points 0 to 1\) meets edge 2 \(points 2 to 3\)/],
    ["0,0 0,0 1,1 4,4 4,0 3,1 0,4", /edge 2 .* meets edge 5 /],
    ["0,0 4,0 4,4 2,0 0,4", /edge 0 .* meets edge [23] /],
    ["0,0 2,1 4,0 4,2 2,1 0,2", /edge [01] .* meets edge [34] /],
    ["0,0 4,0 6,0 4,0 4,4", /edge 1 .* meets edge 2 /],
    ["0,0 2,0 0,2 0,0 2,0 0,2", /edge \d .* meets edge \d /],
  ]) {
    assert.throws(() => new Shape({ outline: points(outline) }), edges);
  }
});

test("any list of points is either split exactly or refused", () => {
  const random = seeded(2);
  let split = 0;
  for (let trial = 0; trial < 2000; trial++) {
    const outline = Array.from({ length: 4 + (trial % 5) }, () => [0, 1].map(() => Math.floor(random(0, 5))));
    let parts;
    try {
      parts = new Shape({ outline }).parts;
    } catch (error) {
      assert.match(error.message, /crosses or touches itself: edge/);
      continue;
    }
    assert.equal(
      parts.reduce((sum, part) => sum + area(part), 0),
      area(outline),
      outline.join(" "),
    );
    split++;
  }
  assert.ok(split > 200 && split < 1800, `${split}`);
});

test("distance and verdict match every edge against every edge, cold and warm", () => {
  const random = seeded(3);
  const seen = { apart: 0, nested: 0, contained: 0, touching: 0, overlapping: 0 };
  for (let trial = 0; trial < 240; trial++) {
    const isWhole = trial % 4 === 3;
    const outlines = [
      [star(random, 24, 3), star(random, 17, 2)],
      [spiral(random, 40, 6), star(random, 9, 1)],
      [star(random, 12, 12), spiral(random, 25, 1)],
      [skyline(random, 9), skyline(random, 4).map(([x, y]) => [x, -y])],
    ][trial % 4];
    const [a, b] = outlines.map((outline) => new Shape({ outline }));
    const turnOfA = isWhole ? 0 : random(0, 7);
    a.set_pose([0, 0], turnOfA);
    let start;
    for (const algorithm of ["auto", "lin-canny", "gjk", "gjk-intersection", "auto"]) {
      const at = isWhole ? [random(0, 6), random(6, 10)].map(Math.floor) : [random(-5, 5), random(-3, 3)];
      const angle = isWhole ? 0 : random(0, 7);
      b.set_pose(at, angle);
      const [inA, inB] = [posed(outlines[0], [0, 0], turnOfA), posed(outlines[1], at, angle)];
      const [truth, result] = [allEdgesDistance(inA, inB), query(a, b, { algorithm, start })];
      start = result;
      assert.equal(result.intersecting, truth === 0, `trial ${trial}`);
      if (algorithm === "gjk-intersection") continue;
      near(result.distance, truth);
      if (truth === 0) {
        assert.equal(result.depth, undefined);
        const isLoose = isWhole && allEdgesDistance(inA, posed(inB, [0, 0.01], 0)) > 0;
        const isInside = inB.every((point) => allEdgesDistance(inA, [point]) === 0);
        seen[isLoose ? "touching" : isInside ? "contained" : "overlapping"]++;
      } else {
        near(allEdgesDistance(posed(b.parts[result.parts[1]], at, angle), [result.point_b]), 0);
        seen[query(new Shape({ hull: inA }), new Shape({ hull: inB })).intersecting ? "nested" : "apart"]++;
      }
    }
  }
  assert.ok(
    Object.values(seen).every((count) => count >= 10),
    JSON.stringify(seen),
  );
});

test("a body in a hole is apart from the shape, and a part may be an outline", () => {
  const frame = { outline: points("0,0 10,0 10,10 0,10"), holes: [points("1,1 9,1 9,9 1,9")] };
  const ball = new Shape({ circle: 0.5 });
  ball.set_pose([5, 3]);
  assert.equal(query(new Shape(frame), ball).distance, 1.5);
  const withIsland = new Shape({ parts: [frame, { outline: points("4,4.5 6,4.5 6,6 5,5 4,6") }], radius: 0.25 });
  assert.equal(query(withIsland, ball).distance, 0.75);
  assert.equal(time_of_impact(withIsland, ball, { velocity_b: [0, -5] }).time, 0.25);
});

test("a warm start keeps the last winner, even in a tie", () => {
  const [cup, ball] = [{ outline: points("0,0 6,0 6,9 5,9 5,1 1,1 1,9 0,9") }, { box: [1, 1] }].map(
    (each) => new Shape(each),
  );
  const winners = [2, 4].map((x) => {
    ball.set_pose([x, 6]);
    const last = query(cup, ball);
    ball.set_pose([3, 6]);
    const next = query(cup, ball, { start: JSON.parse(JSON.stringify(last)) });
    assert.deepEqual([next.distance, next.parts], [1.5, last.parts]);
    return next.parts[0];
  });
  assert.notEqual(winners[0], winners[1]);
});

for (const dimension of [2, 3]) {
  test(`in ${dimension}D, distance and impact are the least over all pairs of parts`, () => {
    const random = seeded(dimension);
    const vector = (size, length = dimension) => Array.from({ length }, () => random(-size, size));
    const part = (_, index) => {
      const centre = vector(3);
      const hull = Array.from({ length: index % 3 ? 5 : 1 }, () =>
        vector(0.7).map((value, axis) => value + centre[axis]),
      );
      if (index === 4) return dimension === 2 ? { ellipse: [0.9, 0.4] } : { cylinder: [0.4, 1] };
      return { hull, radius: index % 2 ? 0 : 0.3 };
    };
    const spin = () => (dimension === 2 ? random(-2, 2) : vector(1.2));
    const outcomes = new Set();
    for (let trial = 0; trial < 25; trial++) {
      const [[a, ...ofA], [b, ...ofB]] = [0, 8].map((x) => {
        const parts = Array.from({ length: 6 }, part);
        const pose = [[x, ...vector(2, dimension - 1)], dimension === 2 ? random(0, 7) : vector(1, 4)];
        const shapes = [{ parts }, ...parts].map((each) => new Shape(each));
        for (const shape of shapes) shape.set_pose(...pose);
        return shapes;
      });
      const least = (measure) => Math.min(...ofA.flatMap((first) => ofB.map((second) => measure(first, second))));
      near(
        query(a, b).distance,
        least((...pair) => query(...pair).distance),
        1e-8,
      );
      const velocity_b = [random(-7, 0), ...vector(2, dimension - 1)];
      const motion = { velocity_b, spin_a: spin(), spin_b: spin(), margin: trial % 2 ? 0.05 : 0 };
      const [hit, first] = [
        time_of_impact(a, b, motion),
        least((...pair) => time_of_impact(...pair, motion).time ?? 9),
      ];
      near(hit.time === null ? 9 : hit.time, first, 1e-7);
      if (hit.parts) near(time_of_impact(ofA[hit.parts[0]], ofB[hit.parts[1]], motion).time, first, 1e-7);
      outcomes.add(hit.time === null);
    }
    assert.equal(outcomes.size, 2);
  });
}

test("a body that leaves one wall of a concave shape still hits the other", () => {
  const [corner, ball] = [new Shape({ outline: ELL }), new Shape({ circle: 0.5 })];
  ball.set_pose([3.5, 1.5]);
  const motion = { velocity_b: [-4, 1], max_time: Number.POSITIVE_INFINITY };
  assert.equal(time_of_impact(corner, ball, motion).time, 0);
  const { time, normal } = time_of_impact(corner, ball, { ...motion, skip_parting: true });
  assert.deepEqual([time, normal], [0.5, [1, 0]]);
});

for (const dimension of [2, 3]) {
  test(`in ${dimension}D a body slides over the seams of a floor, and stops at its first bump`, () => {
    const random = seeded(dimension);
    for (let trial = 0; trial < 240; trial++) {
      const [angle, margin] = [trial % 5 ? random(0, 7) : 0, [0, 0.01][trial % 2]];
      const gap = margin * [0, 0.5, 1][trial % 3];
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      const turned = (x, y, z = 0) => [x * cos - y * sin, x * sin + y * cos, z].slice(0, dimension);
      const block = (left, right, low, high, depth = 2) => ({
        hull: [left, right].flatMap((x) => [low, high].flatMap((y) => [-depth, depth].map((z) => turned(x, y, z)))),
      });
      const tiles = [0, 1, 2, 3, 4].map((tile) => block(2 * tile, 2 * tile + 2, -1, 0));
      const isRound = trial % 4 < 2;
      const body = new Shape(isRound ? { hull: [turned(1, gap + 0.5)], radius: 0.5 } : block(0.5, 1.5, gap, 1, 0.5));
      const motion = { velocity_b: turned(10, 0), margin, skip_parting: true };
      assert.equal(time_of_impact(new Shape({ parts: tiles }), body, motion).time, null, `trial ${trial}`);

      // The frame ends just after the body reaches the margin of the bump, before it is as near as it began.
      const expected = (7.5 - margin) / 10;
      const bumpy = new Shape({ parts: [...tiles, block(9, 10, 0, isRound ? 0.6 : gap + 1e-6)] });
      const { time, parts } = time_of_impact(bumpy, body, { ...motion, max_time: expected + 1e-6 });
      near(time, expected, 1e-9);
      assert.deepEqual(parts, [5, 0]);
    }
  });
}

test("what makes no sense for parts is refused by name", () => {
  const [corner, box] = [new Shape({ outline: ELL }), new Shape({ box: [1, 1] })];
  for (const [call, cause] of [
    [() => trace(corner, box), /trace needs convex shapes/],
    [() => judge(corner, box, []), /judge needs convex shapes/],
    [() => corner.support([1, 0]), /support needs convex shapes/],
    [() => new SweepAndPrune(1).update([corner]), /sweep and prune takes only convex/],
    [() => query(corner, box, { algorithm: "sat" }), /sat finds a depth/],
    [() => query(corner, new Shape({ sphere: 1 })), /same dimension/],
    [() => new Shape({ outline: Array.from({ length: 10_001 }, (_, x) => [x, x * x]) }), /at most 10,000 points/],
    [() => new Shape({ parts: Array(11).fill({ outline: Array(10_000).fill([0, 0]) }) }), /100,000, not 110000/],
    [() => new Shape({ outline: ELL, holes: ELL }), /holes must be a list of lists/],
    [() => new Shape({ outline: ELL, holes: [[[0, "1"]]] }), /in hole 0, point 0/],
    [() => new Shape({ outline: ELL, hole: [] }), /hole is not one of/],
    [() => new Shape({ parts: [] }), /at least one part/],
    [() => new Shape({ parts: [{ circle: 1 }, { sphere: 1 }] }), /same dimension/],
    [
      () => new Shape({ parts: [{ circle: 1 }, { parts: [] }] }),
      /in part 1, only a convex shape or an outline will do/,
    ],
    [() => new Shape({ parts: corner.parts }), /in part 0, .* like { hull: points }, not by a bare list/],
    [() => new Shape({ parts: [{ polygon: ELL }] }), /in part 0, .*convex/],
    [() => new Shape({ outline: [[0, 0, 0]] }), /must be 2D/],
    [() => new Shape({ outline: [[0, Number.NaN]] }), /point 0 is out of range/],
  ]) {
    assert.throws(call, cause);
  }
});
