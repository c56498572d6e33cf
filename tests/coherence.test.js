// The lesson's coherence experiment.

import assert from "node:assert/strict";
import { test } from "node:test";
import { init, query, Shape } from "../dist/index.js";
import { assertNear, useSite } from "./browser.js";
import { downloadCsv } from "./download-csv.js";

const site = useSite();
const openExperiment = async (t) =>
  (await site.open(t, "#experiment", { reducedMotion: "reduce" })).page.locator(".coherence");

async function runAndDownload(experiment, seed) {
  await experiment.getByLabel("Seed").fill(String(seed));
  await experiment.getByLabel("Seed").press("Enter");
  await experiment.getByText("Finished.").waitFor({ timeout: 120_000 });
  return downloadCsv(experiment);
}

/** Mean moves of the public `lin-canny` on shapes like the experiment's, in one unbroken motion. */
function movesInMotion(vertices, degrees) {
  const angles = Array.from({ length: vertices }, (_, index) => (2 * Math.PI * index) / vertices);
  const [a, b] = [0.8, 0.6].map(
    (height) => new Shape({ hull: angles.map((t) => [Math.cos(t), height * Math.sin(t)]) }),
  );
  const [frames, step] = [3000, (degrees * Math.PI) / 180];
  const mean = { warm: 0, cold: 0 };
  let start;
  for (let frame = 0; frame < frames; frame++) {
    // Unequal spins keep the poses from repeating. B turns back halfway, as the experiment mixes like and unlike spins.
    a.set_pose([0, 0], 1.013 * step * frame);
    b.set_pose([3, 0], 0.987 * step * Math.min(frame, frames - frame));
    const warm = query(a, b, { algorithm: "lin-canny", start });
    start = warm.features;
    mean.warm += warm.iterations / frames;
    mean.cold += query(a, b, { algorithm: "lin-canny" }).iterations / frames;
  }
  return mean;
}

test("the plot, the findings, the table and the CSV agree with each other and with the public lin-canny", async (t) => {
  const experiment = await openExperiment(t);
  const { name, rows } = await runAndDownload(experiment, 7);
  assert.equal(name, "coherence-seed-7.csv");
  assert.equal(await experiment.locator("polyline").count(), 6);
  assert.equal(await experiment.locator(".dashed polyline").count(), 3);
  assert.equal(await experiment.locator(".ring").count(), 3);

  await init();
  const findings = await experiment.getByRole("listitem").allTextContents();
  const lastRow = await experiment.locator("tbody tr:last-child td").allTextContents();
  for (const [index, vertices] of [8, 64, 512].entries()) {
    const rowsOfSize = rows.filter((row) => row.vertices === vertices);
    const [slowest, fastest] = [rowsOfSize[0], rowsOfSize.at(-1)];
    assert.ok(slowest.warm_moves < 1 && fastest.warm_moves > 1.5 * fastest.cold_moves);
    assert.equal(Number(lastRow[1 + 2 * index].replace(",", "")), Number(fastest.warm_moves.toPrecision(3)));

    const [oneMove, breakEven] = [...findings[index].matchAll(/([\d.]+)°/g)].map((match) => Number(match[1]));
    assertNear(movesInMotion(vertices, oneMove).warm, 1, 0.25);
    const { warm, cold } = movesInMotion(vertices, breakEven);
    assertNear(warm / cold, 1, 0.1);
    assertNear(slowest.cold_moves / cold, 1, 0.1);
    assertNear(breakEven, 90, 10); // The text's quarter turn.
  }
});

test("the same seed gives the same numbers, and another seed gives different ones", async (t) => {
  const experiment = await openExperiment(t);
  const moves = async (seed) => (await runAndDownload(experiment, seed)).rows.map((row) => row.warm_moves);
  const first = await moves(1);
  assert.notDeepEqual(await moves(4294967295), first);
  assert.deepEqual(await moves(1), first);
});

test("a bad seed starts nothing, and a run can be cancelled", async (t) => {
  const experiment = await openExperiment(t);
  const [seed, button] = [experiment.getByLabel("Seed"), experiment.locator(".run")];
  const labelAfterClick = (element) => {
    element.click();
    return element.textContent;
  };
  for (const bad of ["", "-1", "1.5", "4294967296"]) {
    await seed.fill(bad);
    assert.equal(await button.evaluate(labelAfterClick), "Run the experiment", bad);
  }
  await seed.fill("0");
  await button.evaluate((element) => [element.click(), element.click()]);
  await experiment.getByText("Cancelled.").waitFor();
  assert.ok(await experiment.locator(".results").isHidden());
});
