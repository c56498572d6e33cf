// The motion from one step to the next.

import assert from "node:assert/strict";
import { test } from "node:test";
import { tween } from "../www/paint/tween.js";
import { useSite } from "./browser.js";

const site = useSite();

const [DOT, LINE, POLYGON, ARROW, LABEL, PANE] = [0, 1, 2, 3, 4, 5];
const mark = (kind, role, ...coordinates) => [kind, role, 0, coordinates.length / 2, ...coordinates];
const pane = mark(PANE, 0, 0, 0, 100, 100);
const marksOf = (list, texts = []) => [Float32Array.from([pane, ...list].flat()), texts];

/** Checks the marks half way from one list to another. */
function assertHalfWay(from, to, expected) {
  assert.deepEqual(tween(marksOf(from), marksOf(to))(0.5), [...marksOf(expected), new Map()]);
}

test("a feature slides from a vertex to an edge, and on to the next vertex", () => {
  const edge = mark(LINE, 1, 0, 0, 8, 0);
  assertHalfWay([mark(DOT, 1, 0, 0)], [edge], [mark(LINE, 1, 0, 0, 4, 0)]);
  assertHalfWay([edge], [mark(DOT, 1, 8, 0)], [mark(LINE, 1, 4, 0, 8, 0)]);
});

test("a simplex grows and sheds a point, and the points that it keeps stay still", () => {
  const triangle = mark(POLYGON, 1, 8, 6, 8, 0, 0, 0);
  assertHalfWay([mark(POLYGON, 1, 0, 0, 8, 0)], [triangle], [mark(POLYGON, 1, 8, 3, 8, 0, 0, 0)]);
  assertHalfWay([triangle], [mark(POLYGON, 1, 8, 6, 0, 0)], [mark(POLYGON, 1, 8, 6, 8, 3, 0, 0)]);
});

test("a mark goes to the nearest of its role, and an arrow keeps its head", () => {
  const dots = (...xs) => xs.map((x) => mark(DOT, 1, x, 0));
  assertHalfWay(dots(0, 50, 90), dots(80, 50, 4), dots(85, 50, 2));
  assertHalfWay([mark(ARROW, 1, 0, 0, 8, 0)], [mark(ARROW, 1, 8, 2, 0, 2)], [mark(ARROW, 1, 4, 1, 4, 1)]);
});

test("a mark with no partner fades in its own pane, and an interrupted fade carries on", () => {
  const [label, dot] = [mark(LABEL, 1, 5, 5), mark(DOT, 2, 9, 9)];
  const [from, to] = [marksOf([label, pane, dot], ["v0"]), marksOf([label], ["e0"])];
  const early = tween(from, to)(0.25);
  assert.deepEqual(early.slice(0, 2), marksOf([label, label, pane, dot], ["v0", "e0"]));
  assert.deepEqual([...early[2].values()], [0.75, 0.25, 0.75, 0.75]);
  assert.deepEqual(tween(early, to)(0), early);
});

/** Runs in the browser. Takes a step, and returns the canvas's picture before it and at three times after it. */
async function picturesOfStep(element) {
  const canvas = element.shadowRoot.querySelector("canvas");
  const nextFrame = () => new Promise(requestAnimationFrame);
  let now = performance.now();
  performance.now = () => now;
  const pictures = [canvas.toDataURL()];
  element.set({ step: 3 });
  for (const milliseconds of [125, 135, 1000]) {
    now += milliseconds;
    await nextFrame().then(nextFrame);
    pictures.push(canvas.toDataURL());
  }
  return pictures;
}

for (const scene of ["trap", "simplex"]) {
  test(`a step of ${scene} moves for a quarter of a second, unless motion is reduced`, async (t) => {
    const picturesWith = async (reducedMotion) => {
      const lab = await site.open(t, `convex-lab.html#scene=${scene}&step=2&v=1`, { reducedMotion });
      return lab.element.evaluate(picturesOfStep);
    };
    const [before, halfWay, after, later] = await picturesWith("no-preference");
    assert.equal(new Set([before, halfWay, after]).size, 3);
    assert.ok(after === later);
    assert.ok((await picturesWith("reduce")).slice(1).every((picture) => picture === after));
  });
}
