// Times loops over the same frames against each other, after checking that their answers agree.

import assert from "node:assert/strict";

export const FRAMES = 1024;

/** @typedef {(answers: Float64Array) => void} FrameLoop Plays every frame, and writes one number for each. */
/** @typedef {{ name: string, tolerance: number, loop: FrameLoop }} Peer Its answers must be within `tolerance` of ours. */
/** @typedef {{ title: string, ours: FrameLoop, peers: Peer[] }} Row */

/**
 * The least time that each job took for a frame, in nanoseconds. The jobs take turns for about two seconds.
 * @param {(() => unknown)[]} jobs
 */
export function bestFrameTimes(jobs) {
  const best = jobs.map(() => Number.POSITIVE_INFINITY);
  const began = performance.now();
  for (let round = 0; round < 100 || performance.now() - began < 2000; round++) {
    for (const [index, job] of jobs.entries()) {
      const start = performance.now();
      job();
      best[index] = Math.min(best[index], ((performance.now() - start) * 1e6) / FRAMES);
    }
  }
  return best;
}

/**
 * Prints our time for a frame, and each peer's time and its ratio to ours.
 * @param {Row} row
 */
export function race({ title, ours, peers }) {
  const loops = [ours, ...peers.map((peer) => peer.loop)];
  const answers = loops.map(() => new Float64Array(FRAMES));
  const [own, ...times] = bestFrameTimes(loops.map((loop, index) => () => loop(answers[index])));
  const results = peers.map(({ name, tolerance }, index) => {
    const error = Math.max(...answers[index + 1].map((answer, frame) => Math.abs(answer - answers[0][frame])));
    assert.ok(error <= tolerance, `in "${title}", ${name} is off by ${error}`);
    return `${name} ${times[index].toFixed(0)} ns (${(times[index] / own).toFixed(2)})`;
  });
  console.log(`${title}: Convex Lab ${own.toFixed(0)} ns, ${results.join(", ")}`);
}

/**
 * Loads a peer by a name that the type check does not follow, as that runs without the peers installed.
 * @param {string} name
 */
export const importPeer = (name) => import(name);
