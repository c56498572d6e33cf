// Shared by the browser tests: a server for dist/, a Chromium, and ways to read a lab as a user sees it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before } from "node:test";
import { requireChromium } from "../tools/lib/browsers.js";
import { root } from "../tools/lib/run.js";
import { serve } from "../tools/lib/server.js";

export const dist = join(root, "dist");

const FLAGS = [
  // Imitating a GPU costs more than painting directly.
  "--disable-gpu",
  // Other sites' frames then get their own process in the headless shell, as they do in the whole browser.
  "--site-per-process",
];

/**
 * Starts a server and a Chromium for the file's tests. `site.newPage(t)` gives a page whose uncaught errors fail the
 * test, and `site.open(t, path)` gives the first lab of such a page, once it has loaded.
 */
export function useSite() {
  const site = {};
  let server;
  before(async () => {
    server = await serve(dist, 0);
    site.url = server.url;
    // Playwright takes half a second to load, which the files that only import `assertNear` are spared.
    const { chromium } = await import("playwright-core");
    site.browser = await chromium.launch({ executablePath: await requireChromium(), args: FLAGS });
  });
  after(async () => {
    await site.browser?.close();
    server?.close();
  });

  site.newPage = async (t, options = {}) => {
    const context = await site.browser.newContext({ viewport: { width: 1200, height: 720 }, ...options });
    context.setDefaultTimeout(20_000);
    const page = await context.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    t.after(async () => {
      await context.close();
      assert.deepEqual(errors, []);
    });
    return page;
  };

  site.open = async (t, path, options) => {
    const page = await site.newPage(t, options);
    await page.goto(site.url + path);
    const lab = labIn(page);
    await lab.element.locator(".lab:not([hidden]), .failure:not([hidden])").waitFor();
    return lab;
  };
  return site;
}

/** Ways to use and read a lab: by default the first in a page or frame. */
export function labIn(page, element = page.locator("convex-lab").first()) {
  const lab = {
    page,
    element,
    canvas: element.locator("canvas").first(),
    button: (name) => element.getByRole("button", { name, exact: true }),
    click: (name) => lab.button(name).click(),
    openTab: (name) => element.getByRole("tab", { name }).click(),
    field: (name) => element.getByLabel(name, { exact: true }).filter({ visible: true }),
    readout: (label) => element.locator(".readouts > div", { hasText: label }).locator("dd").textContent(),
    text: (selector) => element.locator(selector).textContent(),
    link: () => element.evaluate((host) => host.scene.to_link()),

    /** Where a point of the plane is on screen. The scene's link must state its view. */
    async at(x, y, view) {
      const box = await lab.canvas.boundingBox();
      const [centreX, centreY, width, height] = view;
      // The lab draws on whole CSS pixels, and stretches them over any fraction that is left.
      const pixelsPerUnit = Math.min(Math.round(box.width) / width, Math.round(box.height) / height);
      const [across, down] = [box.width, box.height].map((length) => (pixelsPerUnit * length) / Math.round(length));
      return [box.x + box.width / 2 + (x - centreX) * across, box.y + box.height / 2 - (y - centreY) * down];
    },

    async drag(from, to, mouse = page.mouse) {
      await mouse.move(...from);
      await mouse.down();
      await mouse.move(...to, { steps: 4 });
      await mouse.up();
    },
  };
  return lab;
}

export function assertNear(actual, expected, tolerance) {
  assert.ok(Math.abs(Number(actual) - expected) <= tolerance, `${actual} is not within ${tolerance} of ${expected}`);
}

/** Checks accessibility with axe. `where` names the view in a failure, and the selector `within` narrows the check. */
export async function assertNoViolations(page, where, within) {
  if (!(await page.evaluate(() => "axe" in window))) {
    await page.evaluate(readFileSync(join(root, "node_modules/axe-core/axe.min.js"), "utf8"));
  }
  // Every rule still checks every element, but axe is spared from describing each one that passes.
  const options = { rules: { "target-size": { enabled: true } }, resultTypes: ["violations"] };
  const violations = await page.evaluate(
    async ([part, options]) => (await axe.run(part ?? document, options)).violations,
    [within, options],
  );
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${where}: ${id} at ${nodes[0].target} ${nodes[0].failureSummary}`),
    [],
  );
}
