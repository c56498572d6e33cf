import { contact, init, Shape, time_of_impact } from "convex-lab";

await init();
const [wallsImage, bodyImage] = document.querySelectorAll("polygon");
const [outline, polygon] = [wallsImage, bodyImage].map(({ points }) => Array.from(points, ({ x, y }) => [x, y]));
const walls = new Shape({ outline });
const body = new Shape({ polygon });

const MARGIN = 0.01; // The gap at which the body bounces.
const INERTIA = 0.3; // Its mass is 1.
const LEAST_REBOUND = 0.05; // Without it, a graze would be hit again at once.
let [x, y, angle, vx, vy, spin] = [-4, 0, 0, 6, 4, 3];

/** Bounces off every wall that the body is at, and lifts it out of any that it has sunk into. */
function bounce() {
  body.set_pose([x, y], angle);
  const { points } = contact(walls, body, { margin: 2 * MARGIN });
  for (const { point_b, normal } of points) {
    const [nx, ny] = normal;
    const lever = (point_b[0] - x) * ny - (point_b[1] - y) * nx;
    const parting = vx * nx + vy * ny + spin * lever;
    const impulse = (Math.max(Math.abs(parting), LEAST_REBOUND) - parting) / (1 + lever ** 2 / INERTIA);
    [vx, vy, spin] = [vx + impulse * nx, vy + impulse * ny, spin + (impulse * lever) / INERTIA];
  }
  const [deepest] = points;
  if (deepest?.gap < 0) [x, y] = [x, y].map((value, axis) => value + (MARGIN - deepest.gap) * deepest.normal[axis]);
}

/** Flies from one impact to the next, so no speed carries the body through a wall. @param {number} seconds */
function fly(seconds) {
  // A wedged body could bounce without end, so the rest of such a frame is dropped.
  for (let bounces = 0; bounces < 20; bounces++) {
    body.set_pose([x, y], angle);
    const motion = { velocity_b: [vx, vy], spin_b: spin, max_time: seconds, margin: MARGIN, skip_parting: true };
    const { time } = time_of_impact(walls, body, motion);
    // `null` is a miss. `undefined` means that the search gave up, so only a shorter flight can be proved safe.
    const flown = time === null ? seconds : (time ?? 0);
    seconds = time === undefined ? seconds / 2 : seconds - flown;
    [x, y, angle] = [x + vx * flown, y + vy * flown, angle + spin * flown];
    if (time === null) return;
    bounce();
  }
}

let last = performance.now();
requestAnimationFrame(function frame(now) {
  // A hidden tab gets no frames, and should not make up for them.
  fly(Math.min(Math.max(now - last, 0) / 1000, 0.1));
  last = now;
  bodyImage.setAttribute("transform", `translate(${x} ${y}) rotate(${(angle * 180) / Math.PI})`);
  requestAnimationFrame(frame);
});
