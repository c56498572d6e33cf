// A page's script drives a figure. The examples are those of docs/embedding.md.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertNear, labIn, useSite } from "./browser.js";
import { IN_TRIANGLE, SCRIPT, STILL, STILL_VIEW, useHost } from "./embed-host.js";

const site = useSite();
const host = useHost(site);
const manual = readFileSync(new URL("../docs/embedding.md", import.meta.url), "utf8");
const examples = [...manual.matchAll(/```html\n(<convex-lab[^`]+)```/g)].map((match) => match[1]);

async function openInHost(t, html) {
  const lab = labIn(await host.open(t, SCRIPT + html));
  await lab.element.locator(".lab:not([hidden]), .failure:not([hidden])").waitFor();
  lab.state = () => lab.element.evaluate((element) => element.state);
  lab.set = (fields) => lab.element.evaluate((element, fields) => element.set(fields), fields);
  return lab;
}
const openExampleWith = (t, word) =>
  openInHost(
    t,
    examples.find((html) => html.includes(word)),
  );
const openSetup = (t, link) => openInHost(t, `<convex-lab setup="${link}"></convex-lab>`);

test("set changes the fields that it names, and step=last follows the answer", async (t) => {
  const lab = await openExampleWith(t, "lab.set(");
  await lab.page.getByRole("button", { name: "Bring B closer" }).click();
  const answer = { depth: 0, features: ["e1", "v0"], frame: 0, point_a: [2, 1], point_b: [4, 1], distance: 2 };
  assert.deepEqual(await lab.state(), { ...answer, step: 5, steps: 5 });
  await lab.set({ from: ["e1", "v0"], axes: true, hide: [] });
  assert.deepEqual(await lab.state(), { ...answer, step: 4, steps: 4 });
  assert.equal(await lab.link(), "scene=trap&b=4,1;7,0;7,2&from=e1,v0&step=last&axes=1&v=1");
});

test("set refuses bad fields by name, and then changes nothing", async (t) => {
  const lab = await openSetup(t, STILL);
  for (const [fields, cause] of [
    [{ axes: true, colour: "red" }, /"colour" is not a field of the pair/],
    [{ axes: true, b: [[1, Number.NaN]] }, /in "b", "NaN" is not a number/],
    [{ step: 0 }, /in "step"/],
    [{ step: "1&axes=1" }, /"step" must be/],
    [{ b: { x: 1 } }, /"b" must be/],
    [{ from: "v9,v0" }, /v9 does not exist/],
    ["step=2", /takes an object/],
  ]) {
    await assert.rejects(lab.set(fields), cause);
    assert.equal(await lab.link(), "scene=trap&play=0&step=off&v=1");
  }
});

test("set takes world coordinates even after motion, and drops a start that the new shape lacks", async (t) => {
  const lab = await openSetup(t, "t=200&play=0&from=v6,v5&theme=dark&v=1");
  await lab.set({ a: [[0, 0]], b: [[3, 4]] });
  assert.equal((await lab.state()).distance, 5);
  await lab.set({ mode: "contact" });
  assert.equal((await lab.state()).distance, 5);
  await lab.set({ scene: "vertex-face", step: "last" });
  assert.equal((await lab.state()).point_a.length, 3);
  assert.match(await lab.link(), /theme=dark/);
});

test("update fires for steps, scripts and motion, and not while nothing changes", async (t) => {
  const lab = await openExampleWith(t, '"update"');
  const gap = lab.page.locator("output");
  assert.equal(await gap.textContent(), "5.0");
  await lab.click("To the end");
  assert.equal(await gap.textContent(), "3.0");
  await lab.element.evaluate((element) => {
    window.updates = 0;
    element.addEventListener("update", () => window.updates++);
  });
  await lab.set({ axes: true });
  await lab.click("Options");
  assert.equal(await lab.page.evaluate("updates"), 0);
  await lab.page.evaluate("lab.hidden = true; lab.scene.step_back()");
  assert.equal(await lab.page.evaluate("updates"), 1);
  await lab.page.evaluate("lab.hidden = false; lab.set({ step: 'off', play: true })");
  await lab.page.waitForFunction("updates > 5 && lab.state.frame > 3 && lab.state.step === undefined");
});

test("highlight lights the picture until it is cleared, whatever the pointer does", async (t) => {
  const lab = await openExampleWith(t, "lab.highlight(");
  const picture = () =>
    lab.canvas.evaluate(async (canvas) => (await new Promise(requestAnimationFrame)) && canvas.toDataURL());
  const plain = await picture();
  await lab.page.getByRole("button", { name: "Show the closest features" }).click();
  const lit = await picture();
  assert.notEqual(lit, plain);
  await lab.element.locator(".caption b").first().hover();
  await lab.page.mouse.move(0, 0);
  assert.equal(await picture(), lit);
  await assert.rejects(lab.page.evaluate("lab.highlight(['A.v9'])"), /v9 does not exist on shape A/);
  await assert.rejects(lab.page.evaluate("lab.highlight(['C.v0'])"), /not a term/);
  await lab.page.evaluate("lab.highlight([])");
  assert.equal(await picture(), plain);
});

test("error tells of a refused setup, and of a refused call that came before ready", async (t) => {
  const lab = await openExampleWith(t, '"error"');
  const why = lab.page.locator("#why");
  assert.match(await why.textContent(), /"mistyped" is not one of/);
  assert.equal(await lab.state(), undefined);
  await lab.page.evaluate("lab.setAttribute('setup', 'scene=trap&v=1'); lab.set({ step: 2 }); lab.set({ alg: 'x' })");
  await why.getByText('In "alg"').waitFor();
  assert.equal((await lab.state()).step, 2);
});

test("a locked shape stays put under the pointer, the keys and the editor", async (t) => {
  const lab = await openExampleWith(t, "lock=a");
  const before = await lab.link();
  await lab.drag(await lab.at(1, 0.5, STILL_VIEW), await lab.at(0, 0.5, STILL_VIEW));
  await lab.canvas.press("a");
  assert.equal(await lab.text(".notice p"), "Shape A is locked in this figure.");
  await lab.click("Edit shapes");
  await lab.field("Kind of shape").selectOption("cube");
  assert.equal(await lab.link(), before.replace("&step", "&play=0&step"));
  await lab.click("Done");
  await lab.drag(await lab.at(...IN_TRIANGLE, STILL_VIEW), await lab.at(5.5, IN_TRIANGLE[1], STILL_VIEW));
  const { distance, step, steps } = await lab.state();
  assertNear(distance, 2, 0.04);
  assert.equal(step, steps);
});

test("a locked scene still steps, but offers no way to change it", async (t) => {
  const lab = await openSetup(t, "scene=trap&lock=all&v=1");
  for (const from of [IN_TRIANGLE, [3.5, 0]]) await lab.drag(await lab.at(...from, STILL_VIEW), [300, 200]);
  await lab.canvas.press("ArrowLeft");
  assert.equal(await lab.element.locator(".bar select, [data-opens=editor]").filter({ visible: true }).count(), 0);
  await lab.click("Step");
  assert.equal(await lab.link(), "scene=trap&step=2&lock=all&v=1");
});

test("a step past the end shows the last one, and says so until the reader moves on", async (t) => {
  const lab = await openSetup(t, "scene=trap&step=9&v=1");
  assert.equal(await lab.text(".hint"), "There is no step 9: this run has 5, so the last one is shown.");
  await lab.click("Back");
  assert.deepEqual([await lab.text(".hint"), await lab.text(".position")], ["", "4 / 5"]);
});

test("a clicker steps a presented lab that has no focus", async (t) => {
  const lab = await openExampleWith(t, "present=1");
  for (const key of ["PageDown", "PageDown", "PageUp"]) await lab.page.keyboard.press(key);
  assert.equal((await lab.state()).step, 2);
});
