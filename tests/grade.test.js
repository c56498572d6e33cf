// `convex-lab grade`: its reports, and what it makes of programs that misbehave.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { csvParse } from "d3-dsv";
import { check, init } from "../dist/index.js";
import { root } from "../tools/lib/run.js";
import { withoutExports } from "../www/workbench/source.js";
import { compile, GJK, programSource } from "./programs.js";

await init();
const scratch = mkdtempSync(join(tmpdir(), "convex-lab-grade-"));
after(() => rmSync(scratch, { recursive: true, force: true }));
const write = (name, code) => writeFileSync(join(scratch, name), code);

/** Runs the command. Its time limit is long unless the arguments say otherwise, so that a busy machine fails nothing. */
function grade(args, ...command) {
  const words = [join(root, "dist/cli.js"), "grade", "--timeout", "60", ...args.split(" "), ...command];
  return new Promise((resolve) => {
    execFile(process.execPath, words, { cwd: scratch }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}

/** A right program with its own input and output. `respond` is the code that prints `answer` for the pair `a`, `b`. */
const withOwnInput = (respond) => `${GJK}
  require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
    const numbers = line.split(" ").map(Number);
    const [a, b] = [0, 1].map(() => Array.from({ length: numbers.shift() }, () => numbers.splice(0, 2)));
    const answer = JSON.stringify({ kind: "answer", ...solve(a, b, () => {}) });
    ${respond}
  });`;

test("the workbench's saved file gets check's result as JSON, and a readable report by default", async () => {
  write("far-side.js", programSource("far-side"));
  const expected = check(compile(programSource("far-side")), { task: "distance", count: 38, seed: 4 });
  const options = "--task distance --count 38 --seed 4";
  const json = await grade(`${options} --format json -- node far-side.js`);
  assert.deepEqual([json.status, JSON.parse(json.stdout)], [1, expected]);

  const { stdout } = await grade(`${options} --lab https://example.org/lab.html far-side.js`);
  assert.ok(stdout.startsWith(`${38 - expected.failed} of 38 right`));
  assert.match(stdout, /crossing +2 of 2\n[^\0]*Step \d+ is the first wrong step/);
  assert.ok(stdout.includes(`https://example.org/lab.html#${expected.example.link}`));

  await grade(`${options} --format gradescope --points 76 --output results.json far-side.js`);
  const { score, tests } = JSON.parse(readFileSync(join(scratch, "results.json"), "utf8"));
  const total = (field) => tests.reduce((sum, each) => sum + each[field], 0);
  assert.deepEqual([score, total("score"), total("max_score")], [76 - 2 * expected.failed, score, 76]);
});

test("solve may be exported in any way, and keeps its line numbers", () => {
  for (const code of [
    "export function solve() { return 1; }",
    "export const solve = () => 1",
    "function solve() { return 1; }\nexport {\n  solve,\n};",
    "const mine = () => 1\nexport { mine as solve }",
    "export default function solve() { return 1; }",
    "export default () => 1;",
  ]) {
    const script = withoutExports(code);
    assert.deepEqual([compile(script)(), script.split("\n").length], [1, code.split("\n").length], code);
  }
});

test("a template grades a folder, in which debugging prints do no harm and names stay text", async () => {
  mkdirSync(join(scratch, "class"));
  const lines = `["{'a': 1}", "{}", "about to send " + answer, answer]`;
  write("class/=1+1 $&.js", withOwnInput(`console.error("x".repeat(1e5)); console.log(${lines}.join("\\n"));`));
  write("class/open line.js", withOwnInput('console.log("no line break yet" + answer);'));
  write("class/single pair.js", withOwnInput("console.log(answer); process.exit();"));
  const { status, stdout } = await grade("--count 3 --submissions class --", process.execPath, "{}");
  assert.deepEqual(
    csvParse(stdout).map((row) => `${row.submission}: ${row.right}`),
    ["'=1+1 $&.js: 3", "open line.js: 3", "single pair.js: 3"],
  );
  assert.equal(status, 0);
});

/** What a program does in place of answering, the name of that mishap, and what the student is told. */
const MISHAPS = [
  ['throw new Error("my slip")', "crash", /crashed, with exit status 1[^\0]*my slip/],
  ["process.exit()", "no answer", /ended without an answer/],
  ['console.log("x".repeat(5e6))', "flood", /flooded its output/],
  ['console.log(\'{"kind": "answer", "distance": nan}\')', "unreadable answer", /not JSON.*nan/],
  ["Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)", "timeout", /endless loop/],
  ['process.on("exit", () => console.log(answer))', "forgotten flush", /Flush the output/],
];

test("a mishap costs its pair and is named, and grading goes on", { concurrency: true }, async (t) => {
  const pairs = [];
  check((a, b) => pairs.push([a, b]), { count: 3 });
  const runs = MISHAPS.map(([statement, name, words]) =>
    t.test(name, async () => {
      write(
        `${name}.js`,
        withOwnInput(
          `if (a.join() + b.join() === "${pairs[1].map(String).join("")}") ${statement}; else console.log(answer);`,
        ),
      );
      const limit = ["timeout", "forgotten flush"].includes(name) ? 5 : 60;
      const { status, stdout } = await grade(`--count 3 --timeout ${limit} --`, process.execPath, `${name}.js`);
      assert.ok(stdout.startsWith("2 of 3 right") && stdout.includes(`without an answer: ${name} 1.`), stdout);
      assert.match(stdout, words);
      assert.equal(status, 1);
    }),
  );
  await Promise.all(runs);
});

test("a program that cannot run, and a wrong command line, have their own exit statuses", async () => {
  const absent = await grade("--count 30 --format json -- ./absent");
  assert.deepEqual([absent.status, JSON.parse(absent.stdout).failed], [2, 30]);
  assert.match(absent.stderr, /Could not start .\/absent: there is no such program/);
  for (const [args, words] of [
    ["--task area a.py", /task must be one of/],
    ["--cuont 3 a.py", /Unknown option '--cuont'/],
    ["--submissions . -- python3 a.py", /needs \{\}/],
  ]) {
    const { status, stderr } = await grade(args);
    assert.equal(status, 64);
    assert.match(stderr, words);
  }
  assert.match((await grade("--help")).stdout, /no sandbox/);
});
