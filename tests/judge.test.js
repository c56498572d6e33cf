// judge, check, and shapes given by a support function.

import assert from "node:assert/strict";
import { test } from "node:test";
import { check, init, judge, query, Scene, Shape } from "../dist/index.js";
import { assertNear } from "./browser.js";
import { checkedPairs, compile, GJK, programSource, stepsOf, WALK, withEdits } from "./programs.js";

await init();
const pairs = checkedPairs({ count: 240, seed: 5 });
const reportedSteps = (solve, pair) => stepsOf(solve, pair, 80);

/** The classic yes-or-no form: it turns back after its first point, and always goes square to an edge. */
const CLASSIC = `${GJK}
  solve = (a, b, report) => {
    let [d, simplex] = [[0, 3], []];
    for (;;) {
      const w = support(a, b, d);
      report({ kind: "support", direction: d, w });
      if (dot(w, d) < 0) return { intersecting: false };
      simplex = simplex.length === 2 ? nearestPart([...simplex, w]) : [...simplex, w];
      if (simplex.length === 3 || length(nearestOn([0, 0], simplex[0], simplex.at(-1))) < 1e-13) return { intersecting: true };
      report({ kind: "simplex", simplex });
      d = d[1] === 3 && simplex.length === 1 ? neg(d) : towardOrigin(simplex, simplex[0]).map((x) => x * 1.5);
    }
  }`;
const CORRECT_PROGRAMS = {
  GJK,
  WALK,
  CLASSIC,
  "unit directions, and the last vertex at a tie": withEdits(
    GJK,
    ["towardOrigin(simplex, q);", "towardOrigin(simplex, q).map((x, _, d) => x / length(d));"],
    ["score(item) > score(top)", "score(item) >= score(top)"],
  ),
  "a walk from two edges": withEdits(WALK, ['[["v", 0], ["v", 0]]', '[["e", 1], ["e", 2]]']),
};

for (const [name, code] of Object.entries(CORRECT_PROGRAMS)) {
  test(`a correct program passes: ${name}`, () => {
    const solve = compile(code);
    const { tried, failed, example } = check(solve, { count: 800 });
    assert.deepEqual({ tried, failed, example }, { tried: 800, failed: 0, example: null });
    for (const pair of pairs) assert.equal(judge(...pair, reportedSteps(solve, pair)), null, JSON.stringify(pair));
  });
}

/** Each is a correct program, a piece of it, the wrong text to put there, and what the judge should then say. */
const MISTAKES = [
  [GJK, "farthest(b, neg(d))", "farthest(b, d)", /B's support is taken along −d/],
  [GJK, "sub(farthest(a, d), farthest(b, neg(d)))", "sub(farthest(b, neg(d)), farthest(a, d))", /other way round/],
  [GJK, "best(polygon, (p)", "best(polygon.slice(1), (p)", /w should be/],
  [GJK, "towardOrigin(simplex, q);", "q;", /direction should be/],
  [GJK, "simplex[0]) < 0 ? [y, -x]", "simplex[0]) > 0 ? [y, -x]", /direction should be/],
  [GJK, "-length(nearestOn([0, 0], r, s))", "length(nearestOn([0, 0], r, s))", /should keep/],
  [GJK, "areas.every((x) => x > 0) || ", "", /should keep/],
  [GJK, "gain <= 1e-12 * length(w)", "gain <= 2", /search is not over/],
  [GJK, "distance: length(q)", "distance: dot(q, q)", /distance should be/],
  [WALK, 'return ["e", before]', 'return ["e", after]', /should (move|stay)/],
  [WALK, "if (positive(sub(p, at(i)), sub(at(before), at(i))))", "if (false)", /should move/],
  [
    WALK,
    'sub(at(after), at(i)))) return ["v", after]',
    'sub(at(i), at(after)))) return ["v", after]',
    /should (move|stay|jump)/,
  ],
  [WALK, "height(polygon, i, p) < 0 ?", "false ?", /should jump/],
];

for (const [code, from, to, words] of MISTAKES) {
  test(`a planted mistake is caught where it first shows: ${to || `without ${from}`}`, () => {
    const [right, wrong] = [code, withEdits(code, [from, to])].map(compile);
    const caught = pairs.filter((pair) => {
      const [good, bad] = [reportedSteps(right, pair), reportedSteps(wrong, pair)];
      const firstDifference = bad.findIndex((step, index) => JSON.stringify(step) !== JSON.stringify(good[index]));
      const mistake = judge(...pair, bad);
      assert.ok(!mistake || (firstDifference >= 0 && mistake.index >= firstDifference));
      return mistake?.index === firstDifference && words.test(mistake.text);
    });
    assert.ok(caught.length >= 10, `${caught.length} were caught`);
  });
}

test("each flawed program fails on a small example with a link, and so does one that throws", () => {
  for (const code of [
    programSource("far-side"),
    programSource("epsilon"),
    programSource("single"),
    "function solve() { throw 1; }",
  ]) {
    const { failed, example } = check(compile(code));
    assert.ok(failed > 5 && example.a.length + example.b.length <= 7, JSON.stringify(example));
    assert.ok(Scene.from_link(example.link).step_mode);
  }
  assert.ok(
    check(compile(programSource("far-side")))
      .example.a.flat()
      .every(Number.isInteger),
  );
  assert.throws(() => check(() => ({}), { cout: 3 }), /cout/);
  assert.match(judge(...pairs[0], [{ kind: "mine" }, { kind: "support", w: [Number.NaN] }]).text, /needs a direction/);
});

test("a support function is queried, may use the library itself, and gets the blame for its faults", () => {
  const [disc, point] = [new Shape({ circle: 1 }), new Shape({ hull: [[3, 4]] })];
  let support = (direction) => disc.support(direction);
  const own = new Shape({ support: (direction) => support(direction), dimension: 2 });
  assertNear(query(own, point).distance, 4, 1e-9);
  support = () => assert.fail("my slip");
  assert.throws(() => query(own, point), /support function.*my slip/);
  support = () => [1, "2"];
  assert.throws(() => query(own, point), /2 finite numbers/);
  assert.equal(query(disc, point).distance, 4);
});

test("shapes with whole coordinates that touch must be called intersecting, wherever they meet", () => {
  const hull = (text) => new Shape({ hull: text.split(" ").map((point) => point.split(",").map(Number)) });
  for (const other of ["4,0 7,-3 8,1", "2,2 5,3 3,5", "1,0 2,-3 0,-3"]) {
    const verdicts = [true, false].map((intersecting) =>
      judge(hull("0,0 4,0 0,4"), hull(other), [{ kind: "answer", intersecting }]),
    );
    assert.equal(verdicts[0], null, other);
    assert.match(verdicts[1].text, /should be yes/, other);
  }
});
