// The planning scene, as a reader uses it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { init, Scene } from "../dist/index.js";
import { assertNear, assertNoViolations, useSite } from "./browser.js";

await init();
const site = useSite();
const VIEW = [6, 3.5, 12.5, 7.5];
const WALL_ACROSS_ROOM = "obstacles=6,0;6.2,0;6.2,7;6,7";

const open = (t, fields, options) => site.open(t, `convex-lab.html#${fields}&v=1`, options);
const waitForPathStatus = (lab, text) =>
  lab.element.locator(".readouts [data-id=answer] dd", { hasText: text }).waitFor({ state: "attached" });
const drag = async (lab, from, to) => lab.drag(await lab.at(...from, VIEW), await lab.at(...to, VIEW));

test("the goal and an obstacle are dragged, the path follows, and undo brings it back", async (t) => {
  const lab = await open(t, "scene=plan&play=0");
  // Through (1.9, 3.8), (4.3, 3.8) and (6.8, 2.4), which are corners of the grown obstacles.
  const length = Math.hypot(0.9, 0.8) + 2.4 + Math.hypot(2.5, 1.4) + Math.hypot(3.7, 3.1);
  await waitForPathStatus(lab, `${length.toFixed(3)} long`);
  await assertNoViolations(lab.page, "plan");

  await drag(lab, [10.5, 5.5], [3, 2.5]);
  await waitForPathStatus(lab, "goal is blocked");
  assert.match(await lab.text(".caption"), /At the goal, the robot is inside an obstacle/);
  await drag(lab, [3.7, 1.8], [3.7, 4.8]);
  await waitForPathStatus(lab, "long");
  assert.match(await lab.link(), /&goal=.*&obstacles=/);

  await lab.canvas.press("Control+z");
  await lab.canvas.press("Control+z");
  assert.equal(await lab.link(), "scene=plan&play=0&v=1");
});

test("the keyboard and the knobs move and turn things, unless they are locked", async (t) => {
  const lab = await open(t, "scene=thin-wall&play=0");
  for (const key of ["q", "v", "ArrowUp", "e", "v", "ArrowLeft"]) await lab.canvas.press(key);
  assert.match(await lab.link(), /begin=1.5,2,5&goal=10.5,2.1,-5&obstacles=5.9,0;6,0;6,4.5;5.9,4.5&/);
  await drag(lab, [1.07, 1.49], [2.5, 1]);
  assert.match(await lab.link(), /begin=1.5,2,(89|90|91)&/);

  const locked = await open(t, "scene=thin-wall&play=0&lock=all");
  const before = await locked.link();
  await drag(locked, [1.5, 2], [3, 3]);
  await drag(locked, [6.05, 3], [3, 3]);
  await locked.canvas.press("q");
  assert.equal(await locked.link(), before);
});

test("a finger drags the start", async (t) => {
  const lab = await open(t, "scene=plan&play=0", { hasTouch: true });
  const session = await lab.page.context().newCDPSession(lab.page);
  for (const [type, ...places] of [["touchStart", 3], ["touchMove", 4], ["touchMove", 5], ["touchEnd"]]) {
    const pixels = await Promise.all(places.map((y) => lab.at(1, y, VIEW)));
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: pixels.map(([x, y]) => ({ x, y })) });
  }
  const [, y] = /begin=[^,]*,([^,]*)/.exec(await lab.link());
  assertNear(y, 5, 0.05);
});

test("fixed intervals cut through the thin wall, and clearances go round it", async (t) => {
  const lab = await open(t, "scene=thin-wall&step=4");
  await waitForPathStatus(lab, "cuts through");
  assert.match(await lab.text(".caption"), /tunnels through an obstacle/);
  assert.match(await lab.text(".working"), /= 1.8 \+ 0.7 × 0.*= 1.8.*> d = 0.3.*so nothing is proved/);
  await lab.click("Options");
  await lab.field("Check at fixed intervals").uncheck();
  await waitForPathStatus(lab, "proved free");
});

test("a search runs between frames, and tells giving up from there being no path", async (t) => {
  const lab = await open(t, `scene=plan&play=0&${WALL_ACROSS_ROOM}`);
  await waitForPathStatus(lab, "there is none");
  const seen = await lab.element.evaluate(async (host) => {
    const [cell, texts] = [() => host.shadowRoot.querySelector("[data-id=answer] dd").textContent, []];
    host.set({ moves: "turns" });
    for (; cell() === "searching"; await new Promise(requestAnimationFrame))
      texts.push(host.shadowRoot.querySelector(".caption").textContent);
    return [...new Set(texts)];
  });
  assert.ok(seen.length > 5, `${seen}`);
  assert.match(seen[0], /^Searching for a path/);
  assert.match(await lab.text(".caption"), /gave up after 2000 samples/);
});

test("a path found in slices is the one that a link to its last step shows", async (t) => {
  const [sliced, whole] = [await open(t, "scene=doorway&play=0"), await open(t, "scene=doorway&step=last")];
  await sliced.page.bringToFront();
  await waitForPathStatus(sliced, "proved free");
  await sliced.click("Step by step");
  await sliced.click("To the end");
  assert.equal(await sliced.text(".scroller table"), await whole.text(".scroller table"));
  assert.equal(await sliced.readout("Queries"), await whole.readout("Queries"));
  assert.ok(Number(await whole.readout("warm start")) < Number(await whole.readout("cold restart")));
  assert.ok(await whole.element.evaluate((host) => host.state.steps <= 100));

  const scene = Scene.from_link("scene=doorway&v=1");
  scene.step_mode = true;
  for (let step = 0; step < 9; step++) scene.step();
  assert.equal(scene.distance, Scene.from_link("scene=doorway&step=10&v=1").distance);
});

test("a link's faults are named", () => {
  for (const [field, cause] of [
    ["begin=13,1,0", /x must be from 0 to 12/],
    ["interval=0", /between 0.1 and 10/],
    [`obstacles=${Array(9).fill("1,1").join(":")}`, /at most 8 obstacles/],
    ["obstacles=1,1;1e9,1", /at most 100 in size/],
    ["robot=tank", /not one of triangle, ell/],
  ]) {
    assert.throws(() => Scene.from_link(`scene=plan&${field}&v=1`), cause);
  }
});
