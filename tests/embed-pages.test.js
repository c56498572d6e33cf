// The built pages, where teachers put them: on disk, in iframes, under a sub-path and in small windows.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { assertNear, dist, labIn, useSite } from "./browser.js";
import { dragTriangle, IN_TRIANGLE, LAB_PATH, STILL, STILL_VIEW, useHost } from "./embed-host.js";

const site = useSite();
const host = useHost(site);

const iframe = (attributes) => `<iframe src="${site.url}convex-lab.html#${STILL}" ${attributes}></iframe>`;
const framedLab = (page) => labIn(page, page.frameLocator("iframe").locator("convex-lab"));

async function visitAndRecordRequests(t, url) {
  const page = await site.newPage(t);
  const requests = [];
  page.on("request", (request) => requests.push(request.url().split("#")[0]));
  await page.goto(url);
  return { lab: labIn(page), requests };
}

test("the single file works from disk and asks for nothing else", async (t) => {
  const file = pathToFileURL(join(dist, "convex-lab.html")).href;
  const { lab, requests } = await visitAndRecordRequests(t, `${file}#${STILL}`);
  await dragTriangle(lab);
  await lab.page.waitForURL(/pb=-1\.\d/);
  assert.deepEqual(requests, [file]);
});

test("the site works under a sub-path", async (t) => {
  const folder = new URL(LAB_PATH, host.url).href;
  const { lab, requests } = await visitAndRecordRequests(t, `${folder}#${STILL}`);
  await dragTriangle(lab);
  await lab.page.waitForURL((url) => url.href.startsWith(`${folder}#`) && url.hash.includes("pb="));
  const links = await lab.page.locator("a[href]:not([href^=http])").evaluateAll((all) => all.map((a) => a.href));
  assert.deepEqual(
    [...requests, ...links].filter((url) => !url.startsWith(folder)),
    [],
  );
});

test("the lab works in a sandboxed iframe, and PageDown there still scrolls the course page", async (t) => {
  const page = await host.open(t, `${iframe('sandbox="allow-scripts" width=700 height=500')}<p style="height: 300vh">`);
  const address = page.url();
  await dragTriangle(framedLab(page));
  await page.keyboard.press("PageDown");
  await page.waitForFunction(() => scrollY > 100);
  assert.equal(page.url(), address);
});

/** Runs in the page. Names whatever overflows the window, and each control that is cut off, covered or squashed. */
function layoutFaults(element) {
  const { scrollWidth, scrollHeight } = document.documentElement;
  const found = scrollWidth > innerWidth || scrollHeight > innerHeight ? ["the page"] : [];
  for (const part of element.shadowRoot.querySelectorAll("*")) {
    if (!part.checkVisibility()) continue;
    const name = part.cloneNode().outerHTML;
    const overflows = part.scrollWidth > part.clientWidth || part.scrollHeight > part.clientHeight;
    if (overflows && /auto|scroll/.test(getComputedStyle(part).overflow)) found.push(`scrolls: ${name}`);
    if (!part.matches("button, select, input, canvas, dd, .caption")) continue;
    const { left, top, right, bottom, width, height } = part.getBoundingClientRect();
    const onTop = element.shadowRoot.elementFromPoint(left + width / 2, top + height / 2);
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) found.push(`cut off: ${name}`);
    else if (!part.contains(onTop)) found.push(`covered: ${name}`);
    if (part.matches("canvas") ? height < 200 : part.matches("button") && overflows) found.push(`squashed: ${name}`);
  }
  return found;
}

for (const [width, height] of [
  [700, 500],
  [360, 640],
]) {
  test(`the lab fits ${width}x${height} with no scrollbars and every control in reach`, async (t) => {
    const lab = await site.open(t, "convex-lab.html#scene=many&play=0&v=1", { viewport: { width, height } });
    assert.deepEqual(await lab.element.evaluate(layoutFaults), []);
    for (const button of ["Reset walk (cold start)", "Step by step", "Step", "To the end"]) {
      await lab.click(button);
      assert.deepEqual(await lab.element.evaluate(layoutFaults), [], `after ${button}`);
    }
  });
}

test("a finger drags a shape, and scrolls the page from anywhere else", async (t) => {
  const phone = { viewport: { width: 400, height: 700 }, hasTouch: true, isMobile: true };
  const page = await host.open(t, `${iframe("width=360 height=640")}<p style="height: 300vh">`, phone);
  const lab = framedLab(page);
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const swipeUp = async ([x, y], pixels) => {
    await touch("touchStart", { x, y });
    for (let step = 1; step <= 8; step++) await touch("touchMove", { x, y: y - (pixels * step) / 8 });
    await touch("touchEnd");
  };
  await lab.canvas.hover();
  const [x, y] = IN_TRIANGLE;
  const [from, to] = [await lab.at(x, y, STILL_VIEW), await lab.at(x, y + 3, STILL_VIEW)];
  await swipeUp(from, from[1] - to[1]);
  // The triangle's tip is now at (5, 4), and the square's corner at (2, 2).
  await lab.element
    .locator("dd", { hasText: /^3\.[56]/ })
    .first()
    .waitFor();
  assertNear(await lab.readout("Distance (Lin-Canny)"), Math.hypot(3, 2), 0.04);
  assert.equal(await page.evaluate(() => scrollY), 0);

  const link = await lab.link();
  await swipeUp(await lab.at(3.5, -1, STILL_VIEW), 150);
  await page.waitForFunction(() => scrollY > 50);
  assert.equal(await lab.link(), link);
});

test("the wheel scrolls the page, even over a shape that was just dragged", async (t) => {
  const page = await host.open(t, `${iframe("width=700 height=500")}<p style="height: 300vh">`);
  const lab = framedLab(page);
  await dragTriangle(lab);
  const link = await lab.link();
  await page.mouse.wheel(0, 120);
  await page.waitForFunction(() => scrollY > 50);
  assert.equal(await lab.link(), link);
});
