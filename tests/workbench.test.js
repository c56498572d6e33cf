// Running and judging a program in the workbench.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear, assertNoViolations, useSite } from "./browser.js";
import { EPA, GJK, WALK, withEdits } from "./programs.js";
import { openWorkbench } from "./workbench-page.js";

const site = useSite();
const open = async (t, fragment, options) => openWorkbench(await site.newPage(t, options), fragment);
/** The number of the first line of the code that has these words. */
const lineWith = (code, words) => code.split("\n").findIndex((line) => line.includes(words)) + 1;

test("by keyboard, a flawed walk is caught, mended and passed, and the draft is kept", async (t) => {
  const { page, lab, writeAndRun, waitForVerdict } = await open(t, "#far-side");
  const press = (name) => page.getByRole("button", { name, exact: true }).press("Enter");
  await press("Run");
  await waitForVerdict(/Step 3 of the run is wrong/);
  assert.match(await lab.text(".caption"), /A should jump from e0/);
  await press("Check");
  await waitForVerdict(/Wrong on \d+ of 400/);
  await press("Open the smallest failure");
  await waitForVerdict(/Step \d of the run is wrong/);
  await writeAndRun(`// mended\nconsole.log("<b>hello</b>");\n${WALK}`);
  await waitForVerdict(/Every step is valid/);
  assert.equal(await page.locator("#console").textContent(), "<b>hello</b>");
  await lab.canvas.press("ArrowDown");
  await lab.element.getByText(/The program reported: distance/).waitFor();
  await press("Check");
  await waitForVerdict("Right on all 400 pairs.");
  await page.reload();
  await page.getByText("// mended").waitFor();
  await waitForVerdict(/Until you press Run/);
});

test("errors show their line, endless programs are stopped, and nothing outside can be reached", async (t) => {
  const { page, writeAndRun, waitForVerdict } = await open(t);
  await page.getByRole("button", { name: "Run", exact: true }).click();
  await waitForVerdict(/Line \d+: Error: still to write: the support point/);
  await writeAndRun("function solve() {\n  let = = 1;\n}");
  await waitForVerdict(/^Line 2: /);
  await writeAndRun("function solve() { for (;;); }");
  await waitForVerdict(/Stopped after 3 seconds/);
  await writeAndRun("function solve(a, b, report) { for (;;) report({}); }");
  await waitForVerdict(/stopped after 5000 steps/);
  await writeAndRun(`function solve() {
    const tried = (task) => { try { task(); return "allowed"; } catch { return "refused"; } };
    const fetch = () => { const request = new XMLHttpRequest(); request.open("GET", "${site.url}", false); request.send(); };
    console.log(origin, [fetch, () => indexedDB.open("x"), () => document, () => importScripts("${site.url}convex-lab.js?")].map(tried).join());
  }`);
  await page.getByText("null refused,refused,refused,refused").waitFor();
});

test("a program may export its solve, and Check marks every field that it returns", async (t) => {
  const { page, writeAndRun, waitForVerdict } = await open(t);
  const renamed = WALK.replace("function solve", "function walk");
  await writeAndRun(`${renamed}\nexport const solve = (...given) => ({ ...walk(...given), depth: 0 });`);
  await waitForVerdict(/Every step is valid/);
  await page.getByRole("button", { name: "Check", exact: true }).click();
  await waitForVerdict(/Wrong on \d+ of 400 pairs.*The depth should be/);
  assert.match(await page.locator("#tally").textContent(), /near miss\s*21\s*0/);
});

test("pasted JSON lines get the same verdict", async (t) => {
  const { page, lab, waitForVerdict } = await open(t);
  await page.getByText("Steps from C++ or Python").click();
  await page
    .locator("#lines")
    .fill(
      'debug\n{"a": [[0,0],[2,0],[0,2]], "b": [[5,1],[7,0],[7,2]]}\n{"kind": "support", "direction": [1,0], "w": [-5,0]}',
    );
  await page.getByRole("button", { name: "Judge these steps" }).click();
  await waitForVerdict(/Step 2 of the run is wrong. It is on line 3 .*skipped.*1/);
  assert.match(await lab.text(".caption"), /w should be \(−3, −1\)/);
});

test("a held arrow key never has a slow program judged on another pair", async (t) => {
  const { page, lab, verdict, writeAndRun, waitForVerdict } = await open(t);
  const slowly = "{ console.log(a, b); for (const end = Date.now() + 150; Date.now() < end; );";
  await writeAndRun(withEdits(GJK, ["report) {", `report) ${slowly}`]));
  await waitForVerdict(/Every step is valid/);
  const firstPair = await page.locator("#console").textContent();
  await verdict.evaluate((element) => {
    window.verdicts = new Set();
    new MutationObserver(() => verdicts.add(element.textContent)).observe(element, { childList: true });
  });
  await lab.canvas.focus();
  for (let repeat = 0; repeat < 25; repeat++) await page.keyboard.down("ArrowUp");
  await waitForVerdict(/Every step is valid/);
  // A forgotten timer would report an endless loop once the time limit had passed.
  await page.waitForTimeout(3200);
  for (const text of await page.evaluate(() => [...verdicts]))
    assert.match(text, /^(The shapes have changed|Running|Every step is valid)/);
  assert.notEqual(await page.locator("#console").textContent(), firstPair);
});

test("a verdict is withdrawn when its program, its steps or its shapes change", async (t) => {
  const { page, lab, editor, verdict, click, waitForVerdict } = await open(t, "#far-side");
  await click("Check");
  await waitForVerdict(/Wrong on/);
  await editor.press("Space");
  await waitForVerdict(/The program has changed/);
  assert.equal(await page.locator("#tally:visible, #example:visible, #verdict.wrong").count(), 0);

  await page.getByText("Steps from C++ or Python").click();
  const judgeAnswer = async () => {
    await page.locator("#lines").fill('{"kind": "answer", "distance": 99}');
    await click("Judge these steps");
    await waitForVerdict(/is wrong/);
  };
  await judgeAnswer();
  await page.locator("#lines").press("Space");
  assert.equal(await verdict.textContent(), "");
  await judgeAnswer();
  await lab.canvas.press("ArrowUp");
  await waitForVerdict(/The shapes have changed/);
});

test("a drag withdraws the verdict, and the program runs again when it ends", async (t) => {
  const { page, lab, click, waitForVerdict } = await open(t, "#lin-canny-listing");
  const view = [5, 2, 14, 10];
  await lab.element.evaluate((element, view) => element.set({ view: view.join() }), view);
  await click("Run");
  await waitForVerdict(/Every step is valid/);
  await page.mouse.move(...(await lab.at(1, 1, view)));
  await page.mouse.down();
  await page.mouse.move(...(await lab.at(2, 1, view)), { steps: 2 });
  await waitForVerdict(/The shapes have changed/);
  await page.mouse.up();
  await waitForVerdict(/Every step is valid/);
  assertNear(await lab.element.evaluate((element) => element.state.distance), 2, 0.1);
});

test("a stopped loop keeps its output, and the program runs again on other shapes", async (t) => {
  const { page, lab, writeAndRun, waitForVerdict } = await open(t);
  const start = "[[[0,0],[4,0],[4,4],[0,4]],[[9,5],[7,2],[10,1]]]";
  const loop = `{ while (JSON.stringify([a, b]) === "${start}") console.log("at", [NaN, 1]);`;
  await writeAndRun(withEdits(GJK, ["report) {", `report) ${loop}`]));
  await waitForVerdict(/Stopped after 3 seconds/);
  assert.equal(await page.locator("#console").textContent(), `${"at [NaN, 1]\n".repeat(200)}Only 200 lines are shown.`);
  await lab.canvas.press("ArrowUp");
  await waitForVerdict(/Every step is valid/);
});

test("the page follows its fragment, and the fragment follows the menu", async (t) => {
  const { page, choose, waitForCode, waitForVerdict } = await open(t, "#gjk");
  await page.evaluate(() => location.assign("#epsilon"));
  await waitForCode("within 0.0001");
  await page.goBack();
  await waitForCode("GJK for the distance");
  await choose("single");
  assert.match(page.url(), /#single$/);
  await page.evaluate(() => location.assign("#constructor"));
  await waitForVerdict(/no program called “constructor”/);
  await waitForCode("in single precision");
});

test("a wrong step names and marks the line that reported it, and a wrong answer the line that returned it", async (t) => {
  const { page, editor, writeAndRun, waitForVerdict } = await open(t);
  // The picture leaves out a step of an unknown kind, which must not shift the lines.
  const badSupport = withEdits(GJK, ["  for (;;) {", "  report({ kind: 'note' });\n  for (;;) {"], ["neg(d)", "d"]);
  await writeAndRun(badSupport);
  await waitForVerdict(`Step 2 of the run is wrong. Line ${lineWith(badSupport, '"support"')} reported it.`);
  assert.match(await page.locator(".faulty-line").textContent(), /kind: "support"/);
  await editor.press("Space");
  assert.equal(await page.locator(".faulty-line").count(), 0);

  await writeAndRun("function solve() {\n  return guess();\n}\nfunction guess() {\n  return{ distance: 1 };\n}");
  await waitForVerdict("Step 2 of the run is wrong. Line 5 returned it.");
});

test("a run is not green if steps were skipped or there are none", async (t) => {
  const { verdict, writeAndRun, waitForVerdict } = await open(t);
  await writeAndRun(GJK.replaceAll("report({", "report({ kind: 'Support' } ?? {"));
  await waitForVerdict(/of the run is wrong/);
  assert.equal(await verdict.getAttribute("class"), "wrong");
  await writeAndRun(GJK.replaceAll("report({", "void ({"));
  await waitForVerdict(/No steps were reported/);
  assert.equal(await verdict.getAttribute("class"), "");
});

test("a program runs with or without export, and is told if it imports or has no solve", async (t) => {
  const { writeAndRun, waitForVerdict } = await open(t);
  for (const code of [
    withEdits(GJK, ["function solve", "export function solve"]),
    withEdits(GJK, ["function solve", "export default function"]),
    `#!/usr/bin/env node\n${withEdits(GJK, ["function solve", "function gjk"])}\nexport { gjk as solve };`,
  ]) {
    await writeAndRun(code);
    await waitForVerdict(/Every step is valid/);
  }
  await writeAndRun('\nimport fs from "node:fs";');
  await waitForVerdict(/^Line 2: .*import/);
  await writeAndRun("function gjk() {}");
  await waitForVerdict(/must define a function solve/);
});

test("the EPA starter says what is still to write, and passes once it is written", async (t) => {
  const { click, write, waitForVerdict } = await open(t, "#epa");
  await click("Run");
  await waitForVerdict(/^Line 22: .*the direction out of an edge/);
  await write(EPA);
  await click("Check");
  await waitForVerdict("Right on all 400 pairs.");
});

test("on a phone, one tap goes between the faulty line and its picture, and nothing scrolls", async (t) => {
  const { page, lab, editor, verdict, click } = await open(t, "#far-side", { viewport: { width: 360, height: 640 } });
  const assertOnScreen = async (locator) => {
    await locator.waitFor();
    const { x, y, width, height } = await locator.boundingBox();
    assert.ok(x >= 0 && y >= 0 && x + width <= 360 && y + height <= 640, `${locator} is at ${[x, y, width, height]}`);
  };
  await click("Run");
  for (const part of [lab.canvas, verdict]) await assertOnScreen(part);
  assert.ok((await lab.canvas.boundingBox()).height >= 180);
  assert.equal(await editor.isVisible(), false);
  await click("Show the code");
  for (const part of [page.locator(".faulty-line"), verdict]) await assertOnScreen(part);
  await assertNoViolations(page, "the workbench on a phone", ".bench");
  await click("Show the picture");
  await assertOnScreen(lab.canvas);
  assert.deepEqual(await page.locator("html").evaluate((root) => [root.scrollWidth, root.scrollHeight]), [360, 640]);
});
