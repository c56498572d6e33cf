// Accessibility.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNoViolations, useSite } from "./browser.js";

const site = useSite();

for (const [colorScheme, viewport] of [
  ["light", { width: 1200, height: 720 }],
  ["dark", { width: 1200, height: 720 }],
  ["dark", { width: 360, height: 640 }],
]) {
  test(`axe finds nothing in the ${colorScheme} theme, ${viewport.width} wide`, async (t) => {
    const options = { colorScheme, viewport, reducedMotion: "reduce" };
    const lesson = await site.open(t, "#t=100&v=1", options);
    await assertNoViolations(lesson.page, "the lesson");
    await lesson.page.close();
    const lab = await site.open(t, "convex-lab.html#scene=cold&step=4&v=1", options);
    await assertNoViolations(lab.page, "step mode");
    if (viewport.width < 920) await lab.click("Show the working");
    for (const tab of ["Steps", "Working"]) {
      await lab.openTab(tab);
      await assertNoViolations(lab.page, tab);
    }
    if (viewport.width < 920) await lab.click("Hide the working");
    for (const button of ["Options", "Edit shapes", "Share"]) {
      await lab.click(button);
      await assertNoViolations(lab.page, button);
    }
    await lab.element.getByText("Lock it, or present it").click();
    await assertNoViolations(lab.page, "locks");
    await lab.page.evaluate("window.print = () => {}; 0");
    await lab.click("Print all steps");
    await assertNoViolations(lab.page, "the handout");
    await assertNoViolations(
      (await site.open(t, "convex-lab.html#scene=cold&present=1&v=1", options)).page,
      "presenting",
    );
  });
}

for (const [colorScheme, width] of [
  ["light", 1200],
  ["dark", 360],
]) {
  test(`the coherence experiment's results pass axe and fit, ${colorScheme} and ${width} wide`, async (t) => {
    const options = { colorScheme, viewport: { width, height: 720 }, reducedMotion: "reduce" };
    const { page } = await site.open(t, "#experiment", options);
    const experiment = page.locator(".coherence");
    await experiment.getByRole("button").click();
    await experiment.getByText("Finished.").waitFor({ timeout: 120_000 });
    await experiment.getByText("The numbers").click();
    await assertNoViolations(page, "the experiment", ".coherence");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
  });
}

test("steps are announced, and motion is not", async (t) => {
  const lab = await site.open(t, "convex-lab.html");
  const live = () => lab.element.locator(".caption").getAttribute("aria-live");
  assert.equal(await live(), "off");
  await lab.click("Step by step");
  assert.equal(await live(), "polite");
});

test("under reduced motion nothing moves until Play is pressed", async (t) => {
  const lab = await site.open(t, "convex-lab.html", { reducedMotion: "reduce" });
  await lab.page.waitForTimeout(300);
  assert.equal(await lab.link(), "scene=drift&v=1");
  await lab.click("Play");
  await lab.page.waitForFunction(() => document.querySelector("convex-lab").scene.to_link().includes("t="));
});
