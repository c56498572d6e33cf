// Exercises: the function, the page of sheets, and practice in the lab.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { csvParse } from "d3-dsv";
import { exercise, init, judge, query, Scene, Shape, trace } from "../dist/index.js";
import { assertNoViolations, labIn, useSite } from "./browser.js";

await init();
const site = useSite();
/** The least and the most moves of each kind of exercise that is a run of an algorithm. */
const MOVES = {
  "lin-canny": [0, 13],
  gjk: [0, 5],
  "gjk-edge": [1, 5],
  "gjk-intersection": [0, 4],
  epa: [2, 6],
  sat: [0, 9],
};
const ALL_MOVES = { ...MOVES, minkowski: [8, 10] };

const shapesOf = ({ a, b }) => [a, b].map((polygon) => new Shape({ polygon }));
const traceOf = (problem) => trace(...shapesOf(problem), problem.options);

test("a problem of any length takes that many moves, and its link opens that run", () => {
  for (const [algorithm, [least, most]] of Object.entries(MOVES)) {
    for (let moves = least; moves <= most; moves++) {
      const problem = exercise({ algorithm, seed: 2 ** 32 - 1 - moves, moves });
      const { result, steps } = traceOf(problem);
      assert.deepEqual([result.iterations, query(...shapesOf(problem), problem.options).iterations], [moves, moves]);
      const scene = Scene.from_link(problem.link);
      for (const step of steps.slice(0, -1)) {
        assert.equal(scene.converged, false);
        if (algorithm === "lin-canny") assert.deepEqual(scene.features, step.features);
        scene.step();
      }
      assert.deepEqual([scene.converged, scene.warm_iterations, scene.distance], [true, moves, result.distance]);
    }
  }
});

test("at each step of an exercise, the judge accepts only the move that the walk takes", () => {
  for (let seed = 0; seed < 10; seed++) {
    const problem = exercise({ seed, moves: 6 });
    const [[a, b], { steps }] = [shapesOf(problem), traceOf(problem)];
    for (const { side, features, next } of steps.filter((step) => step.kind === "region")) {
      const sideIndex = "ab".indexOf(side);
      const isValid = (to) =>
        !judge(a, b, [
          { kind: "start", features },
          { kind: "region", side, next: features.with(sideIndex, to) },
        ]);
      assert.deepEqual(problem[side].flatMap((_, index) => [`v${index}`, `e${index}`]).filter(isValid), [
        next[sideIndex],
      ]);
    }
  }
});

test("WebAssembly gives the problems that are pinned for native code", () => {
  const pinned = readFileSync(new URL("../crate/tests/golden-exercises.txt", import.meta.url), "utf8");
  for (const [algorithm, seed, moves, link] of pinned
    .trim()
    .split("\n")
    .map((line) => line.split(" ")))
    assert.equal(exercise({ algorithm, seed: Number(seed), moves: Number(moves) }).link, link);
  assert.deepEqual(exercise(), exercise({ algorithm: "lin-canny", seed: 1, moves: 4 }));
});

test("a bad request is refused with its cause", () => {
  for (const [request, cause] of [
    ...[14, -1, 2.5, "3", null, Number.NaN, 2 ** 32].map((moves) => [{ moves }, /moves .* from 0 to 13 for lin-canny/]),
    ...[-1, 0.5, "1", 2 ** 32].map((seed) => [{ seed }, /seed .* from 0 to 4294967295/]),
    [{ algorithm: "gjk", moves: 6 }, /from 0 to 5 for gjk/],
    [{ algorithm: "epa", moves: 1 }, /from 2 to 6 for epa/],
    [{ algorithm: "mpr" }, /no exercises for "mpr": choose one of lin-canny, /],
    [{ algorithm: 3 }, /algorithm must be a name/],
    [{ steps: 3 }, /steps is not one of algorithm, seed, moves/],
    ["gjk", /must be an object/],
  ])
    assert.throws(() => exercise(request), cause);
});

const waitUntilReady = (page) => page.getByRole("status").filter({ hasText: "ready" }).waitFor();

async function openSheets(t, fragment, options) {
  const page = await site.newPage(t, options);
  await page.goto(`${site.url}exercises.html#${fragment}`);
  await waitUntilReady(page);
  return page;
}

async function showKey(page, label = "Key") {
  await page.getByLabel(label, { exact: true }).check();
  await waitUntilReady(page);
}

async function assertPageCount(page, count) {
  for (const format of ["A4", "Letter"])
    assert.equal((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length, count);
}

async function downloadCsvRows(page) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByText("Download CSV").click()]);
  return csvParse(readFileSync(await file.path(), "utf8"));
}

test("the form makes sheets that all differ, and a reload gives the same sheets", async (t) => {
  const page = await openSheets(t, "size=1");
  await page.getByLabel("Algorithm").selectOption("gjk-intersection");
  await page.getByLabel("Class size").fill("120");
  await page.getByLabel("Seed").fill("4294967295");
  await page.getByText("Make sheets").click();
  await page.getByText("120 sheets ready").waitFor();
  const givens = await page.locator(".sheet .givens table").allTextContents();
  assert.equal(new Set(givens).size, 120);
  assert.equal(new URL(page.url()).hash, "#alg=gjk-intersection&moves=2&size=120&seed=4294967295");
  await page.reload();
  await waitUntilReady(page);
  assert.deepEqual(await page.locator(".sheet .givens table").allTextContents(), givens);
});

for (const [algorithm, [, moves]] of Object.entries(ALL_MOVES)) {
  test(`${algorithm}: the sheets, the key and the CSV agree, and a sheet prints on one page`, async (t) => {
    const page = await openSheets(t, `alg=${algorithm}&moves=${moves}&size=3&seed=5`);
    const problem = exercise({ algorithm, moves, seed: 5002 });
    const { result, steps } = traceOf(problem);
    const sheet = page.locator(".sheet").nth(1);
    const cells = await sheet.locator(".givens td:nth-child(3):not(:empty)").allTextContents();
    assert.deepEqual(
      cells,
      problem.b.map(([x, y]) => `(${x}, ${y})`.replaceAll("-", "−")),
    );
    assert.equal(await sheet.locator(".label").count(), problem.a.length + problem.b.length);
    assert.equal(await page.locator(".key, .gap, .work td:not(:empty)").count(), 0);
    await assertPageCount(page, 3);

    const row = (await downloadCsvRows(page))[1];
    assert.deepEqual(
      [JSON.parse(row.a), row.distance, row.intersecting, row.link],
      [problem.a, `${result.distance ?? ""}`, `${result.intersecting}`, `${site.url}convex-lab.html#${problem.link}`],
    );

    if (algorithm === "minkowski") return assert.equal(JSON.parse(row.outline).length, moves);

    await showKey(page, "Key with full working");
    assert.equal(await page.locator(".sheet").count(), 0);
    const first = algorithm === "epa" ? steps.findIndex((step) => step.kind === "expand") : 0;
    // The key lays out what `trace` gives as lines, so the two differ only in the punctuation that layout replaces.
    const bare = (text) => text.replace(/[\s|:,()]/g, "");
    const key = page.locator(".key").nth(1);
    assert.deepEqual(
      (await key.locator("li").allTextContents()).map(bare),
      steps.slice(first).map(({ text, working }) => bare(text + working.join(""))),
    );
    assert.ok((await key.locator(".working section .equation").count()) > 0);
  });

  test(`${algorithm}: a default key begins with the sheet's table filled in, and fits one page`, async (t) => {
    const page = await openSheets(t, `alg=${algorithm}&size=6`);
    const columns = await page.locator(".work thead").allTextContents();
    await showKey(page);
    assert.deepEqual(await page.locator(".key > header + .work thead").allTextContents(), columns);
    assert.equal(await page.locator(".work td:empty").count(), 0);
    await assertPageCount(page, 6);
  });
}

test("a bad address is refused in words, and leaves nothing to print", async (t) => {
  const page = await openSheets(t, "size=2");
  for (const [fragment, cause] of [
    ["size=501", "class size must be a whole number from 1 to 500"],
    ["alg=gjk&moves=6", "from 0 to 5"],
    ["seed=1.5", "from 0 to 4294967295"],
    ["alg=mpr", "alg must be one of"],
    ["<b>=1", '"<b>" is not a setting'],
  ]) {
    await page.goto(`${site.url}exercises.html#${fragment}`);
    await page.getByRole("status").filter({ hasText: cause }).waitFor();
    assert.equal(await page.locator("article").count(), 0);
    assert.ok(await page.getByText("Download CSV").isDisabled());
  }
});

for (const [colorScheme, width] of [
  ["light", 1200],
  ["dark", 360],
]) {
  test(`the page fits and passes axe in the ${colorScheme} theme, ${width} wide`, async (t) => {
    const page = await openSheets(t, "size=2", { colorScheme, viewport: { width, height: 2400 } });
    for (const part of ["sheets", "key"]) {
      if (part === "key") await showKey(page);
      await assertNoViolations(page, part);
      assert.ok((await page.locator(".grid").first().boundingBox()).width > 280);
      const overflows = (elements) => elements.some((each) => each.scrollWidth > each.clientWidth);
      assert.equal(await page.locator("html, article").evaluateAll(overflows), false);
    }
  });
}

test("the practice link opens an exercise in predict mode, and a button gives another", async (t) => {
  const page = await openSheets(t, "alg=gjk&moves=3&size=1");
  await page.getByRole("link", { name: "Open a problem" }).click();
  const lab = labIn(page);
  await lab.element.locator(".lab:not([hidden])").waitFor();
  const link = await lab.link();
  assert.match(link, /alg=gjk&.*step=1&predict=1/);
  assert.ok(link.includes(`a=${exercise({ algorithm: "gjk", moves: 3, seed: 1000 }).a.join(";")}&`));
  await lab.click("Another problem");
  const [before, after] = [link, await lab.link()].map((each) => new URLSearchParams(each));
  assert.notEqual(after.get("a"), before.get("a"));
  assert.deepEqual([after.get("step"), after.get("predict")], ["1", "1"]);
});
