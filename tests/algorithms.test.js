// GJK, its relatives and `auto`, in the page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear, useSite } from "./browser.js";

const site = useSite();
const open = (t, fields) => site.open(t, `convex-lab.html#${fields}&v=1`);

for (const [scene, label, answer, expectedCaptions] of [
  ["simplex", "Distance (GJK)", "1.177", /joins the simplex.*is dropped.*bounds have met/],
  ["yes-no", "Intersecting (GJK yes/no)", "yes", /first direction.*as far along d.*holds the origin/],
  ["epa", "State", "overlap 0.696", /hands over to EPA.*EPA pushes.*gives the depth/],
  ["momentum", "Distance (GJK Nesterov)", "0.137", /bent by momentum.*plain GJK takes over/],
  ["portal", "Depth (MPR)", "0.832", /starts the portal.*It replaces.*true minimum is 0.628/],
  ["axes", "State", "apart", /shadows overlap.*a line fits between/],
  ["bisect", "Distance (Auto)", "0.555", /on the thick arcs.*arc is ruled out/],
  ["aim", "Distance (Auto)", "0.554", /leans counter-clockwise of d.*leans clockwise of d/],
]) {
  test(`the ${scene} scene steps to its answer and back`, async (t) => {
    const lab = await open(t, `scene=${scene}`);
    const captions = [await lab.text(".caption")];
    while ((await lab.button("Step").getAttribute("aria-disabled")) !== "true") {
      await lab.click("Step");
      captions.push(await lab.text(".caption"));
      assert.equal(await lab.element.locator("[aria-current]").count(), 1);
    }
    assert.match(captions.join(" "), expectedCaptions);
    assert.equal(await lab.readout(label), answer);
    assert.equal(await lab.element.locator(".steps tbody tr").count(), captions.length);
    await lab.click("Back");
    assert.equal(await lab.text(".caption"), captions.at(-2));
  });
}

test("predict mode asks first, travels in the link, and explains", async (t) => {
  const teacher = await open(t, "scene=trap");
  await teacher.click("Options");
  await teacher.field("Predict each step").check();
  await teacher.click("Step");
  const lab = await site.open(t, `convex-lab.html#${await teacher.link()}`);
  assert.match(await lab.text(".caption"), /Where does the walk go/);
  assert.equal(await lab.element.locator(".steps tbody tr").count(), 1);
  await lab.click("Stays at e3");
  assert.match(await lab.text(".caption"), /^Not “Stays at e3”\. pB is behind/);

  const gjk = await open(t, "scene=simplex&step=2&predict=1");
  await gjk.click("Step");
  await gjk.click("w2");
  assert.match(await gjk.text(".caption"), /^Right\./);
});

test("Compare runs every algorithm that takes the shapes", async (t) => {
  const comparisonRows = async (fields) => {
    const lab = await open(t, fields);
    await lab.click("Options");
    await lab.click("Compare algorithms");
    await lab.element.locator(".compare[aria-busy=false]").waitFor();
    return lab.element.locator(".compare tbody tr").allInnerTexts();
  };
  const polygons = await comparisonRows("scene=trap");
  assert.equal(polygons.length, 8);
  for (const row of polygons) assert.match(row, /\t(gap 3\.000|apart)\t\d+\t\d+\t[1-9]\d*\t[\d.]+ [nµm]s$/);
  assert.equal((await comparisonRows("scene=curves")).length, 5);
});

test("a curved shape is refused by Lin-Canny, which offers GJK", async (t) => {
  const lab = await open(t, "scene=trap&step=off&play=0");
  await lab.click("Edit shapes");
  await lab.field("Kind of shape").selectOption("circle");
  assert.match(await lab.text(".notice p"), /Lin-Canny cannot take curved shapes/);
  await lab.click("Use GJK");
  await lab.field("Size").fill("2.5");
  await lab.click("Done");
  assertNear(await lab.readout("Distance (GJK)"), 1.5, 0);
  assertNear(await lab.readout("Distance (direction search)"), 1.5, 0);
});
