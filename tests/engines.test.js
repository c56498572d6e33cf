// A link gives the same numbers, to the last bit, in other engines, and they draw the same picture.

import assert from "node:assert/strict";
import { test } from "node:test";
import { firefox, webkit } from "playwright-core";
import puppeteer from "puppeteer-core";
import { findInstalledFirefox, hasWebKitDriver, missingEngines } from "../tools/lib/browsers.js";
import { useSite } from "./browser.js";
import { openInWebKit } from "./webkit.js";

const site = useSite();
const missing = await missingEngines();
const optionsFor = (engine) => ({ skip: missing.includes(engine) && `no ${engine} was found`, timeout: 180_000 });

const LINKS = [
  "scene=drift&seed=4000000007&t=123456789.25&speed=16",
  "scene=many&t=300",
  "scene=overlap&t=77",
  "scene=touching",
  "scene=cold&step=2",
  "a=0.1,0.2;2.3e-7,0;1,1.0000000000000002&b=1e21,3;5,1;7,2&pa=0.3,-0.7,33.3&play=0",
];

/** Runs in the page: opens a link, and records the lab's text and then the numbers of 200 steps. */
async function recordSteps(link) {
  const lab = document.createElement("convex-lab");
  lab.setAttribute("setup", link);
  // Out of sight, it does not move by itself.
  lab.hidden = true;
  const ready = new Promise((resolve) => lab.addEventListener("ready", resolve));
  document.body.append(lab);
  await ready;
  const { scene } = lab;
  const records = [lab.shadowRoot.querySelector(".caption").textContent];
  for (let step = 0; step < 200; step++) {
    const { distance, depth, features, warm_iterations, cold_iterations } = scene;
    records.push([distance, depth, features, warm_iterations, cold_iterations, scene.to_link()].join(" "));
    scene.step();
  }
  return records;
}

/** Runs in the page: waits until the picture is drawn, and returns its background colour. */
async function backdropColour() {
  const canvas = document.querySelector("convex-lab").shadowRoot.querySelector("canvas");
  for (;;) {
    const pixels = new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer);
    if (new Set(pixels).size > 20) return pixels.sort()[pixels.length >> 1].toString(16);
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

const PATH = "convex-lab.html#scene=trap&alg=gjk&theme=light&v=1";

/** Checks that `other`, a page in another engine, has drawn the lab and gives Chromium's numbers for every link. */
async function assertSameAsChromium(t, other) {
  const { page: inChromium } = await site.open(t, PATH);
  assert.equal(await other.evaluate(backdropColour), "fffefcfb");
  for (const link of LINKS.map((fields) => `${fields}&v=1`)) {
    const expected = await inChromium.evaluate(recordSteps, link);
    assert.ok(new Set(expected).size > 3, link);
    assert.deepEqual(await other.evaluate(recordSteps, link), expected, link);
  }
}

/** Opens the lab in a browser from Playwright or Puppeteer, which is closed when the test ends. */
async function openLabIn(t, browser) {
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(site.url + PATH);
  return page;
}

test("Firefox draws the lab, and gives Chromium's numbers", optionsFor("firefox"), async (t) => {
  // Playwright drives only its own builds of Firefox and WebKit.
  const executablePath = findInstalledFirefox();
  const browser = executablePath
    ? await puppeteer.launch({ browser: "firefox", executablePath, timeout: 120_000 })
    : await firefox.launch();
  await assertSameAsChromium(t, await openLabIn(t, browser));
});

test("WebKit draws the lab, and gives Chromium's numbers", optionsFor("webkit"), async (t) => {
  const page = hasWebKitDriver() ? await openInWebKit(t, site.url + PATH) : await openLabIn(t, await webkit.launch());
  await assertSameAsChromium(t, page);
});
