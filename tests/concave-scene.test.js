// Concave bodies in the page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear, assertNoViolations, useSite } from "./browser.js";

const site = useSite();
const VIEW = [7.5, 5, 17, 11.6];

async function paste(lab, text) {
  await lab.field("Points, typed or pasted").fill(text);
  await lab.click("Use these points");
}

test("the preset's one walk stops short, and the search measures one pair of six", async (t) => {
  const lab = await site.open(t, "convex-lab.html#scene=concave&step=2&v=1");
  assert.match(await lab.text(".caption"), /stops at 1\.767.*the truth is 1\.000/);
  await lab.click("Step");
  assert.match(await lab.text(".caption"), /A's group is halved: first A1 ∪ A2, which looks nearer, and later A0/);
  await lab.click("Step");
  assert.match(await lab.text(".working"), /A1 and B0 ∪ B1: \(\(5, 7\) − \(3, 8\)\)·\(0\.9894, 0\.145\) ≈ 1\.834/);
  await lab.field("Step number").fill("7");
  assert.match(await lab.text(".working"), /\(4, −1\)·\(0\.9615, −0\.2747\) ≈ 4\.121 ≥ best 1, so skip/);
  await lab.click("Converge");
  const labels = ["Distance (by parts)", "Distance (every pair)", "Pairs measured", "Pairs skipped"];
  assert.deepEqual(await Promise.all(labels.map(lab.readout)), ["1.000", "1.000", "1", "5"]);
  await assertNoViolations(lab.page, "concave");
});

test("a body is dragged by its own parts, and not by the bay that its hull covers", async (t) => {
  const lab = await site.open(t, "convex-lab.html#scene=concave&step=off&v=1");
  const inBay = await lab.at(4, 5, VIEW);
  await lab.page.mouse.move(...inBay);
  assert.equal(await lab.canvas.evaluate((canvas) => canvas.style.cursor), "");
  const [x, y] = await lab.at(8, 5, VIEW);
  await lab.drag([x, y], [x, y + 60]);
  assertNear(await lab.readout("Distance (by parts)"), Number(await lab.readout("Distance (every pair)")), 0);
  assert.match(await lab.link(), /pb=0,-1\.\d+,0.*winner=0,0/);
});

test("a concave paste offers to stay concave, on a phone too, and a crossed one is refused", async (t) => {
  const lab = await site.open(t, "convex-lab.html#b=2.5,2&play=0&v=1", { viewport: { width: 360, height: 640 } });
  assert.equal(await lab.button("Keep it concave").count(), 0);
  await lab.click("Edit shapes");
  await paste(lab, "0 0\n4 0\n4 1\n1 1\n1 4\n0 4");
  const distance = () => lab.element.evaluate((element) => element.state.distance);
  assert.equal(await distance(), 0);
  await assertNoViolations(lab.page, "the offer");
  await lab.click("Keep it concave");
  assert.equal(await distance(), 1);
  const link = await lab.link();
  await paste(lab, "0 0\n2 2\n2 0\n0 2");
  assert.match(await lab.text(".problem"), /In shape A, the outline crosses or touches itself: edge 0 .* meets edge 2/);
  assert.equal(await lab.link(), link);

  const reopened = await site.open(t, `convex-lab.html#${link}`);
  assert.equal(await reopened.readout("Distance (by parts)"), "1.000");
  await lab.click("Done");
  await lab.click("Options");
  await lab.click("Use their hulls instead");
  assert.equal(await distance(), 0);
});

test("the scene menu opens with five scenes for a beginner", async (t) => {
  const lab = await site.open(t, "convex-lab.html");
  const first = lab.field("Scene").locator("optgroup").first();
  assert.equal(await first.getAttribute("label"), "Start here");
  assert.equal(await first.locator("option").count(), 5);
});
