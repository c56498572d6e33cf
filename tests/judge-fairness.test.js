// The judge accepts the ways in which tutorials differ, blames the step that did the harm, and follows EPA.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CoreScene } from "../build/core.js";
import { init, judge, Shape, trace } from "../dist/index.js";
import { init as initCore } from "../www/api/core.js";
import { claim } from "../www/api/judge.js";
import { checkedPairs, compile, GJK, stepsOf, WALK, withEdits } from "./programs.js";

await Promise.all([init(), initCore()]);
const pairs = checkedPairs({ count: 160, seed: 8 });
const run = (solve, pair) => stepsOf(solve, pair, 200);

/** The yes-or-no form as tutorials print it, with no start. `seed` is the code that gives its first simplex and d. */
const tutorial = (seed) => `${GJK}
  solve = (a, b, report) => {
    const search = (d) => {
      const w = support(a, b, d);
      report({ kind: "support", direction: d, w });
      return w;
    };
    let simplex, d;
    ${seed}
    for (;;) {
      if (length(d) === 0) return { intersecting: true };
      const w = search(d);
      if (dot(w, d) < 0) return { intersecting: false };
      simplex = simplex.length === 2 ? nearestPart([...simplex, w]) : [...simplex, w];
      if (simplex.length === 3 || length(nearestOn([0, 0], simplex[0], simplex.at(-1))) < 1e-13) return { intersecting: true };
      report({ kind: "simplex", simplex });
      d = towardOrigin(simplex, simplex[0]);
    }
  }`;
const SEED = "simplex = [support(a, b, [1, 0])]; d = neg(simplex[0]);";
const START = 'report({ kind: "start", simplex });';
const TUTORIALS = {
  "no start": GJK,
  "a walk with no start": WALK,
  "a seed that is not reported": tutorial(SEED),
  "a first support point as the seed": tutorial(`simplex = [search([1, 0])]; d = neg(simplex[0]); ${START}`),
  "the seed's search after the start": tutorial(`${SEED} ${START} search([1, 0]);`),
  "a seed that only gives a direction": tutorial("simplex = []; d = neg(search([1, 0]));"),
  "a start that only gives a direction": tutorial(`${SEED} ${START} simplex = [];`),
  "the first direction again": tutorial("simplex = [search([1, 0])]; search([1, 0]); d = neg(simplex[0]);"),
  "every direction twice": tutorial(SEED).replace("const w = search(d);", "search(d); const w = search(d);"),
};

for (const [name, code] of Object.entries(TUTORIALS)) {
  test(`a correct run is accepted, with or without its start and its simplices: ${name}`, () => {
    const solve = compile(code);
    for (const pair of pairs) {
      for (const hidden of [[], ["start"], ["simplex"], ["start", "simplex"]]) {
        const steps = run(solve, pair).filter(({ kind }) => !hidden.includes(kind));
        assert.equal(judge(...pair, steps), null, JSON.stringify({ pair, steps }));
      }
    }
  });
}

// A − B has the corners (−7, −2), (−5, −2), (−3, −1), (−5, 1), (−7, 2), and is √10 from the origin.
const APART = JSON.parse("[[[0, 0], [2, 0], [0, 2]], [[5, 1], [7, 0], [7, 2]]]");
const start = (...simplex) => ({ kind: "start", simplex });
const keep = (...simplex) => ({ kind: "simplex", simplex });
const support = (direction, w) => ({ kind: "support", direction, w });
const answer = (distance) => ({ kind: "answer", distance });

/** The workbench's scene of a run, at the step that it blames, and that step's number. */
function review(pair, steps) {
  const scene = CoreScene.from_link(`alg=gjk&a=${pair[0].join(";")}&b=${pair[1].join(";")}&v=1`);
  return { scene, number: scene.review(steps.map(claim)) };
}

test("a wrong answer is blamed on the step that caused it, and not on a slip that the run made up for", () => {
  const slip = [start([-7, 0]), support([7, 0], [-5, 1]), keep([-5, 1])];
  const recovery = [support([5, -1], [-3, -1]), keep([-3, -1])];
  assert.equal(judge(...APART, [...slip, answer(26 ** 0.5)]).index, 1);
  assert.equal(judge(...APART, [...slip, ...recovery, answer(10)]).index, 5);
  const secondSlip = [support([5, -1], [-3, -1]), keep([-5, 1]), answer(26 ** 0.5)];
  assert.equal(
    judge(...APART, [
      start([-7, 0]),
      support([0, 1], [-7, 2]),
      keep([-7, 0]),
      support([7, 0], [-3, -1]),
      keep([-3, -1]),
      answer(10),
    ]).index,
    5,
  );
  assert.match(judge(...APART, [start([-5, 1]), ...secondSlip]).text, /^The simplex should keep \(−3, −1\)/);
  // A false support point is still pointed out when the answer is right, but an unusual direction is not.
  assert.equal(judge(...APART, [...slip, ...recovery, answer(10 ** 0.5)]).index, 1);
  assert.equal(
    judge(...APART, [
      start([-7, 0]),
      support([1, 3], [-7, 2]),
      keep([-7, 0]),
      support([7, 0], [-3, -1]),
      answer(10 ** 0.5),
    ]),
    null,
  );

  const { scene, number } = review(APART, [...slip, ...recovery, answer(10)]);
  assert.equal(number, 6);
  assert.deepEqual(
    scene.panel().walk.rows.map((row) => row.at(-1)),
    ["✓", "harmless", "✓", "✓", "✓", "✗ wrong"],
  );
});

test("a direction that is never updated is blamed when the search stops on it", () => {
  const steps = [support([-1, 3], [-7, 2]), keep([-7, 2]), support([-1, 3], [-7, 2]), answer(53 ** 0.5)];
  assert.equal(judge(...APART, steps).index, 2);
});

test("numbers that differ are printed differently", () => {
  const a = JSON.parse("[[0, 0], [8.33331, 0], [8.33334, 1]]");
  const { text } = judge(a, JSON.parse("[[0, 0], [1, 0], [0, 1]]"), [support([1, 0], [8.33331, 0])]);
  assert.match(text, /right w·d = 8\.33334 > 8\.33331 = given w·d/);
  assert.match(
    judge(...APART, [support([1, 0], [-3.00000002, -1])]).text,
    /should be \(−3, −1\).*gave \(−3\.00000002, −1\)/,
  );
});

test("a run with no step that the judge knows is a mistake, and one with no answer gets no tick at its end", () => {
  const right = answer(10 ** 0.5);
  const capital = [{ ...support([1, 0], [-3, -1]), kind: "Support" }, right];
  assert.deepEqual(judge(...APART, capital), { index: 0, text: 'The kind "Support" should be written "support".' });
  for (const steps of [capital, [{ kind: "probe" }, right], [7, null]]) {
    assert.equal(judge(...APART, steps).index, 0);
    assert.ok(review(APART, steps).number);
  }
  assert.match(judge(...APART, []).text, /no steps and no answer/);
  assert.match(judge(...APART, [{ kind: "answer" }]).text, /needs a distance/);
  assert.match(judge(...APART, [{ kind: "answer", distance: "banana", intersecting: false }]).text, /must be a number/);
  assert.equal(review(APART, [start([-7, 0])]).scene.panel().caption, "The program reported no answer.");
});

const EPA = `${withEdits(GJK, ["return { distance: 0 }", "return { distance: 0, ...epa(a, b, simplex, report) }"], ["[sub(a[0], b[0])]", "[support(a, b, [1, 0])]"])}
  function epa(a, b, simplex, report) {
    if (simplex.length === 1) return { depth: 0 };
    const polygon = [...simplex];
    if (cross(sub(polygon[1], polygon[0]), sub(polygon.at(-1), polygon[0])) < 0) polygon.reverse();
    for (;;) {
      const edges = polygon.map((r, i) => {
        const s = polygon[(i + 1) % polygon.length];
        const e = sub(s, r);
        const out = [e[1] / length(e), -e[0] / length(e)];
        return { i, r, s, out, reach: dot(r, out) };
      });
      const { i, r, s, out, reach } = best(edges, (edge) => -edge.reach);
      const far = support(a, b, out);
      report({ kind: "expand", face: [r, s], direction: out, w: far });
      if (dot(sub(far, r), out) <= 1e-12 * length(far)) return { depth: Math.max(reach, 0), normal: out };
      polygon.splice(i + 1, 0, far);
    }
  }`;

test("correct runs of EPA are accepted, with or without GJK's steps, and so are the library's", () => {
  let expansions = 0;
  for (const pair of pairs) {
    const steps = run(compile(EPA), pair);
    const alone = steps.filter(({ kind }) => kind === "expand" || kind === "answer");
    expansions += alone.length - 1;
    const shapes = pair.map((polygon) => new Shape({ polygon }));
    const algorithms = ["auto", "lin-canny", "gjk", "gjk-intersection", "gjk-nesterov", "mpr", "sat"];
    for (const each of [steps, alone, ...algorithms.map((algorithm) => trace(...shapes, { algorithm }).steps)])
      assert.equal(judge(...pair, each), null, JSON.stringify({ pair, each }));
  }
  assert.ok(expansions > 100, `${expansions} expansions`);
});

const EPA_MISTAKES = [
  ["(edge) => -edge.reach", "(edge) => edge.reach", /^The face should be/],
  ["[e[1] / length(e), -e[0] / length(e)]", "[-e[1] / length(e), e[0] / length(e)]", /^The direction should be/],
  ["support(a, b, out)", "sub(farthest(a, out), farthest(b, out))", /^w should be/],
  ["1e-12 * length(far)", "Infinity", /^The depth should be.*expansion is not over/],
  ["normal: out", "normal: [out[1], -out[0]]", /^The normal should be/],
];

for (const [from, to, words] of EPA_MISTAKES) {
  test(`a mistake in EPA is named: ${to}`, () => {
    const wrong = compile(withEdits(EPA, [from, to]));
    const caught = pairs.filter((pair) => words.test(judge(...pair, run(wrong, pair))?.text));
    assert.ok(caught.length >= 10, `${caught.length} were caught`);
  });
}

test("a wrong step has a short sentence, titled working and a deciding equation, and marks the right choice", () => {
  const flawed = [
    ...EPA_MISTAKES.map(([from, to]) => withEdits(EPA, [from, to])),
    withEdits(GJK, ["farthest(b, neg(d))", "farthest(b, d)"]),
    withEdits(GJK, ["towardOrigin(simplex, q);", "q;"]),
    withEdits(GJK, ["-length(nearestOn([0, 0], r, s))", "length(nearestOn([0, 0], r, s))"]),
    withEdits(WALK, ['return ["e", before]', 'return ["e", after]']),
  ];
  for (const solve of flawed.map(compile)) {
    const wrongRuns = pairs.filter((pair) => judge(...pair, run(solve, pair))).slice(0, 8);
    assert.ok(wrongRuns.length > 0);
    for (const pair of wrongRuns) {
      const { scene, number } = review(pair, run(solve, pair));
      const { caption, walk } = scene.panel();
      assert.match(caption, /^✗/);
      assert.ok([...caption.replace(/\{.:|[}_]/g, "")].length <= 130, caption);
      assert.ok(walk.working.deciding.length > 1 && walk.working.blocks.every(({ title }) => title), caption);
      const isAnswer = /distance should|depth should|normal should/.test(caption);
      assert.equal(scene.draw(900, 500)[1].includes("✓ right"), !isAnswer, caption);
      for (let step = number; step > 1; step--) {
        scene.step_back();
        assert.ok(!scene.draw(900, 500)[1].includes("✓ right"));
      }
    }
  }
});
