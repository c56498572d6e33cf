// The shape read from an SVG drawing, against the pixels that Chromium paints for it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { init, parse_points, parse_shape, query, Shape } from "../dist/index.js";
import { useSite } from "./browser.js";

await init();
const site = useSite();

/** Each drawing is this many units wide and high, and is painted with one pixel to a unit. */
const SIZE = 200;

// A stroke is read without its width, so these drawings only fill.
const DRAWINGS = {
  "classes and the cascade": `
    <style>
      rect { fill: none } .on { fill: red } #off { fill: none } .forced { fill: NONE !important }
      g > .child, g .deep + rect { --size: 2; font: 1em/2 serif; fill: blue }
      @media (prefers-color-scheme: dark) { .on.plain { fill: white } }
    </style>
    <rect width="200" height="200" fill="black"/>
    <rect class="on plain" width="40" height="40"/>
    <rect class="on" id="off" x="50" width="40" height="40"/>
    <rect x="100" width="40" height="40" style="fill: green"/>
    <rect class="forced" x="150" width="40" height="40" style="fill: green"/>
    <g><rect class="child" y="60" width="40" height="40"/>
      <a><rect class="child deep" x="50" y="60" width="40" height="40"/><rect x="100" y="60" width="40" height="40"/></a>
    </g>`,
  "inheritance and hidden layers": `
    <g fill="none"><circle cx="30" cy="30" r="25"/><circle cx="90" cy="30" r="25" fill="red"/>
      <circle cx="150" cy="30" r="25" fill="red" style="fill: inherit"/></g>
    <g visibility="hidden"><circle cx="30" cy="90" r="25"/><circle cx="90" cy="90" r="25" visibility="visible"/></g>
    <g style="display: none"><circle cx="150" cy="90" r="25" display="inline"/></g>
    <g opacity="0"><circle cx="30" cy="150" r="25" opacity="1"/></g>
    <g fill-opacity="0"><circle cx="90" cy="150" r="25" fill-opacity=".5"/><circle cx="150" cy="150" r="25"/></g>
    <switch><rect width="200" height="200" requiredExtensions="urn:editor"/><rect x="180" width="20" height="90"/>
      <rect width="200" height="200"/></switch>`,
  "fill rules and open subpaths": `
    <path d="M50 5 80 95 5 38H95L20 95"/>
    <path d="M150 5 180 95 105 38H195L120 95z" fill-rule="evenodd"/>
    <path d="M5 105h90v90H5zm20 20h50v50H25z"/>
    <path d="M105 105h90v90h-90zm15 15v60h60v-60zm20 20h20v20h-20z"/>`,
  "curves and arcs": `
    <path d="M10 50c0-50 40-50 40 0s40 50 40-30V95H10z"/>
    <path d="M105 50q20-70 40 0t45 0v45h-85z"/>
    <path d="M30 150a30 18 40 1 0 30-10zM110 120a1 1 0 0 0 60 0"/>
    <rect x="105" y="160" width="90" height="38" rx="30"/>`,
  "use, symbols and transforms": `
    <style>.shown { fill: red }</style>
    <defs><path id="flag" d="M0 0h40L10 20v30H0z"/></defs>
    <symbol id="disc" viewBox="-5 -5 10 10"><circle r="5"/></symbol>
    <g fill="none"><use href="#flag"/><use href="#flag" class="shown" x="60" transform="scale(1.5) skewY(5)"/></g>
    <g transform="rotate(30 50 120)"><use href="#flag" x="20" y="70"/></g>
    <use href="#disc" x="100" y="100" width="90" height="50"/>
    <svg y="150" width="120" height="50" viewBox="0 0 4 4" preserveAspectRatio="xMaxYMid"><path d="M0 4H4V0z"/></svg>`,
  "clips that cut nothing": `
    <defs><rect id="frame" width="120" height="200"/></defs>
    <clipPath id="page"><use href="#frame" overflow="visible"/></clipPath>
    <g clip-path="url(#page)"><ellipse cx="60" cy="100" rx="60" ry="100"/><rect x="140" width="50" height="90"/></g>`,
};

/** Runs in the browser. Gives the opacity of each pixel of `svg`, row by row, in one string, which is quick to pass. */
async function pixelOpacities([svg, size]) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const context = new OffscreenCanvas(size, size).getContext("2d");
  context.drawImage(image, 0, 0);
  return context
    .getImageData(0, 0, size, size)
    .data.filter((_, index) => index % 4 === 3)
    .join();
}

test("a drawing's shape is what Chromium paints", async (t) => {
  const page = await site.newPage(t);
  for (const [name, content] of Object.entries(DRAWINGS)) {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${SIZE}" height="${SIZE}">${content}</svg>`;
    const opacities = (await page.evaluate(pixelOpacities, [svg, SIZE])).split(",").map(Number);
    const shape = new Shape(parse_shape(svg));
    const counts = { painted: 0, blank: 0 };
    for (let y = 2; y < SIZE - 1; y += 5) {
      for (let x = 2; x < SIZE - 1; x += 5) {
        const around = [-1, 0, 1].flatMap((down) =>
          [-1, 0, 1].map((right) => opacities[(y + down) * SIZE + x + right]),
        );
        const isPainted = around[4] > 0;
        const isNearEdge = around.some((opacity) => opacity > 0 !== isPainted);
        if (isNearEdge) continue;
        const { distance } = query(shape, new Shape({ polygon: [[x + 0.5, y + 0.5]] }));
        assert.equal(distance <= 0, isPainted, `${name}, at (${x}, ${y})`);
        counts[isPainted ? "painted" : "blank"]++;
      }
    }
    assert.ok(counts.painted > 50 && counts.blank > 50, name);
  }
});

test("the deepest nesting fits the stack, and deeper nesting is refused", () => {
  const nested = (depth) => `${"<g>".repeat(depth)}<path d="M0 0H4V3"/>${"</g>".repeat(depth)}`;
  assert.equal(parse_points(nested(127)).length, 3);
  assert.throws(() => parse_points(nested(100_000)), { code: "limit" });
});
