// Right programs, each written in its own way, and the usual mistakes that are made in them.

import { readFileSync } from "node:fs";
import { programSource, withEdits } from "../../tests/programs.js";

const read = (name) => readFileSync(new URL(`programs/${name}.txt`, import.meta.url), "utf8");
const [bruteForce, axes, yesOrNo] = ["brute-force", "separating-axes", "yes-or-no"].map(read);
const gjk = programSource("gjk-listing");

export const RIGHT_PROGRAMS = {
  GJK: gjk,
  "Lin-Canny": programSource("lin-canny-listing"),
  EPA: programSource("epa-listing"),
  "yes-or-no GJK": yesOrNo,
  "brute force": bruteForce,
  "separating axes": axes,
};

/** A program whose answer is an expression in `a`, `b` and `right`, which is the `solve` of a right program. */
const wrapping = (code, answer) => `const right = (() => { ${code}\nreturn solve; })();
  function solve(a, b, report) { return ${answer}; }`;

/** A program that says only whether the shapes intersect, which gives a mistake the fewest ways to show. */
const overlapBy = (test) => `${bruteForce}\nsolve = (a, b) => ({ intersecting: ${test} });`;
const stoppedAfterFour = (intersecting) =>
  withEdits(yesOrNo, ["round < 100", "round < 4"], ["true };\n}", `${intersecting} };\n}`]);

const fourRounds = withEdits(
  gjk,
  ["for (;;)", "for (let round = 0; ; round++)"],
  ["if (gain <=", "if (round === 4 || gain <="],
);

export const USUAL_MISTAKES = {
  "compares bounding boxes": overlapBy(
    "[0, 1].every((k) => [[a, b], [b, a]].every(([p, q]) => p.some((r) => q.some((s) => r[k] >= s[k]))))",
  ),
  "finds overlap only by a vertex inside": overlapBy("a.some((p) => inside(p, b)) || b.some((p) => inside(p, a))"),
  "misses A inside B": overlapBy("overlap(a, b) && !a.every((p) => inside(p, b) && !inside(b[0], a))"),
  "misses B inside A": overlapBy("overlap(a, b) && !b.every((p) => inside(p, a) && !inside(a[0], b))"),
  "reads only eight vertices, for yes or no": overlapBy("overlap(a.slice(0, 8), b.slice(0, 8))"),
  "reads only eight vertices, for the distance": wrapping(gjk, "right(a.slice(0, 8), b.slice(0, 8), report)"),
  "stops GJK after four rounds, with yes": stoppedAfterFour(true),
  "stops GJK after four rounds, with no": stoppedAfterFour(false),
  "stops GJK after four rounds, with its distance": fourRounds,
  "stops the distance form after four rounds, with no": wrapping(
    fourRounds,
    "{ intersecting: right(a, b, report).distance === 0 }",
  ),
  'returns distance: "banana"': wrapping(yesOrNo, '{ ...right(a, b), distance: "banana" }'),
  "says that touching shapes are apart": withEdits(axes, [
    "highA < lowB || highB < lowA",
    "highA <= lowB || highB <= lowA",
  ]),
  "tests only A's axes": wrapping(
    withEdits(axes, [", ...normals(b)", ""]),
    "{ intersecting: right(a, b).intersecting }",
  ),
  "leaves out the closing edge": withEdits(bruteForce, ["i < polygon.length", "i < polygon.length - 1"]),
  "rounds the coordinates": wrapping(bruteForce, "right(...[a, b].map((each) => each.map((p) => p.map(Math.round))))"),
  "walks in four steps, with no jump": programSource("far-side"),
  "uses an absolute epsilon": programSource("epsilon"),
  "uses single precision": programSource("single"),
};
