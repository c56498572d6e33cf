// Watches examples/bounce run, through nothing but the picture that it draws.

import assert from "node:assert/strict";
import { allEdgesDistance, posed } from "./outlines.js";

/** Runs in the page before its script, so that frames come only when they are asked for. */
function holdFrames() {
  window.requestAnimationFrame = (callback) => {
    window.nextFrame = callback;
  };
}

/** Runs in the page. Plays frames, and returns the two outlines and the body's `[x, y, degrees]` after each frame. */
function recordFrames({ frames, milliseconds }) {
  const images = [...document.querySelectorAll("polygon")];
  const [walls, body] = images.map(({ points }) => Array.from(points, ({ x, y }) => [x, y]));
  // Far ahead of the real clock, so that the first frame is cut to the longest and every run is the same.
  window.clock ??= 1e9;
  const poses = Array.from({ length: frames }, () => {
    window.clock += milliseconds;
    window.nextFrame(window.clock);
    return images[1]
      .getAttribute("transform")
      .match(/-?\d[^ )]*/g)
      .map(Number);
  });
  return { walls, body, poses };
}

/** Checks that the body keeps moving and bouncing, and never comes closer to a wall than its margin. */
export async function assertBounces(page, url) {
  await page.addInitScript(holdFrames);
  await page.goto(url);
  await page.waitForFunction(() => window.nextFrame, null, { polling: 20 });
  // The long frames are the longest that the page simulates, and often hold several bounces.
  for (const milliseconds of [16, 100]) {
    const { walls, body, poses } = await page.evaluate(recordFrames, { frames: 3000, milliseconds });
    for (const [x, y, degrees] of poses) {
      assert.ok(Math.abs(x) < 8 && Math.abs(y) < 5, `the body left the cave, at ${x}, ${y}`);
      const gap = allEdgesDistance(walls, posed(body, [x, y], (degrees * Math.PI) / 180));
      assert.ok(gap > 0.0099, `the gap is ${gap} at ${x}, ${y}`);
    }
    const moves = poses.slice(1).map((pose, frame) => pose.map((value, axis) => value - poses[frame][axis]));
    const differs = (move, other) => move.some((value, axis) => Math.abs(value - other[axis]) > 1e-3);
    assert.ok(
      moves.every((move) => differs(move, [0, 0, 0])),
      "the body stuck",
    );
    // A bounce changes the move of its own frame, and again that of the next.
    const bounces = moves.slice(1).filter((move, frame) => differs(move, moves[frame])).length / 2;
    assert.ok(bounces > 20, `it bounced ${bounces} times`);
  }
}
