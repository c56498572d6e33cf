// Concave bodies in the page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear, assertNoViolations, useSite } from "./browser.js";

const site = useSite();
const VIEW = [7.5, 5, 17, 11.6];

async function pastePoints(lab, text) {
  await lab.field("Points, typed or pasted").fill(text);
  await lab.click("Use these points");
}

test("in the preset a single walk stops short of the distance, and the search measures one pair of six", async (t) => {
  const lab = await site.open(t, "convex-lab.html#scene=concave&step=2&v=1");
  assert.match(await lab.text(".caption"), /stops where no next edge is nearer\. It misses a nearer place/);
  assert.match(await lab.text(".working"), /local minimum ≈ 1\.767 > true distance = 1/);
  await lab.click("Step");
  assert.match(await lab.text(".caption"), /group, A's, is halved\. The half that may be nearest, A1 ∪ A2, is next/);
  await lab.click("Step");
  assert.match(await lab.text(".working"), /A1 and B0 ∪ B1.*\(2, −1\)·\(0\.9894, 0\.145\) ≈ 1\.834/);
  await lab.field("Step number").fill("7");
  assert.match(await lab.text(".working"), /\(4, −1\)·\(0\.9615, −0\.2747\) ≈ 4\.121.*≥ best = 1 so skip/);
  await lab.click("To the end");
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

test("a pasted concave outline can be kept concave, on a phone too, and one that crosses itself is refused", async (t) => {
  const lab = await site.open(t, "convex-lab.html#b=2.5,2&play=0&v=1", { viewport: { width: 360, height: 640 } });
  assert.equal(await lab.button("Keep it concave").count(), 0);
  await lab.click("Edit shapes");
  await pastePoints(lab, "0 0\n4 0\n4 1\n1 1\n1 4\n0 4");
  const distance = () => lab.element.evaluate((element) => element.state.distance);
  assert.equal(await distance(), 0);
  await assertNoViolations(lab.page, "the offer");
  await lab.click("Keep it concave");
  assert.equal(await distance(), 1);
  const link = await lab.link();
  await pastePoints(lab, "0 0\n2 2\n2 0\n0 2");
  assert.match(await lab.text(".problem"), /In shape A, the outline crosses or touches itself at \(1\.000, 1\.000\)/);
  assert.equal(await lab.link(), link);

  const reopened = await site.open(t, `convex-lab.html#${link}`);
  assert.equal(await reopened.readout("Distance (by parts)"), "1.000");
  await lab.click("Done");
  await lab.click("Options");
  await lab.click("Use their hulls instead");
  assert.equal(await distance(), 0);
});

test("a pasted drawing keeps its hole through a reload, and the hole is left unpainted", async (t) => {
  const lab = await site.open(t, "convex-lab.html#b=-3,-5;-1,-4;-1,-6&play=0&v=1");
  await lab.click("Edit shapes");
  await pastePoints(lab, '<svg><path d="M0 0 H20 V6 H6 V20 H0 Z M2 2 V4 H4 V2 Z"/></svg>');
  assert.match(await lab.text(".report"), /Negated y/);
  assert.match(await lab.field("Points, typed or pasted").inputValue(), /^POLYGON \(\(.*\),\n {2}\(.*\)\)\n$/);
  await lab.page.waitForURL(/:h/);
  await lab.page.reload();
  await lab.click("Keep it concave");
  assert.equal(await lab.element.evaluate((element) => element.state.distance), 1);

  const inHole = await site.open(t, `convex-lab.html#${(await lab.link()).replace(/&b=[^&]*/, "&b=3,-2.25")}`);
  assert.equal(await inHole.readout("Distance (by parts)"), "0.250");
  await inHole.element.evaluate((element) => element.set({ view: "3,-3,8,8", axes: 0, step: 1 }));
  const colourAt = async (x, y) =>
    inHole.canvas.evaluate(
      (canvas, [left, top]) => {
        const box = canvas.getBoundingClientRect();
        return canvas
          .getContext("2d")
          .getImageData(left - box.x, top - box.y, 1, 1)
          .data.join();
      },
      await inHole.at(x, y, [3, -3, 8, 8]),
    );
  const background = await colourAt(-0.5, -1.5);
  assert.equal(await colourAt(2.5, -3.5), background);
  assert.notEqual(await colourAt(0.5, -1.5), background);
});

test("the scene menu opens with five scenes for a beginner", async (t) => {
  const lab = await site.open(t, "convex-lab.html");
  const first = lab.field("Scene").locator("optgroup").first();
  assert.equal(await first.getAttribute("label"), "Start here");
  assert.equal(await first.locator("option").count(), 5);
});
