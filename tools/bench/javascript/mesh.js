// The time to build a terrain from JavaScript, beside Rapier's. The argument is its number of cells a side.

import { init, Shape } from "../../../dist/index.js";
import { importPeer } from "./race.js";

const { default: rapier } = await importPeer("@dimforge/rapier3d-compat");
await Promise.all([init(), rapier.init()]);

/**
 * Hills on a grid of `side` by `side` cells, each of two triangles.
 * @param {number} side
 */
function terrain(side) {
  const row = side + 1;
  const vertices = Array.from({ length: row * row }, (_, index) => {
    const [x, z] = [Math.floor(index / row), index % row].map((place) => (20 * place) / side);
    return [x, Math.sin(0.5 * x) * Math.cos(0.4 * z), z];
  });
  const corners = Array.from({ length: side * side }, (_, cell) => cell + Math.floor(cell / side));
  const triangles = corners.flatMap((corner) => [
    [corner, corner + 1, corner + row + 1],
    [corner, corner + row + 1, corner + row],
  ]);
  return { vertices, triangles };
}

/**
 * The time of the first run, in which the engine is still cold, as it is for a page that loads one mesh.
 * @param {() => unknown} job
 */
function milliseconds(job) {
  const start = performance.now();
  job();
  return performance.now() - start;
}

const mesh = terrain(Number(process.argv[2]));
const ours = milliseconds(() => new Shape({ mesh }));
const world = new rapier.World({ x: 0, y: 0, z: 0 });
const [coordinates, indices] = [new Float32Array(mesh.vertices.flat()), new Uint32Array(mesh.triangles.flat())];
const peer = milliseconds(() => world.createCollider(rapier.ColliderDesc.trimesh(coordinates, indices)));
const times = `Convex Lab ${ours.toFixed(0)} ms, Rapier ${peer.toFixed(0)} ms (${(peer / ours).toFixed(2)})`;
console.log(`Building ${mesh.triangles.length} triangles: ${times}`);
