// Work that must not go astray: through a reload, through Share, and under the arrow keys.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { labIn, useSite } from "./browser.js";
import { SCRIPT, useHost } from "./embed-host.js";

const site = useSite();
const host = useHost(site);
const QUESTION = "scene=cold&predict=1&guess=open&v=1";

/** Waits for a lab to load, and reads its score. */
async function scoreOf(lab) {
  await lab.canvas.waitFor();
  return lab.text(".score");
}

/** Opens the first near pair of a crowd. */
async function openPair(lab) {
  await lab.click("Options");
  await lab.field("Open near pair number").fill("1");
  await lab.page.keyboard.press("Enter");
  await lab.button("Back to the crowd").waitFor();
}

test("a reload keeps the score, and the address does not pass it on", async (t) => {
  const lab = await site.open(t, `convex-lab.html#${QUESTION}`);
  await lab.click("To e5");
  await lab.click("Step");
  await lab.click("To v5");
  await lab.page.waitForURL(/step=3/);
  await lab.page.reload();
  assert.equal(await scoreOf(lab), "Score: 2 of 2.");
  assert.equal(await scoreOf(await site.open(t, `convex-lab.html${new URL(lab.page.url()).hash}`)), "");
});

test("a reload keeps the way back to the crowd", async (t) => {
  const crowd = "scene=crowd&t=40&play=0&v=1";
  const own = await site.open(t, `convex-lab.html#${crowd}`);
  await openPair(own);
  await own.page.waitForURL(/a=/);
  const embedded = labIn(await host.open(t, `${SCRIPT}<convex-lab setup="${crowd}"></convex-lab>`));
  await openPair(embedded);
  for (const lab of [own, embedded]) {
    await lab.page.reload();
    await lab.click("Back to the crowd");
    assert.equal(await lab.link(), crowd);
  }
});

test("each lab and iframe on a page keeps its own score, until its setup is set again", async (t) => {
  const element = `<convex-lab setup="${QUESTION}"></convex-lab>`;
  const iframe = `<iframe src="${site.url}convex-lab.html#${QUESTION}" width="700" height="500"></iframe>`;
  const page = await host.open(t, SCRIPT + element + element + iframe + iframe, {
    // Chromium pauses another site's frame while it is off screen.
    viewport: { width: 1500, height: 1700 },
  });
  const labs = [
    ...[0, 1].map((index) => labIn(page, page.locator("convex-lab").nth(index))),
    ...[0, 1].map((index) => labIn(page.frameLocator("iframe").nth(index))),
  ];
  await labs[0].click("To e5");
  await labs[1].click("To e0");
  await labs[3].click("To e5");
  await page.reload();
  assert.deepEqual(await Promise.all(labs.map(scoreOf)), ["Score: 1 of 1.", "Score: 0 of 1.", "", "Score: 1 of 1."]);

  await labs[0].element.evaluate((lab, setup) => lab.setAttribute("setup", setup), QUESTION);
  await page.reload();
  assert.equal(await scoreOf(labs[0]), "");
});

test("a sandboxed frame, which has no storage, keeps its score when it reloads", async (t) => {
  const source = `${site.url}convex-lab.html#${QUESTION}`;
  const page = await host.open(t, `<iframe sandbox="allow-scripts" src="${source}" width="700" height="500"></iframe>`);
  const lab = labIn(page.frameLocator("iframe"));
  await lab.click("To e5");
  await lab.click("Step");
  await lab.click("To v5");
  const [, frame] = page.frames();
  await frame.waitForURL(/step=3/);
  await Promise.all([page.waitForEvent("framenavigated"), frame.evaluate(() => setTimeout(() => location.reload()))]);
  assert.equal(await scoreOf(lab), "Score: 2 of 2.");
});

test("a moving scene is shared paused on its frame, unless it is asked to play", async (t) => {
  const lab = await site.open(t, "convex-lab.html#t=90&v=1");
  await lab.click("Share");
  const sharedTexts = async () => {
    const [saved] = await Promise.all([lab.page.waitForEvent("download"), lab.click("Save setup as a file")]);
    const snippets = await lab.element.locator(".snippet textarea").evaluateAll((all) => all.map(({ value }) => value));
    return [await readFile(await saved.path(), "utf8"), ...snippets];
  };
  const paused = await sharedTexts();
  for (const text of paused) assert.match(text, /play=0/);
  const opened = await site.open(t, `convex-lab.html#${paused[0]}`);
  await opened.button("Play").waitFor();
  const stateOf = ({ element }) => element.evaluate((host) => host.state);
  assert.deepEqual(await stateOf(opened), await stateOf(lab));

  await lab.element.getByLabel(/Open playing/).check();
  for (const text of await sharedTexts()) assert.doesNotMatch(text, /play=0/);
});

test("the stack marks the body that the keys move, from the first click", async (t) => {
  const lab = await site.open(t, "convex-lab.html#scene=resting&t=600&play=0&v=1");
  const picture = () =>
    lab.canvas.evaluate(async (canvas) => {
      await new Promise(requestAnimationFrame);
      return canvas.toDataURL();
    });
  const unmarked = await picture();
  await lab.canvas.click({ position: { x: 200, y: 100 } });
  const marked = await picture();
  await lab.canvas.blur();
  assert.ok((await picture()) === unmarked);
  await lab.canvas.press("v");
  assert.equal(new Set([unmarked, marked, await picture()]).size, 3);
});
