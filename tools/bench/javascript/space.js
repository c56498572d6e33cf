// The 3D rows: a distance and a manifold, beside Rapier.

import { contact, query, Shape } from "../../../dist/index.js";
import { FRAMES, importPeer } from "./race.js";

const { default: rapier } = await importPeer("@dimforge/rapier3d-compat");
await rapier.init();

/** @typedef {import("./race.js").Row} Row */

/**
 * A pose, in the forms that each engine takes.
 * @param {number[]} position
 * @param {number[]} axis A unit vector.
 * @param {number} angle
 */
function pose(position, axis, angle) {
  const quaternion = [...axis.map((part) => part * Math.sin(angle / 2)), Math.cos(angle / 2)];
  /** @param {number[]} numbers */
  const named = ([x, y, z, w]) => ({ x, y, z, w });
  return { position, quaternion, translation: named(position), rotation: named(quaternion) };
}

/**
 * Points spread evenly over an ellipsoid, along a golden spiral.
 * @param {number[]} radii
 */
const ellipsoidPoints = ([a, b, c]) =>
  Array.from({ length: 32 }, (_, index) => {
    const [height, angle] = [(2 * index + 1) / 32 - 1, 2.399963 * index];
    const radius = Math.sqrt(1 - height ** 2);
    return [a * radius * Math.cos(angle), b * height, c * radius * Math.sin(angle)];
  });

/** @returns {Row} */
export function distanceRow() {
  const hulls = [ellipsoidPoints([1, 0.8, 0.7]), ellipsoidPoints([0.9, 0.6, 1])];
  const poses = Array.from({ length: FRAMES }, (_, frame) => {
    const time = frame / 60;
    const orbit = [3 * Math.cos(0.37 * time), 1.8 * Math.sin(0.37 * time), 2.4 * Math.sin(0.37 * time)];
    return { ofA: pose([0, 0.1, 0.2], [0.6, 0, 0.8], 0.5 * time), ofB: pose(orbit, [2 / 7, 3 / 7, 6 / 7], 0.9 * time) };
  });

  const [a, b] = hulls.map((hull) => new Shape({ hull }));
  const result = query(a, b);
  const options = { start: result };
  /** @param {Float64Array} distances */
  const ours = (distances) => {
    for (let frame = 0; frame < FRAMES; frame++) {
      const { ofA, ofB } = poses[frame];
      a.set_pose(ofA.position, ofA.quaternion);
      b.set_pose(ofB.position, ofB.quaternion);
      distances[frame] = query(a, b, options, result).distance ?? Number.NaN;
    }
  };

  const world = new rapier.World({ x: 0, y: 0, z: 0 });
  const [first, second] = hulls.map((points) =>
    world.createCollider(rapier.ColliderDesc.convexHull(new Float32Array(points.flat()))),
  );
  const reused = first.contactCollider(second, 10);
  /** @param {Float64Array} distances */
  const inRapier = (distances) => {
    for (let frame = 0; frame < FRAMES; frame++) {
      const { ofA, ofB } = poses[frame];
      first.setTranslation(ofA.translation);
      first.setRotation(ofA.rotation);
      second.setTranslation(ofB.translation);
      second.setRotation(ofB.rotation);
      distances[frame] = first.contactCollider(second, 10, reused).distance;
    }
  };
  return { title: "Warm query, 3D hulls of 32", ours, peers: [{ name: "Rapier", tolerance: 5e-3, loop: inRapier }] };
}

/** @returns {Row} */
export function manifoldRow() {
  const poses = Array.from({ length: FRAMES }, (_, frame) => {
    const time = frame / 60;
    return pose([0.2 * Math.sin(time), 0.995, 0.2 * Math.cos(0.7 * time)], [0.002, 0.999998, 0], 0.5 * time);
  });

  const [a, b] = [new Shape({ box: [2, 1, 2] }), new Shape({ box: [1, 1, 1] })];
  const result = contact(a, b);
  const options = { start: result, margin: 0.02 };
  /** @param {Float64Array} gaps */
  const ours = (gaps) => {
    for (let frame = 0; frame < FRAMES; frame++) {
      b.set_pose(poses[frame].position, poses[frame].quaternion);
      let least = Number.POSITIVE_INFINITY;
      for (const { gap } of contact(a, b, options, result).points) least = Math.min(least, gap);
      gaps[frame] = least;
    }
  };

  // Rapier has no call for one manifold, so its world takes a step. The upper box is kinematic, which leaves the
  // solver nothing to do.
  const world = new rapier.World({ x: 0, y: 0, z: 0 });
  const body = world.createRigidBody(rapier.RigidBodyDesc.kinematicPositionBased());
  const lower = world.createCollider(rapier.ColliderDesc.cuboid(1, 0.5, 1));
  const upperBox = rapier.ColliderDesc.cuboid(0.5, 0.5, 0.5).setActiveCollisionTypes(rapier.ActiveCollisionTypes.ALL);
  const upper = world.createCollider(upperBox, body);
  /** @param {Float64Array} gaps */
  const inRapier = (gaps) => {
    let least = 0;
    /** @param {any} manifold */
    const readGaps = (manifold) => {
      for (let index = manifold.numContacts() - 1; index >= 0; index--) {
        least = Math.min(least, manifold.contactDist(index));
      }
    };
    for (let frame = 0; frame < FRAMES; frame++) {
      body.setTranslation(poses[frame].translation, true);
      body.setRotation(poses[frame].rotation, true);
      world.step();
      least = Number.POSITIVE_INFINITY;
      world.contactPair(lower, upper, readGaps);
      gaps[frame] = least;
    }
  };
  // A single contact point is less than a manifold, but is the only part of one that Rapier gives without a step.
  const loose = world.createCollider(rapier.ColliderDesc.cuboid(0.5, 0.5, 0.5).setEnabled(false));
  const reused = lower.contactCollider(loose, 10);
  /** @param {Float64Array} gaps */
  const onePointInRapier = (gaps) => {
    for (let frame = 0; frame < FRAMES; frame++) {
      loose.setTranslation(poses[frame].translation);
      loose.setRotation(poses[frame].rotation);
      gaps[frame] = lower.contactCollider(loose, 0.02, reused).distance;
    }
  };
  const peers = [
    { name: "Rapier's step", tolerance: 3e-3, loop: inRapier },
    { name: "Rapier's single point", tolerance: 3e-3, loop: onePointInRapier },
  ];
  return { title: "Manifold, a 3D box resting on a box", ours, peers };
}
