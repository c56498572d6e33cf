// The lab, used through its page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear, useSite } from "./browser.js";

const site = useSite();
const TRAP_VIEW = [3, 1, 9.5, 4];
const open = (t, fields, options) => site.open(t, `convex-lab.html#${fields}&v=1`, options);

test("the lesson plays, its two distances agree, and it asks no other host for anything", async (t) => {
  const lab = await site.open(t, "");
  const requests = [];
  lab.page.on("request", (request) => requests.push(request.url()));
  await lab.page.reload();
  await lab.page.waitForFunction(() => /t=\d\d/.test(document.querySelector("convex-lab").scene?.to_link()));
  await lab.click("Pause");
  assert.match(await lab.readout("Distance (Lin-Canny)"), /^\d\.\d{3}$/);
  assert.equal(await lab.readout("Distance (Lin-Canny)"), await lab.readout("Distance (brute force)"));
  assert.match(await lab.text("span.warm"), /warm, mean \d/);
  await lab.click("Details");
  await lab.element.getByText(/^[\d.]+ [nµ]s$/).waitFor();
  assert.deepEqual(
    requests.filter((url) => !url.startsWith(site.url)),
    [],
  );
  assert.equal(await lab.page.locator(".failure:not([hidden])").count(), 0);
});

test("dragging moves a shape, and its handle turns it", async (t) => {
  const lab = await open(t, "scene=trap&step=off&play=0");
  const at = (x, y) => lab.at(x, y, TRAP_VIEW);
  await lab.drag(await at(6.5, 0.6), await at(5, 0.6));
  assertNear(await lab.readout("Distance (Lin-Canny)"), 1.5, 0.02);
  await lab.drag(await at(1, 1.59), await at(0, 2));
  assertNear(await lab.readout("Distance (Lin-Canny)"), 2.5 - Math.SQRT2, 0.02);
  await lab.drag(await at(5, 0.6), await at(3.5, 0.6));
  assert.match(await lab.readout("State"), /^overlap/);
});

test("steps go forward and back, each with its sentence, line and row", async (t) => {
  const lab = await open(t, "scene=trap");
  const rows = lab.element.locator(".steps tbody tr");
  assert.equal(await lab.readout("Distance (Lin-Canny)"), "5.000");
  const before = await lab.canvas.screenshot();
  await lab.click("Step");
  assert.match(await lab.text(".caption"), /pB is behind A's edge e3, so the walk jumps to edge e1/);
  assert.match(await lab.text("[aria-current]"), /Jump to face it/);
  assert.equal(await rows.count(), 2);
  assert.notDeepEqual(await lab.canvas.screenshot(), before);
  await lab.click("To the end");
  assert.equal(await lab.readout("Distance (Lin-Canny)"), "3.000");
  assert.match(await lab.text("[aria-current]"), /this is the answer/);
  await lab.click("Back");
  assert.equal(await rows.count(), 4);
  await lab.field("Step number").fill("1");
  assert.equal(await lab.readout("Distance (Lin-Canny)"), "5.000");
});

test("the cost of a cold reset stays on show", async (t) => {
  const lab = await open(t, "scene=many&t=300&play=0");
  await lab.click("Reset walk (cold start)");
  const cost = await lab.readout("last reset");
  assert.ok(Number(cost) > 50);
  await lab.click("Play");
  await lab.page.waitForFunction(() => document.querySelector("convex-lab").scene.warm_iterations < 10);
  await lab.click("Pause");
  assert.equal(await lab.readout("last reset"), cost);
});

test("vertex counts are exact, and slow brute force waits to be asked", async (t) => {
  const lab = await open(t, "play=0");
  await lab.click("Options");
  for (const [name, count] of [
    ["A", "10000"],
    ["B", "77"],
    ["B", "2"],
  ]) {
    await lab.field(`Vertices of ${name}`).fill(count);
    await lab.page.keyboard.press("Enter");
  }
  assert.match(await lab.text(".notice"), /from 3 to 10000/);
  await lab.click("Done");
  assert.equal(await lab.readout("Vertices"), "10000, 77");
  await lab.click("Run on request");
  await lab.element.locator(".readouts button").waitFor({ state: "detached" });
  assert.equal(await lab.readout("Distance (brute force)"), await lab.readout("Distance (Lin-Canny)"));
});

test("every preset opens from the menu", async (t) => {
  const lab = await open(t, "play=0");
  const ids = await lab.field("Scene").evaluate((menu) => [...menu.options].map((option) => option.value));
  assert.ok(ids.length >= 7);
  for (const id of ids) {
    await lab.field("Scene").selectOption(id);
    assert.match(await lab.link(), new RegExp(`^scene=${id}&`));
    assert.match(await lab.text(".caption"), /\w+.*[.?]$/);
  }
});

test("the canvas has a pixel for each of the screen's, and follows the theme while paused", async (t) => {
  const lab = await open(t, "play=0", { deviceScaleFactor: 2.5 });
  assertNear(await lab.canvas.evaluate((canvas) => canvas.width / canvas.clientWidth), 2.5, 0.01);
  const canvas = await lab.canvas.elementHandle();
  const waitForRed = (range) =>
    lab.page.waitForFunction(
      ([canvas, low, high]) => {
        const [red] = canvas.getContext("2d").getImageData(3, 3, 1, 1).data;
        return red >= low && red <= high;
      },
      [canvas, ...range],
    );
  await waitForRed([200, 255]);
  await lab.page.emulateMedia({ colorScheme: "dark" });
  await waitForRed([0, 70]);
});
