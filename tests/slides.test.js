// The lab in a real reveal.js deck, which scales its slides and wants the keyboard for itself.

import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../tools/lib/run.js";
import { labIn, useSite } from "./browser.js";
import { dragTriangle, SCRIPT, STILL, useHost } from "./embed-host.js";

const site = useSite();
const host = useHost(site);

/** Opens a deck at its title, and goes to the lab, which is far enough on to have been loaded with no size. */
async function openDeckAtLab(t, markup) {
  for (const file of ["reveal.js", "reveal.css"]) {
    cpSync(join(root, "node_modules/reveal.js/dist", file), join(host.folder, file));
  }
  const slides = ["Title", "One", "Two", "Three", markup, "Five", "Six"];
  const deck = `<link rel="stylesheet" href="reveal.css"><script src="reveal.js"></script>
    <div class="reveal"><div class="slides"><section>${slides.join("</section><section>")}</section></div></div>
    <script>Reveal.initialize({ width: 800, height: 560, transition: "zoom" })</script>`;
  const page = await host.open(t, deck, { viewport: { width: 1300, height: 900 } });
  await page.locator(".reveal.ready").waitFor();
  for (let slide = 1; slide <= 4; slide++) await turnToSlide(page, "PageDown", slide);
  assert.ok((await page.evaluate("Reveal.getScale()")) > 1.4);
  await page.waitForFunction(() => document.getAnimations().length === 0);
  return page;
}

/** Presses a key, and waits until the deck shows the slide with this index. */
async function turnToSlide(page, key, slide) {
  await page.keyboard.press(key);
  await page.waitForFunction(`Reveal.getIndices().h === ${slide}`);
}

/** An arrow key must go to the focused lab, and PageDown to the deck. */
async function assertSharesKeys(lab) {
  const { page } = lab;
  const before = await lab.link();
  await page.keyboard.press("ArrowRight");
  assert.notEqual(await lab.link(), before);
  assert.equal(await page.evaluate("Reveal.getIndices().h"), 4);
  await turnToSlide(page, "PageDown", 5);
}

/** A lab that has left the screen must give the keys back. */
async function assertGivesKeysBack(lab) {
  const { page } = lab;
  const link = await lab.link();
  await page.waitForFunction(() => !document.activeElement.matches("convex-lab, iframe"));
  await turnToSlide(page, "ArrowRight", 6);
  assert.equal(await lab.link(), link);
}

test("as an element, the lab follows the pointer, stays sharp and shares the keyboard", async (t) => {
  const page = await openDeckAtLab(t, `${SCRIPT}<convex-lab setup="${STILL}"></convex-lab>`);
  const lab = labIn(page);
  const canvas = await lab.canvas.elementHandle();
  const waitUntilSharp = () =>
    page.waitForFunction((canvas) => Math.abs(canvas.width - canvas.clientWidth * Reveal.getScale()) < 2, canvas);
  await waitUntilSharp();
  await page.setViewportSize({ width: 1000, height: 700 });
  await page.waitForFunction("Reveal.getScale() < 1.3");
  await waitUntilSharp();

  await page.keyboard.press("o");
  await page.evaluate(() => dispatchEvent(new Event("resize")));
  await page.waitForFunction((canvas) => canvas.width < canvas.clientWidth, canvas);
  await page.keyboard.press("o");
  await waitUntilSharp();

  await dragTriangle(lab);
  await assertSharesKeys(lab);
  await assertGivesKeysBack(lab);
});

test("as an iframe, the lab follows the pointer, stays sharp and shares the keyboard", async (t) => {
  const page = await openDeckAtLab(
    t,
    `<iframe src="${site.url}convex-lab.html#${STILL}" width=700 height=500></iframe>`,
  );
  const lab = labIn(page, page.frameLocator("iframe").locator("convex-lab"));
  await dragTriangle(lab);
  assert.ok((await lab.canvas.evaluate((canvas) => canvas.width)) >= (await lab.canvas.boundingBox()).width);
  await assertSharesKeys(lab);
  await assertGivesKeysBack(lab);
});

const PRESENTED = "scene=trap&present=1&v=1";
for (const kind of ["element", "iframe"]) {
  test(`a clicker steps a presented ${kind}, and turns the slide at either end`, async (t) => {
    const frame = `<iframe src="${site.url}convex-lab.html#${PRESENTED}" width=780 height=500></iframe>`;
    const page = await openDeckAtLab(
      t,
      kind === "iframe" ? frame : `${SCRIPT}<convex-lab setup="${PRESENTED}"></convex-lab>`,
    );
    const lab = labIn(page, (kind === "iframe" ? page.frameLocator("iframe") : page).locator("convex-lab"));
    const pressThrough = async (key, steps) => {
      if (kind === "iframe") await page.waitForFunction(() => document.activeElement.matches("iframe"));
      await lab.canvas.hover();
      for (const step of steps) {
        await page.keyboard.press(key);
        assert.deepEqual(
          [await lab.text(".position"), await page.evaluate("Reveal.getIndices().h")],
          [`${step} / 5`, 4],
        );
      }
    };
    await pressThrough("PageDown", [2, 3, 4, 5]);
    await turnToSlide(page, "PageDown", 5);
    await page.waitForFunction(() => !document.activeElement.matches("iframe"));
    await turnToSlide(page, "PageUp", 4);
    await pressThrough("PageUp", [4, 3, 2, 1]);
    await turnToSlide(page, "PageUp", 3);
  });

  test(`the deck stays still behind a presented ${kind} in full screen`, async (t) => {
    const frame = `<iframe src="${site.url}convex-lab.html#${PRESENTED}" width=780 height=500 allowfullscreen></iframe>`;
    const page = await openDeckAtLab(
      t,
      kind === "iframe" ? frame : `${SCRIPT}<convex-lab setup="${PRESENTED}"></convex-lab>`,
    );
    const lab = labIn(page, (kind === "iframe" ? page.frameLocator("iframe") : page).locator("convex-lab"));
    const fullScreenButton = lab.element.locator("[name=full-screen]");
    await fullScreenButton.click();
    await fullScreenButton.waitFor({ state: "hidden" });
    for (const key of [...Array(7).fill("PageDown"), "ArrowRight", "n"]) await page.keyboard.press(key);
    await lab.element.locator("[name=back]").focus();
    for (const key of ["PageDown", "n"]) await page.keyboard.press(key);
    assert.equal(await lab.text(".position"), "5 / 5");

    await lab.element.evaluate(() => document.exitFullscreen());
    await fullScreenButton.waitFor();
    assert.equal(await page.evaluate("Reveal.getIndices().h"), 4);
    await turnToSlide(page, "PageDown", 5);
  });
}

test("the documented snippets for presenting fit a slide", async (t) => {
  const snippets = readFileSync(join(root, "docs/embedding.md"), "utf8").match(/^.*<convex-lab .*present=1.*$/gm);
  assert.equal(snippets.length, 2);
  for (const snippet of snippets) {
    const page = await openDeckAtLab(t, SCRIPT + snippet);
    const [slide, lab] = await Promise.all([".slides", "convex-lab"].map((each) => page.locator(each).boundingBox()));
    assert.ok(lab.y >= slide.y - 1 && lab.y + lab.height <= slide.y + slide.height + 1, snippet);
    assert.ok(lab.height > 0.75 * slide.height, snippet);
  }
});
