// How much of a frame the lab's own step and draw take, in Chromium.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { requireWholeChromium } from "../lib/browsers.js";
import { root } from "../lib/run.js";

const SCENES = ["a=random:1000&b=random:1000", "a=random:1000&b=random:1000&alg=gjk", "scene=crowd&bodies=2000"];
const FRAMES = 240;

const browser = await chromium.launch({ executablePath: await requireWholeChromium() });
console.log("\nThe lab at 1280 by 720: script time in a frame, and frames a second\n");
for (const fields of SCENES) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(`${pathToFileURL(join(root, "dist/convex-lab.html"))}#${fields}&v=1`);
  await page.waitForTimeout(1500);
  const { times, seconds } = await page.evaluate((frames) => {
    const [request, start] = [requestAnimationFrame, performance.now()];
    /** @type {number[]} */
    const times = [];
    return new Promise((resolve) => {
      window.requestAnimationFrame = (draw) =>
        request((now) => {
          const before = performance.now();
          draw(now);
          if (times.push(performance.now() - before) === frames) resolve({ times, seconds: (now - start) / 1000 });
        });
    });
  }, FRAMES);
  const sorted = Float64Array.from(times).sort();
  const [median, slow] = [0.5, 0.95].map((fraction) => sorted[Math.floor(fraction * FRAMES)].toFixed(1));
  console.log(
    `${fields}: median ${median} ms, 95th percentile ${slow} ms, ${(FRAMES / seconds).toFixed(0)} frames a second`,
  );
  await page.close();
}
await browser.close();
