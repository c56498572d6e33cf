// The workbench's programs, and the edits that finish or mend them.

import assert from "node:assert/strict";
import { buildSync } from "esbuild";
import { check } from "../dist/index.js";
import { root } from "../tools/lib/run.js";

// The list of programs imports text files, which takes a bundler.
const options = { absWorkingDir: root, entryPoints: ["www/workbench/programs.js"], format: "esm" };
const [bundle] = buildSync({ ...options, bundle: true, write: false }).outputFiles;
const { PROGRAMS } = await import(`data:text/javascript,${encodeURIComponent(bundle.text)}`);

/** A program as the workbench offers it. */
export const programSource = (id) => PROGRAMS[id].code;
/** The `solve` function that the code defines. */
export const compile = (code) => new Function(`${code}\nreturn solve`)();

/** Applies each `[from, to]` replacement to the code. Throws if the code lacks a `from`. */
export function withEdits(code, ...edits) {
  return edits.reduce((code, [from, to]) => {
    if (!code.includes(from)) throw new Error(`the program has no ${from}`);
    return code.replace(from, to);
  }, code);
}

export const GJK = withEdits(
  programSource("gjk"),
  ['todo("the support point")', "sub(farthest(a, d), farthest(b, neg(d)))"],
  ['todo("the test that ends the search")', "gain <= 1e-12 * length(w)"],
  ['todo("the test for the origin being inside")', "areas.every((x) => x > 0) || areas.every((x) => x < 0)"],
);
export const EPA = withEdits(
  programSource("epa"),
  ['todo("the direction out of an edge")', "[e[1] / length(e), -e[0] / length(e)]"],
  ['todo("the distance to an edge")', "dot(r, d)"],
  ['todo("the test that ends the expansion")', "dot(sub(w, r), d) <= 1e-12 * (length(r) + length(w))"],
  ['todo("the insertion of w")', "polygon.splice(i + 1, 0, w)"],
);
export const WALK = programSource("lin-canny-listing");

/** The pairs of polygons that `check` tries with these options. The library must have started. */
export function checkedPairs(options) {
  const [pairs, solve] = [[], compile(GJK)];
  check((a, b) => pairs.push([a, b]) && solve(a, b, () => {}), options);
  return pairs;
}

/** The steps that a program reports for a pair, then its answer. A run that throws or reaches `limit` is cut short. */
export function stepsOf(solve, [a, b], limit) {
  const steps = [];
  try {
    const answer = solve(a, b, (step) => assert.ok(steps.push(structuredClone(step)) < limit));
    steps.push({ kind: "answer", ...answer });
  } catch {}
  return steps;
}
