// The lesson's text, as it drives its figures and as it prints.

import assert from "node:assert/strict";
import { test } from "node:test";
import { labIn, useSite } from "./browser.js";

const site = useSite();

/** Opens the lesson, and returns one figure with ways to use and read the paragraph that drives it. */
async function openFigure(t, id) {
  const { page } = await site.open(t, "", { reducedMotion: "reduce" });
  const text = page.locator(`[data-lab=${id}]`);
  return {
    lab: labIn(page, page.locator(`#${id}`)),
    textButton: (name) => text.getByRole("button", { name }),
    waitForText: (words) => text.filter({ hasText: words }).waitFor(),
  };
}

test("the text places a point and quotes its nearest feature, also after a drag", async (t) => {
  const { lab, textButton, waitForText } = await openFigure(t, "regions-figure");
  await waitForText("B is now at (3, 1.4).");
  await textButton("in the strip").click();
  await waitForText("B is now at (2, −1). Its nearest feature is e1, at a distance of 1.069.");

  await lab.canvas.scrollIntoViewIfNeeded();
  const view = [0.4, 0, 7, 5];
  await lab.drag(await lab.at(2, -1, view), await lab.at(0.2, 2, view));
  await waitForText("Its nearest feature is v3");
  await textButton("in the wedge").click();
  await waitForText("B is now at (3, 0.2). Its nearest feature is v2, at a distance of 1.5.");
  await lab.page.locator("figure", { has: lab.element }).getByRole("button", { name: "Restore figure" }).click();
  await waitForText("B is now at (3, 1.4).");
});

test("the text steps through the trap, and lights the features that it names", async (t) => {
  const { lab, textButton, waitForText } = await openFigure(t, "trap-figure");
  await waitForText("is now at e3 and v0, which are 5 apart");
  await textButton("the failed test").click();
  await lab.element.locator(".caption", { hasText: "is behind A's edge e3" }).waitFor();
  await textButton("the true answer").click();
  await waitForText("is now at e1 and v0, which are 3 apart");

  const canvas = await lab.canvas.elementHandle();
  const plain = await canvas.evaluate((element) => element.toDataURL());
  const waitForPicture = (isPlain) =>
    lab.page.waitForFunction(
      ([element, plain, isPlain]) => (element.toDataURL() === plain) === isPlain,
      [canvas, plain, isPlain],
    );
  await textButton("left edge").focus();
  await waitForPicture(false);
  await textButton("left edge").blur();
  await waitForPicture(true);
});

test("the text trades depth for distance", async (t) => {
  const { textButton, waitForText } = await openFigure(t, "overlap-figure");
  await textButton("pull it clear").click();
  await waitForText(/distance is 0\.\d+ and the depth is 0\. /);
  await textButton("push B deeper").click();
  await waitForText(/distance is 0 and the depth is \d\.\d/);
});

test("in print the lesson is dark on white, with no controls, even from the dark theme", async (t) => {
  const { page } = await site.open(t, "", { colorScheme: "dark", reducedMotion: "reduce" });
  const titleRedLevel = () =>
    page.locator("h1").evaluate((title) => Number(/\d+/.exec(getComputedStyle(title).color)[0]));
  // XPath stays out of the labs, which print themselves. Buttons in the text print as its words, and a question prints its choices.
  const controls = page
    .locator("xpath=//*[self::button or self::input][not(ancestor::*[@data-lab] or ancestor::fieldset)]")
    .filter({ visible: true });
  assert.ok((await titleRedLevel()) > 200 && (await controls.count()) > 0);
  await page.emulateMedia({ media: "print" });
  assert.ok((await titleRedLevel()) < 50);
  assert.deepEqual(await controls.allTextContents(), []);
});

test("a small figure's caption follows its point, by mouse and by keyboard", async (t) => {
  const lab = await site.open(t, "convex-lab.html#scene=boundary&v=1");
  const [view, waitForText] = [[0.3, 0.6, 9, 5.8], (words) => lab.element.getByText(words).first().waitFor()];
  await waitForText("has crossed the ray");
  await lab.drag(await lab.at(1.5, 2, view), await lab.at(-0.2, 2, view));
  await waitForText("= −0.6");
  await lab.canvas.press("ArrowRight");
  await waitForText("exactly on the ray");
  assert.match(await lab.link(), /points=0,2&/);
});

test("each quick question has one right choice, and marks a choice in the page", async (t) => {
  const { page } = await site.open(t, "", { reducedMotion: "reduce" });
  for (const section of await page.locator("article > section:not(.further)").all()) {
    assert.equal(await section.locator(".question [data-right]").count(), 1);
  }
  const question = page.locator(".question").first();
  await question.getByRole("button", { name: "A crescent" }).click();
  assert.match(await question.getByRole("status").textContent(), /^Not quite\./);
  await question.getByRole("button", { name: "Half a disc" }).click();
  assert.match(await question.getByRole("status").textContent(), /^Right\./);
});

test("on a phone the title and the lab share the first screen, and an anchor opens its fold", async (t) => {
  const { page, element } = await site.open(t, "", { viewport: { width: 360, height: 640 }, reducedMotion: "reduce" });
  const { y, height } = await element.boundingBox();
  assert.ok((await page.locator("h1").boundingBox()).y < y && y + height <= 640);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);

  await page.getByText("Contents", { exact: true }).click();
  await page.getByRole("link", { name: "Going further" }).click();
  await page.getByRole("link", { name: "Going further" }).waitFor({ state: "hidden" });
  await page.goto(`${site.url}#mpr`);
  await page.getByText("Minkowski Portal Refinement").waitFor();
  assert.ok((await page.locator("#mpr").boundingBox()).y < 320);
});
