// The lesson's text, as it drives its figures and as it prints.

import assert from "node:assert/strict";
import { test } from "node:test";
import { labIn, useSite } from "./browser.js";

const site = useSite();

async function openFigure(t, id) {
  const { page } = await site.open(t, "", { reducedMotion: "reduce" });
  const text = page.locator(`[data-lab=${id}]`);
  return {
    lab: labIn(page, page.locator(`#${id}`)),
    word: (name) => text.getByRole("button", { name }),
    says: (words) => text.filter({ hasText: words }).waitFor(),
  };
}

test("the text places a point and quotes its nearest feature, also after a drag", async (t) => {
  const { lab, word, says } = await openFigure(t, "regions-figure");
  await says("B is now at (3, 1.4).");
  await word("in the strip").click();
  await says("B is now at (2, −1). Its nearest feature is e1, at a distance of 1.069.");

  await lab.canvas.scrollIntoViewIfNeeded();
  const view = [0.4, 0, 7, 5];
  await lab.drag(await lab.at(2, -1, view), await lab.at(0.2, 2, view));
  await says("Its nearest feature is v3");
  await word("in the wedge").click();
  await says("B is now at (3, 0.2). Its nearest feature is v2, at a distance of 1.5.");
  await lab.page.locator("figure", { has: lab.element }).getByRole("button", { name: "Restore figure" }).click();
  await says("B is now at (3, 1.4).");
});

test("the text steps through the trap, and lights the features that it names", async (t) => {
  const { lab, word, says } = await openFigure(t, "trap-figure");
  await says("holds e3 and v0, which are 5 apart");
  await word("the failed test").click();
  await lab.element.locator(".caption", { hasText: "is behind A's edge e3" }).waitFor();
  await word("the true answer").click();
  await says("holds e1 and v0, which are 3 apart");

  const canvas = await lab.canvas.elementHandle();
  const plain = await canvas.evaluate((element) => element.toDataURL());
  const becomes = (isPlain) =>
    lab.page.waitForFunction(
      ([element, plain, isPlain]) => (element.toDataURL() === plain) === isPlain,
      [canvas, plain, isPlain],
    );
  await word("left edge").focus();
  await becomes(false);
  await word("left edge").blur();
  await becomes(true);
});

test("the text trades depth for distance", async (t) => {
  const { word, says } = await openFigure(t, "overlap-figure");
  await word("pull it clear").click();
  await says(/distance is 0\.\d+ and the depth is 0\. /);
  await word("push B deeper").click();
  await says(/distance is 0 and the depth is \d\.\d/);
});

test("in print the lesson is dark on white, with no controls, even from the dark theme", async (t) => {
  const { page } = await site.open(t, "", { colorScheme: "dark", reducedMotion: "reduce" });
  const ink = () => page.locator("h1").evaluate((title) => Number(/\d+/.exec(getComputedStyle(title).color)[0]));
  // XPath stays out of the labs, which print themselves. Buttons in the text print as its words.
  const controls = page
    .locator("xpath=//*[self::button or self::input][not(ancestor::*[@data-lab])]")
    .filter({ visible: true });
  assert.ok((await ink()) > 200 && (await controls.count()) > 0);
  await page.emulateMedia({ media: "print" });
  assert.ok((await ink()) < 50);
  assert.deepEqual(await controls.allTextContents(), []);
});
