// A class of students, some right, some wrong and some broken. package.test.js grades it with the installed command.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { csvParse } from "d3-dsv";
import { isWindows, outputOf } from "../tools/lib/run.js";
import { GJK, programSource, WALK, withEdits } from "./programs.js";

const missing = [isWindows ? "python" : "python3", "c++"].filter((name) => !outputOf(name, ["--version"]));
export const NEEDS_LANGUAGES = { skip: missing.length > 0 && `not found: ${missing.join(", ")}` };

const PYTHON_ANSWER = `print("debugging", {"a": a}, end="")
    edges = lambda points: zip(points, points[1:] + points[:1])
    turn = lambda r, s, p: (s[0] - r[0]) * (p[1] - r[1]) - (s[1] - r[1]) * (p[0] - r[0])
    parts = lambda one, other: any(all(turn(r, s, p) < 0 for p in other) for r, s in edges(one))

    def to_edge(p, r, s):
        p, e = complex(*p) - complex(*r), complex(*s) - complex(*r)
        return abs(p - e * max(0, min(1, (p / e).real)))

    if not (parts(a, b) or parts(b, a)):
        return {"distance": 0}
    return {"distance": min(to_edge(p, r, s) for one, other in [(a, b), (b, a)] for p in one for r, s in edges(other))}`;

const CPP_ANSWER = `bool is_apart = false;
  double least = INFINITY;
  for (auto [one, other] : {std::pair{&a, &b}, {&b, &a}}) {
    for (std::size_t i = 0; i < one->size(); i++) {
      const Point r = (*one)[i], s = (*one)[(i + 1) % one->size()], e{s.x - r.x, s.y - r.y};
      bool parts = true;
      for (Point p : *other) {
        const double x = p.x - r.x, y = p.y - r.y;
        const double t = std::clamp((x * e.x + y * e.y) / (e.x * e.x + e.y * e.y), 0.0, 1.0);
        least = std::min(least, std::hypot(x - t * e.x, y - t * e.y));
        parts = parts && e.x * y < e.y * x;
      }
      is_apart = is_apart || parts;
    }
  }
  answer.distance = is_apart ? least : 0;`;

/** Each submission's path and code, then its status and what its message must say. */
function submissionsFrom(starters) {
  const [python, cpp] = ["starter.py", "starter.cpp"].map((name) => readFileSync(join(starters, name), "utf8"));
  const inPython = (body) => withEdits(python, ['return {"distance": 0.0}', body]);
  const inCpp = (body) => withEdits(cpp, ["answer.distance = 0.0;", body]);
  const onIdentical = (statement) => `if a == b:\n        ${statement}\n    ${PYTHON_ANSWER}`;
  const crash = "if (a.size() == b.size() && a[0].x == b[0].x && a[0].y == b[0].y) throw 1;";
  return [
    ["ada.py", inPython(PYTHON_ANSWER), "right", /^$/],
    ["ben/main.cpp", inCpp(CPP_ANSWER), "right", /^$/],
    ["cleo, saved.js", GJK, "right", /^$/],
    ["dev.mjs", WALK.replace("function solve", "export function solve"), "right", /^$/],
    ["eli.py", python, "wrong", /The distance should be .*, not 0\./],
    ["fay.js", programSource("far-side"), "wrong", /Step \d+ is the first wrong step: .* should jump/],
    ["gus.cpp", inCpp(`${crash}\n${CPP_ANSWER}`), "wrong", /The program crashed/],
    ["hal.py", inPython(onIdentical("while True: print('again' * 1000)")), "wrong", /flooded its output/],
    ["ida.cpp", "int main() { return missing; }", "could not run", /The build failed.*missing/],
    ["jo.js", programSource("gjk"), "wrong", /still to write: the support point \(line \d+\)/],
    ["joy.js", "function solve( {", "could not run", /Unexpected token/],
    ["kim.pdf", "An essay", "could not run", /kim.pdf does not end in/],
  ];
}

/** Grades the class in a project that has installed the package. */
export function gradeClass(project) {
  const submissions = submissionsFrom(join(project, "node_modules/convex-lab/starters"));
  for (const [path, code] of submissions) {
    mkdirSync(dirname(join(project, "class", path)), { recursive: true });
    writeFileSync(join(project, "class", path), code);
  }
  // The long time limit is never reached, and keeps a busy machine from changing the marks.
  const command =
    "--no convex-lab grade --task distance --count 38 --timeout 60 --submissions class --output marks.csv";
  const { status, stderr } = spawnSync("npx", command.split(" "), { cwd: project, encoding: "utf8", shell: isWindows });
  assert.equal(status, 2, stderr);
  assert.match(stderr, /no sandbox[^\0]*\[12\/12\]/);

  const rows = csvParse(readFileSync(join(project, "marks.csv"), "utf8"));
  assert.deepEqual(
    rows.map((row) => [row.submission, row.status]),
    submissions.map(([path, , expected]) => [path.split("/")[0], expected]),
  );
  for (const [index, row] of rows.entries()) {
    assert.match(row.message, submissions[index][3]);
    assert.equal(row.points === "100", row.status === "right");
    assert.equal(row.points === "0", row.status === "could not run");
  }
  const flooded = rows.find((row) => row.submission === "hal.py");
  assert.deepEqual([flooded.right, flooded.identical, flooded.unanswered], ["36", "0", "flood 2"]);
}
