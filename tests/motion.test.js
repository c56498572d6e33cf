// Fast bodies and many bodies, in the API and in the page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { init, Shape, SweepAndPrune, time_of_impact } from "../dist/index.js";
import { useSite } from "./browser.js";

await init();
const site = useSite();
const open = (t, fields) => site.open(t, `convex-lab.html#${fields}&v=1`);
const point = (x, y) => new Shape({ hull: [[x, y]] });

test("time_of_impact tells a hit, a miss and bad input apart", () => {
  const wall = new Shape({
    hull: [
      [0, -1],
      [0, 1],
    ],
  });
  assert.deepEqual(time_of_impact(wall, point(2, 0.5), { velocity_b: [-8, 0] }), {
    time: 0.25,
    point: [0, 0.5],
    normal: [1, 0],
    iterations: 1,
    stop: "converged",
  });
  assert.equal(time_of_impact(wall, point(2, 0.5), { velocity_b: [-8, 0], max_time: 0.2 }).time, null);
  assert.ok(Math.abs(time_of_impact(wall, point(0.5, 0), { spin_a: Math.PI }).time - 0.5) < 1e-12);
  assert.throws(() => time_of_impact(wall, wall, { velocity: [1, 0] }), /velocity is not one of/);
  assert.throws(() => time_of_impact(wall, new Shape({ sphere: 1 })), /same dimension/);
});

test("SweepAndPrune follows the shapes' poses", () => {
  const [crowd, shapes] = [new SweepAndPrune(1), [point(0, 0), point(9, 0), point(0, 0.5)]];
  const near = () => crowd.update(shapes).map(({ indices, distance }) => [...indices, distance]);
  assert.deepEqual(near(), [[0, 2, 0.5]]);
  shapes[2].set_pose([9, 0.5], 0);
  assert.deepEqual(near(), [[1, 2, 1]]);
  assert.throws(() => crowd.update([shapes[0], {}]), /shape 1 must be a Shape/);
});

test("the bullet advances to a contact that frames miss, and its arrow can be dragged clear", async (t) => {
  const lab = await open(t, "scene=bullet");
  await lab.click("Step");
  assert.match(await lab.text(".caption"), /^Even at the greatest closing speed, the gap takes Δt to close/);
  assert.match(await lab.text(".working"), /gap ÷ closing speed = 4\.994 ÷ 12\.401 ≈ 0\.4027/);
  await lab.click("To the end");
  assert.match(await lab.readout("Contact (advancement)"), /^at 0\.5\d\d s$/);
  assert.equal(await lab.readout("Contact (frame by frame)"), "not seen");

  const at = (x, y) => lab.at(x, y, [0, 0, 12, 4.4]);
  await lab.drag(await at(-5.1, -0.1), await at(2, 1));
  assert.equal(await lab.readout("Contact (advancement)"), "none");
  const twin = await site.open(t, `convex-lab.html#${await lab.link()}`);
  assert.match(await twin.text(".caption"), /this is a miss/);
});

test("a small crowd steps through its sweep", async (t) => {
  const lab = await open(t, "scene=sweep");
  assert.equal(await lab.readout("All pairs"), "66");
  await lab.click("Step");
  assert.match(await lab.text(".caption"), /[Bb]ody \d+'s/);
  await lab.click("To the end");
  const counts = (await lab.element.locator(".steps tbody td:last-child").allTextContents()).map(Number);
  assert.equal(counts.length, 14);
  assert.equal(
    counts.pop(),
    counts.reduce((sum, count) => sum + count),
  );
});

test("a crowd shows the cost of a reset, and a tapped pair opens in the two-body lab", async (t) => {
  const lab = await open(t, "scene=crowd&t=60&play=0&from=v0,v0");
  assert.ok(Number(await lab.readout("Swaps")) < 100);
  await lab.click("Reset (cold start)");
  assert.ok(Number(await lab.readout("sorted afresh")) > 1000);
  assert.equal(await lab.readout("this cold run"), await lab.readout("cold restart"));

  const { x, y, width, height } = await lab.canvas.boundingBox();
  for (let offset = 0; (await lab.canvas.evaluate((canvas) => canvas.style.cursor)) !== "pointer"; offset += 10) {
    assert.ok(offset < width / 2, "no gap lies along this line");
    await lab.page.mouse.move(x + width / 2 + offset, y + height / 2);
  }
  await lab.page.mouse.down();
  await lab.page.mouse.up();
  assert.ok(Number(await lab.readout("Distance (Lin-Canny)")) <= 0.601);
  await lab.click("Back to the crowd");
  assert.match(await lab.link(), /^scene=crowd&t=60/);
});
