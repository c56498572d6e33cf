// Does exercises by the rules printed on their sheets, with no help from the lab, and compares the key's tables.

import assert from "node:assert/strict";
import { test } from "node:test";
import { init } from "../www/api/core.js";
import { movesOf } from "../www/api/exercise.js";
import { numberText, pointText, problemFor } from "../www/exercises/problems.js";
import { answerText, firstTriangle, solutionRows } from "../www/exercises/solutions.js";

await init();

const minus = ([a, b], [x, y]) => [a - x, b - y];
const dot = ([a, b], [x, y]) => a * x + b * y;
const cross = ([a, b], [x, y]) => a * y - b * x;
const edgesOf = (polygon) => polygon.map((point, index) => [point, polygon[(index + 1) % polygon.length]]);
const normalOf = ([r, s]) => [s[1] - r[1], r[0] - s[0]];
const differences = ({ a, b }) => a.flatMap((p) => b.map((q) => minus(p, q)));

/** Every support point along `d`, of which there is more than one if vertices tie. */
function supports(problem, d) {
  const height = Math.max(...differences(problem).map((w) => dot(w, d)));
  return differences(problem).filter((w) => dot(w, d) === height);
}

/** Calls `check` with several problems of each length, and the rows of their keys. */
function forEachProblem(algorithm, check) {
  const { least, most } = movesOf(algorithm);
  for (let moves = least; moves <= most; moves++) {
    for (let number = 1; number <= 12; number++) {
      const problem = problemFor({ algorithm, moves, seed: 7 }, number);
      check(problem, solutionRows(problem));
    }
  }
}

/** The point of an edge that is nearest the origin, and the ends that are kept. */
function nearestOn([r, s]) {
  const along = minus(s, r);
  const t = -dot(r, along) / dot(along, along);
  if (t <= 0 || t >= 1) return { q: t <= 0 ? r : s, kept: [t <= 0 ? r : s] };
  return { q: r.map((value, axis) => value + t * along[axis]), kept: [r, s] };
}

for (const [algorithm, lastSize] of Object.entries({ gjk: 1, "gjk-edge": 2 })) {
  test(`${algorithm}: only the last search can tie, and the run ends on a simplex of ${lastSize}`, () => {
    forEachProblem(algorithm, (problem, rows) => {
      let kept = supports(problem, problem.options.axis);
      let [q] = kept;
      assert.deepEqual([rows[0][3]], kept.map(pointText));
      for (const row of rows.slice(1)) {
        const choices = kept.length === 1 ? [minus([0, 0], q)] : edgesOf(kept).map(normalOf);
        const d = choices.find((each) => dot(each, q) < 0);
        const found = supports(problem, d);
        const gain = dot(minus(found[0], kept[0]), d);
        assert.deepEqual([row[0], row[3], row[4]], [pointText(d), found.map(pointText).join(" or "), numberText(gain)]);
        assert.deepEqual([gain > 0, found.length], row === rows.at(-1) ? [false, lastSize] : [true, 1]);
        if (gain <= 0) break;
        const candidates = kept.map((old) => nearestOn([old, found[0]]));
        [{ q, kept }] = candidates.sort((one, other) => dot(one.q, one.q) - dot(other.q, other.q));
        assert.equal(row[5].split(" ").length, kept.length);
      }
      assert.equal(kept.length, lastSize);
      assert.ok(answerText(problem).startsWith(`Distance ${Math.hypot(...q).toFixed(3)}`));
    });
  });
}

test("epa: one edge is plainly nearest in every row, and the last one's distance is the depth", () => {
  forEachProblem("epa", (problem, rows) => {
    const polygon = firstTriangle(problem);
    if (cross(polygon[0], polygon[1]) < 0) polygon.reverse();
    for (const row of rows) {
      const distances = edgesOf(polygon).map(([r, s]) => cross(r, s) / Math.hypot(...minus(s, r)));
      const [least, second] = distances.toSorted((one, other) => one - other);
      assert.ok(least > 0 && second - least > 0.049);
      const index = distances.indexOf(least);
      const d = normalOf(edgesOf(polygon)[index]);
      const found = supports(problem, d);
      const gain = dot(minus(found[0], polygon[index]), d);
      assert.deepEqual([row[2], row[5], row[6]], [pointText(d), found.map(pointText).join(" or "), numberText(gain)]);
      assert.ok(rows.some(([edges]) => edges.includes(`${row[1]}: ${numberText(least)}`)));
      assert.deepEqual([gain > 0, found.length], row === rows.at(-1) ? [false, 2] : [true, 1]);
      if (gain <= 0) assert.ok(answerText(problem).startsWith(`Depth ${least.toFixed(3)}`));
      polygon.splice(index + 1, 0, found[0]);
    }
  });
});

test("sat: the table ends at the first gap, or has every axis and gives the depth", () => {
  const verdicts = new Set();
  forEachProblem("sat", (problem, rows) => {
    const gaps = [problem.a, problem.b].flatMap(edgesOf).map((edge) => {
      const heights = differences(problem).map((w) => dot(w, normalOf(edge)) / Math.hypot(...normalOf(edge)));
      return Math.max(Math.min(...heights), -Math.max(...heights));
    });
    const last = gaps.findIndex((gap) => gap > 0);
    assert.equal(rows.length, last < 0 ? gaps.length : last + 1);
    for (const [index, row] of rows.entries())
      assert.ok(Math.abs(Number(row[5].replace("−", "-")) - gaps[index]) < 0.0051);
    assert.ok(answerText(problem).startsWith(last < 0 ? `Depth ${(-Math.max(...gaps)).toFixed(3)}` : "They are apart"));
    verdicts.add(last < 0);
  });
  assert.equal(verdicts.size, 2);
});

test("minkowski: the rows go round the hull of all the differences, and their signs give the verdict", () => {
  const verdicts = new Set();
  forEachProblem("minkowski", (problem, rows) => {
    const polygon = problem.outline.map(({ w }) => w);
    assert.deepEqual([rows.length, [polygon[0]]], [problem.moves, supports(problem, [0, -1])]);
    for (const [index, edge] of edgesOf(polygon).entries()) {
      assert.deepEqual(supports(problem, normalOf(edge)).sort(), edge.toSorted());
      const movesA = rows[index][0] !== rows[(index + 1) % rows.length][0];
      assert.equal(rows[index][5].startsWith("−"), movesA);
    }
    assert.equal(!rows.some((row) => row[6].startsWith("−")), problem.result.intersecting);
    verdicts.add(problem.result.intersecting);
  });
  assert.equal(verdicts.size, 2);
});

test("a walk has a row for each pair of features, and the yes-or-no search stops on its verdict", () => {
  forEachProblem("lin-canny", ({ options, result }, rows) => {
    const features = [...options.start];
    for (const row of rows) {
      assert.deepEqual(row.slice(0, 2), features);
      if (row[6] !== "Stop") features["AB".indexOf(row[6][0])] = row[6].split(" ")[2];
    }
    assert.deepEqual([rows.length, features], [result.iterations + 1, result.features]);
  });
  forEachProblem("gjk-intersection", ({ result }, rows) => {
    assert.match(rows.at(-1)[5], result.intersecting ? /round the origin/ : /Stop/);
    assert.ok(rows.every((row) => !row[5].includes("w_0") && !row[3].includes("or")));
  });
});
