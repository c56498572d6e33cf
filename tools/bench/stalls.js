// How long the heaviest actions within the limits hold up the page, in Chromium.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { requireWholeChromium } from "../lib/browsers.js";
import { root } from "../lib/run.js";

/** Each is a link's fields, and the buttons to press once it is open. */
const ACTIONS = [
  ["a=random:10000&b=random:10000&t=300&play=0", "Run on request"],
  ["a=cloud:600&b=cloud:600&t=300&play=0", "Run on request"],
  ["a=cloud:100&b=cloud:100&alg=sat&t=300&pa=0,0,0&pb=0.5,0,0"],
  ["a=cloud:1600&b=cloud:1600&alg=sat&t=300&pa=0,0,0&pb=0.5,0,0&play=0", "Step by step", "To the end"],
  ["a=cloud:10000&b=cloud:10000&t=300&play=0", "Step by step", "To the end", "Options", "Compare algorithms"],
  ["a=random:10000&b=random:10000&play=0", "Step by step", "To the end", "Options", "Compare algorithms"],
  ["scene=crowd&bodies=10000&t=300&from=v0,v0&age=29&play=0", "Reset (cold start)"],
];

const browser = await chromium.launch({ executablePath: await requireWholeChromium() });
console.log("\nThe longest task, in ms: on opening a link, and after it\n");
for (const [fields, ...buttons] of ACTIONS) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(`${pathToFileURL(join(root, "dist/convex-lab.html"))}#play=0&v=1`);
  await page.getByRole("button", { name: "Play" }).waitFor();
  const tasks = await page.evaluateHandle(() => {
    const tasks = [0];
    new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration))).observe({
      type: "longtask",
    });
    return tasks;
  });
  const longestTaskSinceLastCall = async () => {
    await page.waitForTimeout(1200);
    return (await tasks.evaluate((tasks) => Math.max(0, ...tasks.splice(0)))) || "under 50";
  };
  await page.evaluate((link) => document.querySelector("convex-lab")?.setAttribute("setup", link), `${fields}&v=1`);
  const opening = await longestTaskSinceLastCall();
  for (const name of buttons) await page.getByRole("button", { name, exact: true }).click();
  console.log(`${fields}: ${opening}; ${buttons.join(", ") || "in motion"}: ${await longestTaskSinceLastCall()}`);
  await page.close();
}
await browser.close();
