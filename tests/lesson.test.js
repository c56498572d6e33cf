// The lesson's text, checked against the library that it describes.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { check, init, query, Scene, Shape, trace } from "../dist/index.js";
import { compile, programSource } from "./programs.js";

await init();
const lesson = readFileSync(new URL("../index.html", import.meta.url), "utf8");
const capturesOf = (text, pattern) => [...text.matchAll(pattern)].map((match) => match.slice(1));
const parseNumbers = (text) => text.split(",").map(Number);
const parseHull = (text) => new Shape({ hull: text.split(";").map(parseNumbers) });

test("every vector and result of the worked examples is in the working of that step", () => {
  const examples = capturesOf(lesson, /<section class="worked">(.*?)<\/section>/gs);
  assert.equal(examples.length, 3);
  for (const [example] of examples) {
    const { a, b, alg = "lin-canny", dir } = Object.fromEntries(new URLSearchParams(/setup="(.*?)"/.exec(example)[1]));
    const { steps } = trace(parseHull(a), parseHull(b), { algorithm: alg, axis: dir && parseNumbers(dir) });
    const described = steps.slice(Number(/<ol start="(\d+)"/.exec(example)?.[1] ?? 1) - 1);
    const items = capturesOf(example, /<li>(.*?)<\/li>/g).flat();
    assert.equal(items.length, described.length);
    for (const [index, item] of items.entries()) {
      const working = described[index].working.join("\n").replaceAll("−", "-");
      for (const [quoted] of item.matchAll(/\(-?\d+, -?\d+\)|(?<=(=|approx) )-?[\d.]+(?=\$)/g))
        assert.ok(working.includes(quoted), `${quoted} in\n${working}`);
    }
  }
});

test("the counter-examples have the values that the text gives", () => {
  assert.equal(query(parseHull("-2,-4;6,-4;2,-3"), parseHull("0,0")).distance.toFixed(3), "3.395");
  const boxes = [parseHull("-5,-.5;5,-.5;5,.5;-5,.5"), parseHull("3.5,.4;4.5,.4;4.5,1.4;3.5,1.4")];
  const depths = ["mpr", "gjk"].map((algorithm) => query(...boxes, { algorithm }).depth.toFixed(3));
  assert.deepEqual(depths, ["0.456", "0.100"]);
});

test("every link opens, and the released anchors remain", () => {
  const ids = capturesOf(lesson, / id="(.*?)"/g).flat();
  const released = `why regions walk trap coherence contact difference gjk epa momentum mpr sat bisection race space
    impact resting experiment crowds concave planning limits references`;
  for (const id of released.split(/\s+/)) assert.ok(ids.includes(id), id);
  for (const [link] of capturesOf(lesson, /(?:setup="|href="#)(.*?)"/g))
    if (!ids.includes(link)) Scene.from_link(link).free();
});

test("the three listings pass the check", () => {
  const ids = capturesOf(lesson, /data-program="(.*?)"/g).flat();
  assert.equal(ids.length, 3);
  for (const id of ids) assert.equal(check(compile(programSource(id))).example?.text, undefined, id);
});

test("the listing of EPA finds the library's depth", () => {
  const solve = compile(programSource("epa-listing"));
  const corner = (index, count) => [Math.cos, Math.sin].map((along) => along((2 * Math.PI * index) / count));
  const polygon = (count, x, y) =>
    Array.from({ length: count }, (_, index) => [2 * corner(index, count)[0] + x, corner(index, count)[1] + y]);
  for (let pair = 0; pair < 200; pair++) {
    const [a, b] = [polygon(3 + (pair % 7), 0, 0), polygon(3 + (pair % 5), (pair % 9) / 2 - 2, (pair % 4) / 2 - 0.5)];
    const { depth } = query(new Shape({ polygon: a }), new Shape({ polygon: b }));
    assert.ok(Math.abs(solve(a, b, () => {}).depth - depth) < 1e-9, `pair ${pair}`);
  }
});

test("the main path never runs for more than 300 words without a figure", () => {
  const mainPath = lesson.slice(lesson.indexOf("<article>"), lesson.indexOf('<section class="further">'));
  const unfolded = mainPath.replace(/<details.*?<\/details>/gs, "").replace(/(\$\$?).+?\1/g, "formula");
  for (const passage of unfolded.split(/<figure>.*?<\/figure>|<div class="experiment/s)) {
    const words = passage.replace(/<.*?>/g, " ").match(/\p{L}\S*/gu) ?? [];
    assert.ok(words.length <= 300, `${words.length} words from “${words.slice(0, 8).join(" ")}”`);
  }
});
