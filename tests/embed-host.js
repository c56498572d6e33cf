// Somebody else's site, for the tests of embedding: another origin, with a copy of dist/ under a sub-path.

import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before } from "node:test";
import { serve } from "../tools/lib/server.js";
import { assertNear, dist } from "./browser.js";

export const LAB_PATH = "course/week 3/";
export const SCRIPT_PATH = `${LAB_PATH}convex-lab.js`;
export const SCRIPT = `<script src="${SCRIPT_PATH}"></script>`;
/** A square and a triangle at rest, 3 apart. */
export const STILL = "scene=trap&step=off&play=0&v=1";
export const STILL_VIEW = [3, 1, 9.5, 4];
/** A point inside the triangle, to drag it by. */
export const IN_TRIANGLE = [6.5, 0.6];

/** Serves the other site during the file's tests. `host.open(t, html)` publishes a page on that site and visits it. */
export function useHost(site) {
  const host = {};
  let server;
  let pages = 0;
  before(async () => {
    host.folder = mkdtempSync(join(tmpdir(), "convex-lab-host-"));
    cpSync(dist, join(host.folder, LAB_PATH), { recursive: true });
    server = await serve(host.folder, 0);
    host.url = server.url;
  });
  after(() => {
    server?.close();
    rmSync(host.folder, { recursive: true, force: true });
  });

  host.open = async (t, html, options) => {
    const name = `page-${++pages}.html`;
    const head = `<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">`;
    writeFileSync(join(host.folder, name), head + html);
    const page = await site.newPage(t, options);
    await page.goto(host.url + name);
    return page;
  };
  return host;
}

/** Drags the triangle of `STILL` half way to the square, and checks that it stayed under the pointer. */
export async function dragTriangle(lab, mouse) {
  const [x, y] = IN_TRIANGLE;
  // Unlike a bare mouse move, this waits until the canvas is on show and at rest.
  await lab.canvas.hover();
  await lab.drag(await lab.at(x, y, STILL_VIEW), await lab.at(x - 1.5, y, STILL_VIEW), mouse);
  assertNear(await lab.readout("Distance (Lin-Canny)"), 1.5, 0.04);
}

/** Waits until a tenth of the canvas has this colour. */
export async function waitForBackdrop(lab, colour) {
  await lab.page.waitForFunction(
    ([canvas, colour]) => {
      const pixels = new Uint32Array(
        canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer,
      );
      const [wanted] = new Uint32Array(Uint8Array.of(...colour, 255).buffer);
      return pixels.filter((pixel) => pixel === wanted).length > pixels.length / 10;
    },
    [await lab.canvas.elementHandle(), colour],
  );
}
