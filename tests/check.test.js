// Whether `check` tells right programs from wrong ones, and what each task asks for.

import assert from "node:assert/strict";
import { test } from "node:test";
import { check, init, query, Scene, Shape } from "../dist/index.js";
import { RIGHT_PROGRAMS, USUAL_MISTAKES } from "../tools/mutation/programs.js";
import { measureMutants } from "../tools/mutation/score.js";
import { compile } from "./programs.js";

await init();
const [bruteForce, axes] = ["brute force", "separating axes"].map((name) => compile(RIGHT_PROGRAMS[name]));
const library = (a, b) => query(new Shape({ polygon: a }), new Shape({ polygon: b }));

/** Checks a right program whose answer has some fields replaced, on two pairs of each kind. */
function checkChanged(solve, task, change) {
  return check((a, b) => ({ ...solve(a, b), ...change(solve(a, b), a, b) }), { task, count: 38 });
}

test("right programs get full marks", () => {
  for (const [index, [name, code]] of Object.entries(RIGHT_PROGRAMS).entries())
    assert.equal(check(compile(code), { seed: index + 2 }).example?.text, undefined, name);
  for (const task of [undefined, "intersection", "distance", "closest-points", "depth"])
    assert.equal(check(library, { task, count: 76 }).example?.text, undefined, task);
});

test("each usual mistake loses one mark in twenty, and bounding boxes one in four", () => {
  for (const [name, code] of Object.entries(USUAL_MISTAKES)) {
    const { failed, example } = check(compile(code));
    assert.ok(failed >= (name.includes("bounding boxes") ? 100 : 20), `a program that ${name} fails ${failed}`);
    const scene = Scene.from_link(example.link);
    assert.equal(scene.intersecting, library(example.a, example.b).intersecting, name);
  }
});

test("the default pairs catch every wrong mutant of GJK and of the separating axis test", () => {
  const programs = { GJK: RIGHT_PROGRAMS.GJK, axes: RIGHT_PROGRAMS["separating axes"] };
  for (const { name, wrong } of measureMutants(programs, [1], 200)) {
    assert.ok(wrong.length > 60, name);
    assert.deepEqual(
      wrong.filter(({ missedBy }) => missedBy.length > 0),
      [],
    );
  }
});

test("the result names the task, and counts each kind that was tried", () => {
  const { task, tried, failed, kinds } = check(() => ({ intersecting: true }), { task: "intersection", count: 41 });
  const total = (count) => Object.values(kinds).reduce((sum, kind) => sum + kind[count], 0);
  assert.deepEqual([task, tried, total("tried"), total("failed")], ["intersection", 41, 41, failed]);
  assert.deepEqual(kinds["near miss"], { tried: 3, failed: 3 });
  assert.deepEqual(kinds.crossing, { tried: 2, failed: 0 });
  assert.deepEqual(check(library, { count: 1 }), {
    task: null,
    tried: 1,
    failed: 0,
    kinds: { ordinary: { tried: 1, failed: 0 } },
    example: null,
  });
  for (const task of ["area", "toString", ["depth"]])
    assert.throws(() => check(library, { task }), { code: "invalid-input", message: /task must be one of/ });
});

test("a task marks its own fields, and no task marks all that are returned", () => {
  const banana = () => ({ distance: "banana" });
  assert.equal(checkChanged(axes, "intersection", banana).failed, 0);
  assert.match(checkChanged(axes, undefined, banana).example.text, /distance should be [\d.]+, not "banana"/);
  assert.match(checkChanged(axes, "distance", () => ({})).example.text, /has no distance/);
  assert.equal(checkChanged(axes, undefined, ({ intersecting }) => ({ intersecting: +intersecting })).failed, 38);
  assert.equal(checkChanged(axes, undefined, () => ({ depth: Number.NaN })).failed, 38);
  for (const answer of [undefined, 3, {}, { normal: [1, 0] }])
    assert.equal(check(() => answer, { count: 9 }).failed, 9);
});

test("closest points must be on their shapes, and a closest pair", () => {
  const textWith = (change) => checkChanged(bruteForce, "closest-points", change).example?.text;
  assert.equal(
    textWith(({ distance }) => distance === 0 && { point_a: null }),
    undefined,
  );
  for (const [change, words] of [
    [() => ({ point_b: undefined }), /has no point_b/],
    [({ point_a, point_b }) => ({ point_a: point_b, point_b: point_a }), /is not on A/],
    [(_, a) => ({ point_a: a[0] }), /is not nearest to B|apart, not/],
    [() => ({ point_a: [1e300, 0] }), /far from both shapes/],
    [() => ({ point_a: [Number.NaN, 0] }), /two finite numbers/],
  ])
    assert.match(textWith(change), words);
  // With the shapes' order reversed, a tie along parallel edges is broken the other way.
  const mixed = checkChanged(bruteForce, "closest-points", (_, a, b) => ({ point_b: bruteForce(b, a).point_a }));
  assert.match(mixed.example.text, /point_a and point_b should be [\d.]+ apart/);
});

test("a normal may have any length, but must lead from A to B by the least depth", () => {
  const scaled = (factor) => checkChanged(axes, "depth", ({ normal }) => ({ normal: normal?.map((x) => factor * x) }));
  assert.equal(scaled(7).failed, 0);
  for (const factor of [-1, 0]) assert.match(scaled(factor).example.text, /The normal should be along/);
  assert.match(checkChanged(axes, "depth", () => ({ normal: undefined })).example.text, /has no normal/);
});

test("touching always counts as intersecting", () => {
  for (const seed of [1, 2]) {
    const { failed, kinds, example } = check(compile(USUAL_MISTAKES["says that touching shapes are apart"]), { seed });
    assert.deepEqual([kinds.touching.failed, failed], [kinds.touching.tried, kinds.touching.tried]);
    assert.match(example.text, /touching counts/);
  }
});
