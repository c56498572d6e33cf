// <convex-lab>, loaded by its script into somebody else's page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear, labIn, useSite } from "./browser.js";
import { dragTriangle, SCRIPT, SCRIPT_PATH, STILL, useHost, waitForBackdrop } from "./embed-host.js";

const host = useHost(useSite());
const ELEMENT = `<convex-lab setup="${STILL}"></convex-lab>`;

test("styles leak neither way, and custom properties theme the canvas", async (t) => {
  const page = await host.open(t, `<p class="caption help"><button class="primary">Host</button></p>${ELEMENT}`);
  const lab = labIn(page);
  const computedStyles = (locator) =>
    locator.evaluateAll((parts) =>
      parts.map(getComputedStyle.bind(window)).map((style) => [...style].map((name) => style.getPropertyValue(name))),
    );
  const hostParts = page.locator("body > p, body > p > button");
  const hostBefore = await computedStyles(hostParts);
  await page.addScriptTag({ url: SCRIPT_PATH });
  await lab.canvas.waitFor();
  assert.deepEqual(await computedStyles(hostParts), hostBefore);

  const labParts = lab.element.locator(".caption, dt, [name=play]");
  const labBefore = await computedStyles(labParts);
  await page.addStyleTag({
    content: `
      * { color: red !important; font: italic 30px / 3 serif !important; letter-spacing: 4px; text-align: right }
      body { direction: rtl; text-transform: uppercase; white-space: pre; --ink: red; --muted: red }
      button, canvas, dt, .caption { display: none !important }`,
  });
  assert.deepEqual(await computedStyles(labParts), labBefore);

  await page.addStyleTag({ content: "body { --convex-lab-canvas: rgb(250, 240, 200) }" });
  await waitForBackdrop(lab, [250, 240, 200]);
});

test("the element offers its scene and events, and leaves the host's address alone", async (t) => {
  const listen = `<script>
    const events = [];
    const note = ({ type, target }) => events.push(type + " " + target.scene.distance.toFixed(1));
    document.querySelector("convex-lab").addEventListener("ready", note);
    document.addEventListener("change", note);
  </script>`;
  const page = await host.open(t, ELEMENT + listen + SCRIPT + SCRIPT);
  const lab = labIn(page);
  await page.evaluate(() => {
    location.hash = "scene=many&v=1";
  });
  const address = page.url();
  await page.clock.install();
  await dragTriangle(lab);
  await lab.element.evaluate((element) => element.setAttribute("setup", "scene=trap&v=1"));
  await lab.button("To the end").waitFor();
  await lab.element.evaluate((element) => element.scene.step());
  await lab.element
    .getByText(/is behind A's edge e3/)
    .first()
    .waitFor();
  assert.deepEqual(await page.evaluate("events"), ["ready 3.0", "change 1.5", "ready 5.0"]);
  await page.clock.runFor(5000);
  assert.equal(await page.evaluate(() => location.href), address);
});

/**
 * A script for the host page that counts WebAssembly instances and requests for animation frames.
 * `countFrameRequests()` waits ten frames for the page to settle, then counts the requests over ten more.
 */
const SPIES = `<script>
  let instances = 0, requests = 0;
  const { instantiate } = WebAssembly, nextFrame = requestAnimationFrame;
  WebAssembly.instantiate = (...args) => (instances++, instantiate(...args));
  requestAnimationFrame = (callback) => (requests++, nextFrame(callback));
  const tenFrames = async () => { for (let i = 0; i < 10; i++) await new Promise(nextFrame); };
  const countFrameRequests = async () => { await tenFrames(); requests = 0; await tenFrames(); return requests; };
  const labs = () => [...document.querySelectorAll("convex-lab")];
</script>`;

test("twenty elements share one WebAssembly instance, idle when paused or off screen, and are collected once removed", async (t) => {
  const labs = `<convex-lab style="margin-bottom: 100vh"></convex-lab>`.repeat(20);
  const page = await host.open(t, SPIES + SCRIPT + labs);
  await page.waitForFunction("labs().every((lab) => lab.scene)");
  assert.equal(await page.evaluate("instances"), 2, "the module and its xz decoder");
  assertNear(await page.evaluate("countFrameRequests()"), 10, 1);
  const hasMoved = "labs().map((lab) => /&t=/.test(lab.scene.to_link()))";
  assert.deepEqual(await page.evaluate(hasMoved), [true, ...Array(19).fill(false)]);

  // The test driver's locators would keep the elements alive.
  await page.evaluate(`labs()[0].shadowRoot.querySelector("[name=play]").click()`);
  assert.equal(await page.evaluate("countFrameRequests()"), 0);
  await page.evaluate("labs()[7].scrollIntoView()");
  assertNear(await page.evaluate("countFrameRequests()"), 10, 1);

  // The first stays, as Chromium's style cache holds on to the first shadow root to use a CSS counter.
  await page.evaluate(`
    window.weakRefs = labs().slice(1).flatMap((lab) => [new WeakRef(lab), new WeakRef(lab.scene)]);
    labs().slice(1).forEach((lab) => lab.remove());`);
  assert.equal(await page.evaluate("countFrameRequests()"), 0);
  // The browser lets go of a canvas that it has painted only some frames later.
  let survivors = Infinity;
  for (let round = 0; round < 20 && survivors > 0; round++) {
    await page.evaluate("document.body.append('.'), tenFrames()");
    await page.requestGC();
    survivors = await page.evaluate("weakRefs.filter((weak) => weak.deref()).length");
  }
  assert.equal(survivors, 0);
});

test("the element works when loaded hidden, and keeps its scene when removed and put back", async (t) => {
  const page = await host.open(t, `${SCRIPT}<details><summary>Show</summary><div hidden>${ELEMENT}</div></details>`);
  const lab = labIn(page);
  await page.waitForFunction(() => document.querySelector("convex-lab").scene);
  await page.getByText("Show", { exact: true }).click();
  await page.evaluate(() => document.querySelector("div").removeAttribute("hidden"));
  await waitForBackdrop(lab, [0xfb, 0xfc, 0xfe]);
  await dragTriangle(lab);

  const link = await lab.link();
  await lab.element.evaluate(async (element) => {
    element.remove();
    await new Promise(requestAnimationFrame);
    document.body.append(element);
  });
  assert.equal(await lab.link(), link);
  await lab.click("Play");
  await page.waitForFunction(() => /&t=\d\d/.test(document.querySelector("convex-lab").scene.to_link()));
});

test("a policy that blocks wasm gets a message, and the remedy that it names works", async (t) => {
  const open = (sources) => {
    const policy = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src ${sources}">`;
    return host.open(t, policy + SCRIPT + ELEMENT).then(labIn);
  };
  const blocked = await open("'self'");
  const message = await blocked.element.getByRole("alert").textContent();
  assert.match(message, /WebAssembly is blocked.*Content-Security-Policy/);
  assert.equal(await blocked.element.getByRole("button").count(), 0);
  await dragTriangle(await open(`'self' ${/'[a-z-]+'/.exec(message)[0]}`));
});
