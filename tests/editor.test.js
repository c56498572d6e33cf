// Experimenting: typing, dropping and dragging shapes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "./browser.js";

const site = useSite();

async function openEditor(t, fields, options) {
  const lab = await site.open(t, `convex-lab.html#${fields}&v=1`, options);
  await lab.click("Edit shapes");
  return Object.assign(lab, { points: lab.field("Points, typed or pasted") });
}

/** Drops a file with these contents on the canvas, at a point of the window. */
async function dropFile(lab, contents, [clientX, clientY] = [0, 0]) {
  const dataTransfer = await lab.page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "shape.txt"));
      return transfer;
    },
    [...Buffer.from(contents)],
  );
  await lab.canvas.dispatchEvent("drop", { dataTransfer, clientX, clientY });
}

test("homework: type two shapes, choose the start, and copy the table out", async (t) => {
  const lab = await openEditor(t, "scene=drift", { permissions: ["clipboard-read", "clipboard-write"] });
  for (const [shape, text] of [
    ["A", "x;y\n0;0\n2;0\n2;2,0\n0;2"],
    ["B", "P = (5, 1), Q = (7, 2), R = (7, 0)"],
  ]) {
    await lab.click(`Shape ${shape}`);
    await lab.points.fill(text);
    await lab.click("Use these points");
  }
  await lab.field("Start on A").fill("e3");
  await lab.field("Start on B").fill("v0");
  await lab.click("Start here");
  await lab.click("Done");
  await lab.click("To the end");
  await lab.openTab("Steps");
  await lab.click("Copy table");
  await lab.element.getByText("Copied.").waitFor();
  const rows = (await lab.page.evaluate(() => navigator.clipboard.readText())).split("\n");
  assert.deepEqual([rows[2], rows.at(-1)], ["2\te3\tv0\t5.000\tA → e1", "5\te1\tv0\t3.000\tanswer"]);
});

test("a label decides which shape is set, whichever tab it is typed on, and d sets the direction", async (t) => {
  const lab = await openEditor(t, "scene=trap&alg=gjk&play=0");
  const [link, textOfA] = [await lab.link(), await lab.points.inputValue()];
  await lab.points.fill("B=(5,7),(12,7),(10,2),(7,3)\nd=(0,1)");
  await lab.click("Use these points");
  assert.match(await lab.text(".report"), /4 points for B.*the search direction \(0, 1\)/);
  assert.match(await lab.link(), /^scene=trap&alg=gjk&b=5,7;12,7;10,2;7,3&.*dir=0,1&/);
  assert.equal(await lab.points.inputValue(), textOfA);
  await lab.click("Undo");
  assert.equal(await lab.link(), link);
});

test("broken text is refused by line, stays text, and changes nothing", async (t) => {
  const lab = await openEditor(t, "scene=trap");
  const [link, text] = [await lab.link(), "0 0\n4 0\n2 <img>3"];
  await lab.points.fill(text);
  await lab.click("Use these points");
  assert.match(await lab.text(".problem"), /line 3/i);
  await lab.click("Shape B");
  await lab.click("Shape A");
  assert.equal(await lab.points.inputValue(), "0 0\n2 0\n2 2\n0 2\n");
  await lab.click("Bring back my text");
  assert.deepEqual([await lab.link(), await lab.points.inputValue()], [link, text]);
  assert.equal(await lab.element.locator("img").count(), 0);
});

test("a dropped UTF-16 file with a concave outline becomes its hull, with a notice", async (t) => {
  const lab = await site.open(t, "convex-lab.html#scene=trap&v=1");
  await dropFile(lab, Buffer.from("\ufeffx\ty\r\n0\t0\r\n4\t0\r\n1\t1\r\n0\t4\r\n", "utf16le"));
  await lab.element.getByText(/A is the hull of its points: 1 point dropped/).waitFor();
  assert.match(await lab.link(), /a=0,0;4,0;1,1;0,4&/);
});

test("a dragged vertex snaps to the grid, and Undo and Redo retrace it", async (t) => {
  const lab = await openEditor(t, "scene=trap&snap=1");
  const at = (x, y) => lab.at(x, y, [3, 1, 9.5, 4]);
  await lab.drag(await at(2, 2), await at(3.2, 1.8));
  assert.equal(await lab.points.inputValue(), "0 0\n2 0\n3 2\n0 2\n");
  await lab.click("Undo");
  assert.equal(await lab.points.inputValue(), "0 0\n2 0\n2 2\n0 2\n");
  await lab.click("Redo");
  assert.match(await lab.link(), /a=0,0;2,0;3,2;0,2&/);
});

test("taps alone move shapes and vertices, set the pose, and pan and zoom", async (t) => {
  const lab = await openEditor(t, "scene=trap&snap=1", { viewport: { width: 360, height: 640 }, hasTouch: true });
  await lab.button("Move right").tap();
  assert.match(await lab.link(), /pa=1,0,0&/);
  await lab.field("Angle in °").fill("90");
  await lab.field("Angle in °").blur();
  assert.match(await lab.link(), /pa=1,0,90&/);
  await lab.field("What to move").selectOption({ label: "Vertex at 3, 0" });
  await lab.button("Move down").tap();
  assert.match(await lab.link(), /a=3,-1;3,2;1,2;1,0&/);
  await lab.field("What to move").selectOption("view");
  await lab.button("Move left").tap();
  await lab.button("Zoom out").tap();
  assert.match(await lab.link(), /view=4[.\d]*,1,13.3,5.6&/);
});

test("the keyboard alone moves, turns, reshapes and zooms", async (t) => {
  const lab = await site.open(t, "convex-lab.html#scene=trap&snap=1&v=1");
  const press = async (...keys) => {
    for (const key of keys) await lab.canvas.press(key);
    return lab.link();
  };
  assert.match(await press("b", "ArrowLeft", "q"), /pb=-1,0,15&/);
  assert.match(await press("a", "v", "ArrowDown"), /a=0,-1;2,0;2,2;0,2&/);
  assert.match(await press("Delete"), /a=2,0;2,2;0,2&/);
  assert.match(await press("Control+z", "+"), /a=0,-1;2,0;2,2;0,2&.*view=3,1,6.79,2.86&/);
});

const TRAP_VIEW = [3, 1, 9.5, 4];

test("a file replaces the shape that it is dropped on, and a refused one changes nothing", async (t) => {
  const lab = await site.open(t, "convex-lab.html#scene=trap&v=1", { viewport: { width: 700, height: 500 } });
  await dropFile(lab, '<svg><path d="M6 0h3v2z"/></svg>', await lab.at(6.5, 1, TRAP_VIEW));
  await lab.element.getByText("Read SVG: 3 points for B, of which its hull dropped 0. Negated y").waitFor();
  assert.match(await lab.link(), /^scene=trap&b=6,0;9,0;9,-2&/);

  const other = await openEditor(t, "scene=trap");
  const link = await other.link();
  await dropFile(other, "PK\x03\x04xl/", await other.at(1, 0, TRAP_VIEW));
  await other.element.getByText(/save it as CSV/).waitFor();
  assert.equal(await other.link(), link);

  const crowd = await site.open(t, "convex-lab.html#scene=sweep&v=1");
  await dropFile(crowd, "0 0\n1 1");
  await crowd.element
    .locator(".notice")
    .getByText(/no shape to replace/)
    .waitFor();
});

test("typed text takes effect on switching shape and on Done, and Ctrl+Z brings the old list back whole", async (t) => {
  const lab = await openEditor(t, "scene=trap");
  await lab.points.fill("0 0\n1 0\n1 1");
  await lab.click("Shape B");
  await lab.points.fill("(4, 0), (5, 0), (5, 1)");
  await lab.points.press("Control+Enter");
  await lab.points.press("Control+z");
  assert.equal(await lab.points.inputValue(), "5 1\n7 0\n7 2\n");
  await lab.points.fill("3,oops");
  await lab.click("Done");
  assert.match(await lab.text("#problem"), /"oops" is not a number/);
  await lab.points.fill("3,1");
  await lab.click("Done");
  assert.match(await lab.link(), /a=0,0;1,0;1,1&b=3,1&/);
});

test("step mode can be left without motion, and motion undone", async (t) => {
  const lab = await site.open(t, "convex-lab.html#scene=trap&v=1");
  await lab.click("Done stepping");
  assert.match(await lab.link(), /play=0&.*step=off/);
  await lab.click("Play");
  await lab.page.waitForFunction(() => /&t=\d\d/.test(document.querySelector("convex-lab").scene.to_link()));
  await lab.click("Pause");
  await lab.click("Back to typed shapes");
  assert.equal(await lab.readout("Distance (Lin-Canny)"), "3.000");
});

test("a shape too large for a link outlasts a reload, and travels as a file", async (t) => {
  const lab = await openEditor(t, "scene=trap");
  await dropFile(lab, Array.from({ length: 2000 }, (_, at) => `${Math.cos(at)} ${Math.sin(at)}\n`).join(""));
  await lab.element.getByText(/too many points for a link/).waitFor();
  await lab.page.waitForURL(/too-large/);
  await lab.page.reload();
  await lab.element.getByText("2000, 3").waitFor({ state: "attached" });
  await lab.click("Share");
  const [saved] = await Promise.all([lab.page.waitForEvent("download"), lab.click("Save setup as a file")]);

  const other = await site.open(t, "convex-lab.html#too-large-for-a-link");
  assert.match(await other.text(".failure p"), /too many points/);
  await other.click("Open the default scene");
  await other.element.locator("[type=file]").setInputFiles(await saved.path());
  await other.element.getByText("2000, 3").waitFor({ state: "attached" });
});

test("brute force on large shapes shows its progress, and can be cancelled", async (t) => {
  const lab = await site.open(t, "convex-lab.html#a=cloud:900&b=cloud:900&v=1");
  // Both clicks are made in the page, as the run could end before a second one arrived from outside.
  await lab.button("Run on request").evaluate(async (button) => {
    button.click();
    while (!/^Cancel \([1-9]\d?%\)$/.test(button.textContent)) await new Promise(requestAnimationFrame);
    button.click();
  });
  await lab.page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
  assert.equal(await lab.readout("Distance (brute force)"), "Run on request");
});

test("a finger that scrolls past a solid does not tilt it", async (t) => {
  const lab = await site.open(t, "convex-lab.html#scene=vertex-face&v=1", { hasTouch: true });
  const input = await lab.page.context().newCDPSession(lab.page);
  const swipe = async (points) => {
    for (const [place, [x, y]] of points.entries()) {
      await input.send("Input.dispatchTouchEvent", {
        type: place ? "touchMove" : "touchStart",
        touchPoints: [{ x, y }],
      });
    }
    await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    return lab.link();
  };
  assert.doesNotMatch(
    await swipe([
      [60, 130],
      [62, 124],
      [63, 110],
      [63, 70],
    ]),
    /orbit/,
  );
  assert.match(
    await swipe([
      [60, 130],
      [90, 131],
      [140, 131],
    ]),
    /orbit/,
  );
});
