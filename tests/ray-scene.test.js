// The ray cast's scene: its link, and dragging, typing and locking the ray.

import assert from "node:assert/strict";
import { test } from "node:test";
import { init, Scene } from "../dist/index.js";
import { assertNoViolations, useSite } from "./browser.js";

await init();
const site = useSite();
const VIEW = [17.5, 6, 44, 25];
const open = (t, fields = "") => site.open(t, `convex-lab.html#scene=ray&step=last&snap=1${fields}&v=1`);
const rayOf = async (lab) => {
  const fields = new URLSearchParams(await lab.link());
  return [fields.get("origin") ?? "0,0", fields.get("direction") ?? "8,0"];
};
const drag = async (lab, from, to) => lab.drag(await lab.at(...from, VIEW), await lab.at(...to, VIEW));

test("one ring moves the ray and the other aims it, and each drag can be undone", async (t) => {
  const lab = await open(t);
  assert.equal(await lab.readout("Distance to the hit"), "30.000");
  await drag(lab, [0, 0], [2, 6]);
  assert.deepEqual(await rayOf(lab), ["2,6", "8,0"]);
  assert.equal(await lab.readout("Distance to the hit"), "20.000");
  await drag(lab, [10, 6], [5, 12]);
  assert.deepEqual(await rayOf(lab), ["2,6", "3,6"]);
  assert.match(await lab.text(".caption"), /misses/);
  await lab.canvas.press("Control+z");
  assert.deepEqual(await rayOf(lab), ["2,6", "8,0"]);
  // An arrow of no length points nowhere, so the ray keeps the last direction that it had.
  await drag(lab, [10, 6], [2, 6]);
  assert.deepEqual(await rayOf(lab), ["2,6", "2,0"]);
});

test("the keyboard, the editor and a script all set the ray", async (t) => {
  const lab = await open(t);
  for (const key of ["b", "ArrowUp", "q"]) await lab.canvas.press(key);
  assert.deepEqual(await rayOf(lab), ["0,1", "7.727,2.071"]);
  await lab.click("Edit shapes");
  assert.equal(await lab.field("Kind of shape").count(), 0);
  await lab.field("Direction's y").fill("0");
  await lab.field("Direction's y").press("Enter");
  assert.deepEqual(await rayOf(lab), ["0,1", "7.727,0"]);
  await assertNoViolations(lab.page, "the ray's editor");
  await lab.click("Shape A");
  await lab.field("Kind of shape").selectOption("circle");
  assert.equal(await lab.field("Origin's x").count(), 0);
  await lab.element.evaluate((host) => host.set({ a: [[10, 3]], ra: 5, origin: [0, 0], direction: [1, 0] }));
  assert.equal(await lab.readout("Distance to the hit"), "6.000");
});

test("lock=b holds the ray and leaves the shape free, and lock=a does the opposite", async (t) => {
  for (const [lock, origin, isShapeMoved] of [
    ["b", "0,0", true],
    ["a", "0,2", false],
  ]) {
    const lab = await open(t, `&lock=${lock}`);
    await drag(lab, [0, 0], [0, 2]);
    await drag(lab, [31, 6], [33, 6]);
    assert.deepEqual([(await rayOf(lab))[0], (await lab.link()).includes("pa=2,0,0")], [origin, isShapeMoved]);
  }
});

test("a link with an impossible ray is refused", () => {
  assert.throws(() => Scene.from_link("scene=ray&direction=0,0&v=1"), /in "direction", .* not zero/);
  assert.throws(() => Scene.from_link("scene=ray&origin=1&v=1"), /in "origin", "1" should be 2 numbers/);
  assert.throws(() => Scene.from_link("scene=ray&a=cube&v=1"), /only 2D shapes/);
});
