// The 2D rows: a distance, a manifold and a time of impact, beside planck and Rapier.
//
// Each loop is written out, as a program would have it. A shared loop that called a function for each frame would
// add the same cost to every engine.

import { contact, query, Shape, time_of_impact } from "../../../dist/index.js";
import { FRAMES, importPeer } from "./race.js";

const planck = await importPeer("planck");
const { default: rapier } = await importPeer("@dimforge/rapier2d-compat");
await rapier.init();

/** @typedef {{ x: number, y: number, angle: number }} Pose */
/** @typedef {import("./race.js").Row} Row */

/**
 * The poses of A and B in the world on each frame. A drifts and spins, as in the native benchmark.
 * @param {(time: number) => Pose} seenFromA B's pose in A's frame.
 */
const framePoses = (seenFromA) =>
  Array.from({ length: FRAMES }, (_, frame) => {
    const time = frame / 60;
    const ofA = { x: 2 * Math.cos(0.3 * time), y: 1.5 * Math.sin(0.4 * time), angle: 0.2 - 0.5 * time };
    const [{ x, y, angle }, cos, sin] = [seenFromA(time), Math.cos(ofA.angle), Math.sin(ofA.angle)];
    return { ofA, ofB: { x: ofA.x + cos * x - sin * y, y: ofA.y + sin * x + cos * y, angle: ofA.angle + angle } };
  });

/** @returns {Row} */
export function distanceRow() {
  const octagons = [0.8, 0.6].map((height) =>
    Array.from({ length: 8 }, (_, at) => [Math.cos((at * Math.PI) / 4), height * Math.sin((at * Math.PI) / 4)]),
  );
  const poses = framePoses((time) => {
    const radius = 3 + 0.8 * Math.sin(0.74 * time);
    return { x: radius * Math.cos(0.37 * time), y: radius * Math.sin(0.37 * time), angle: 0.9 * time };
  });

  const [a, b] = octagons.map((polygon) => new Shape({ polygon }));
  const result = query(a, b);
  const options = { start: result };
  /** @param {Float64Array} distances */
  const ours = (distances) => {
    for (let frame = 0; frame < FRAMES; frame++) {
      const { ofA, ofB } = poses[frame];
      a.set_pose([ofA.x, ofA.y], ofA.angle);
      b.set_pose([ofB.x, ofB.y], ofB.angle);
      distances[frame] = query(a, b, options, result).distance ?? Number.NaN;
    }
  };

  const [input, output, cache] = [new planck.DistanceInput(), new planck.DistanceOutput(), new planck.SimplexCache()];
  const polygons = octagons.map((points) => new planck.Polygon(points.map(([x, y]) => ({ x, y }))));
  input.proxyA.set(polygons[0], 0);
  input.proxyB.set(polygons[1], 0);
  /** @param {Float64Array} distances */
  const inPlanck = (distances) => {
    for (let frame = 0; frame < FRAMES; frame++) {
      const { ofA, ofB } = poses[frame];
      input.transformA.setNum(ofA, ofA.angle);
      input.transformB.setNum(ofB, ofB.angle);
      planck.Distance(output, cache, input);
      distances[frame] = output.distance;
    }
  };

  const world = new rapier.World({ x: 0, y: 0 });
  const [first, second] = octagons.map((points) =>
    world.createCollider(rapier.ColliderDesc.convexHull(new Float32Array(points.flat()))),
  );
  const reused = first.contactCollider(second, 10);
  /** @param {Float64Array} distances */
  const inRapier = (distances) => {
    for (let frame = 0; frame < FRAMES; frame++) {
      const { ofA, ofB } = poses[frame];
      first.setTranslation(ofA);
      first.setRotation(ofA.angle);
      second.setTranslation(ofB);
      second.setRotation(ofB.angle);
      distances[frame] = first.contactCollider(second, 10, reused).distance;
    }
  };

  // Rapier works in single precision, and stops at a relative gap of about 1e-3.
  const peers = [
    { name: "planck", tolerance: 1e-9, loop: inPlanck },
    { name: "Rapier", tolerance: 3e-3, loop: inRapier },
  ];
  return { title: "Warm query, octagons", ours, peers };
}

/** @returns {Row} */
export function manifoldRow() {
  const poses = framePoses((time) => ({ x: 0.4 * Math.sin(time), y: 0.995, angle: 0.004 * Math.sin(2.3 * time) }));

  const [a, b] = [new Shape({ box: [2, 1] }), new Shape({ box: [1, 1] })];
  const result = contact(a, b);
  // planck's margin is the sum of its polygons' skins.
  const options = { start: result, margin: 2 * planck.Settings.polygonRadius };
  /** @param {Float64Array} counts */
  const ours = (counts) => {
    for (let frame = 0; frame < FRAMES; frame++) {
      const { ofA, ofB } = poses[frame];
      a.set_pose([ofA.x, ofA.y], ofA.angle);
      b.set_pose([ofB.x, ofB.y], ofB.angle);
      counts[frame] = contact(a, b, options, result).points.length;
    }
  };

  const [lower, upper, manifold] = [new planck.Box(1, 0.5), new planck.Box(0.5, 0.5), new planck.Manifold()];
  const [transformA, transformB] = [new planck.Transform(), new planck.Transform()];
  /** @param {Float64Array} counts */
  const inPlanck = (counts) => {
    for (let frame = 0; frame < FRAMES; frame++) {
      const { ofA, ofB } = poses[frame];
      transformA.setNum(ofA, ofA.angle);
      transformB.setNum(ofB, ofB.angle);
      planck.CollidePolygons(manifold, lower, transformA, upper, transformB);
      counts[frame] = manifold.pointCount;
    }
  };
  return { title: "Manifold, a box resting on a box", ours, peers: [{ name: "planck", tolerance: 0, loop: inPlanck }] };
}

/** @returns {Row} */
export function impactRow() {
  const SPEED = 4;
  const falls = Array.from({ length: FRAMES }, (_, frame) => {
    const time = frame / 60;
    return { x: 3 * Math.sin(0.5 * time), y: 3 + Math.sin(0.8 * time), angle: 0.9 * time, spin: Math.sin(time) };
  });

  const [floor, box] = [new Shape({ box: [10, 1] }), new Shape({ box: [1, 1] })];
  const result = time_of_impact(floor, box);
  // planck stops within a quarter of its slop of this gap.
  const motion = { velocity_b: [0, -SPEED], spin_b: 0, margin: planck.Settings.linearSlop };
  /** @param {Float64Array} times */
  const ours = (times) => {
    for (let frame = 0; frame < FRAMES; frame++) {
      const { x, y, angle, spin } = falls[frame];
      box.set_pose([x, y], angle);
      motion.spin_b = spin;
      times[frame] = time_of_impact(floor, box, motion, result).time ?? Number.NaN;
    }
  };

  const [input, output] = [new planck.TOIInput(), new planck.TOIOutput()];
  input.proxyA.set(new planck.Box(5, 0.5), 0);
  input.proxyB.set(new planck.Box(0.5, 0.5), 0);
  input.tMax = 1;
  /** @param {Float64Array} times */
  const inPlanck = (times) => {
    const sweep = input.sweepB;
    for (let frame = 0; frame < FRAMES; frame++) {
      const { x, y, angle, spin } = falls[frame];
      sweep.c0.setNum(x, y);
      sweep.c.setNum(x, y - SPEED);
      sweep.a0 = angle;
      sweep.a = angle + spin;
      planck.TimeOfImpact(output, input);
      times[frame] = output.t;
    }
  };
  const peers = [{ name: "planck", tolerance: 1e-3, loop: inPlanck }];
  return { title: "Time of impact, a box that falls and spins", ours, peers };
}
