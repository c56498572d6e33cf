// Meshes, rays and contact with parts, through the JavaScript API. The crate's tests hold the geometry to its oracles.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { contact, init, query, ray_cast, Shape, time_of_impact } from "../dist/index.js";

await init();

/** Ground from -half to half along x and z, in `cells` by `cells` squares, at the heights that `height` gives. */
function terrain(cells, half, height) {
  const [vertices, triangles] = [[], []];
  for (let row = 0; row <= cells; row++) {
    for (let column = 0; column <= cells; column++) {
      vertices.push([half * ((2 * row) / cells - 1), height(row, column), half * ((2 * column) / cells - 1)]);
      const [here, next] = [row * (cells + 1) + column, (row + 1) * (cells + 1) + column];
      if (row < cells && column < cells) triangles.push([here, here + 1, next + 1], [here, next + 1, next]);
    }
  }
  return { vertices, triangles };
}

const TETRAHEDRON = {
  vertices: [
    [0, 0, 0],
    [4, 0, 0],
    [0, 4, 0],
    [0, 0, 4],
  ],
  triangles: [
    [0, 1, 2],
    [0, 1, 3],
    [0, 2, 3],
    [1, 2, 3],
  ],
};

test("a mesh goes on either side of every query, and a closed one is solid", () => {
  const [solid, ball] = [new Shape({ mesh: TETRAHEDRON }), new Shape({ sphere: 0.25 })];
  solid.set_pose([10, 0, 0]);
  ball.set_pose([11, 1, -2]);
  assert.deepEqual([query(solid, ball).distance, query(ball, solid).parts], [1.75, [0, 0]]);
  assert.equal(time_of_impact(ball, solid, { velocity_a: [0, 0, 7] }).time, 0.25);
  ball.set_pose([11, 0.5, 1]);
  assert.equal(query(ball, solid).intersecting, true);
  const [{ normal, gap, parts }, ...others] = contact(solid, ball).points;
  assert.deepEqual([normal, Math.round(gap * 1e9), parts, others], [[0, -1, 0], -0.75e9, [1, 0], []]);
  assert.deepEqual(solid.bounds, { min: [10, 0, 0], max: [14, 4, 4] });
  assert.deepEqual(solid.parts[3], TETRAHEDRON.vertices.slice(1));
  assert.equal(query(new Shape({ mesh: TETRAHEDRON, radius: 0.5 }), new Shape({ hull: [[1, 1, -2]] })).distance, 1.5);
});

test("a bad mesh is refused by name", () => {
  const { vertices } = TETRAHEDRON;
  const withIndex = (index) => ({ mesh: { vertices, triangles: [TETRAHEDRON.triangles[0], [0, index, 2]] } });
  for (const [description, code, message] of [
    [withIndex(4), "invalid-input", /triangle 1 has the index 4, which is out of range: there are 4 vertices/],
    [withIndex(-1), "invalid-input", /triangle 1 has the index -1/],
    [withIndex(2 ** 32), "invalid-input", /index 4294967296/],
    [withIndex(1.5), "invalid-input", /not a whole number/],
    [{ mesh: { vertices, triangles: [0, 1, 2] } }, "invalid-input", /triangle 0 must be 3 indices/],
    [{ mesh: { vertices, triangles: [[0, 1, 2, 3]] } }, "invalid-input", /triangle 0 must be 3 indices/],
    [{ mesh: { vertices, triangles: [] } }, "invalid-input", /no triangles/],
    [{ mesh: { vertices, faces: [] } }, "unknown-option", /faces/],
    [{ mesh: null }, "invalid-input", /an array of vertices/],
    [{ mesh: { vertices: new Float32Array(9), triangles: [[0, 1, 2]] } }, "invalid-input", /flat typed array/],
    [{ mesh: { vertices: [[0, 0]], triangles: [[0, 0, 0]] } }, "dimension-mismatch", /vertex 0/],
    [{ mesh: { vertices: [[0, 0, Number.NaN]], triangles: [[0, 0, 0]] } }, "invalid-input", /vertex 0/],
    [{ mesh: { vertices, triangles: new Array(1_000_001) } }, "limit", /1,000,000 triangles/],
    [{ parts: [{ mesh: TETRAHEDRON }] }, "unsupported", /in part 0/],
  ]) {
    assert.throws(() => new Shape(description), { code, message });
  }
});

test("ray_cast takes every kind of shape", () => {
  const corner = [0, 0, 4, 0, 4, 1, 1, 1, 1, 4, 0, 4].flatMap((x, at, all) => (at % 2 ? [] : [[x, all[at + 1]]]));
  for (const [description, origin, distance] of [
    [{ box: [2, 2] }, [5, 0], 4],
    [{ circle: 2 }, [5, 0], 3],
    [{ ellipse: [3, 1] }, [5, 0], 2],
    [{ support: (direction) => direction }, [5, 0], 4],
    [{ outline: corner }, [5, 2], 4],
    [{ parts: [{ circle: 1 }, { box: [3, 1] }] }, [5, 0], 3.5],
    [{ cylinder: [1, 2] }, [5, 0, 0], 4],
    [{ support: (direction) => direction, dimension: 3, radius: 1 }, [5, 0, 0], 3],
    [{ parts: [{ sphere: 1 }, { box: [3, 1, 1] }] }, [5, 0, 0], 3.5],
  ]) {
    const [shape, along] = [new Shape(description), (x) => origin.map((_, axis) => (axis === 0 ? x : 0))];
    const hit = ray_cast(shape, origin, along(-10));
    assert.ok(Math.abs(hit.distance - distance) < 1e-9 && hit.normal[0] > 1 - 1e-9, JSON.stringify(description));
    assert.equal(ray_cast(shape, origin, along(-10), { max_distance: distance - 0.01 }), null);
    assert.equal(ray_cast(shape, origin, along(1)), null);
  }
  const solid = new Shape({ mesh: TETRAHEDRON });
  const hit = { distance: 3, point: [1, 0, 1], normal: [0, -1, 0], part: 1 };
  assert.deepEqual(ray_cast(solid, [1, -3, 1], [0, 0.5, 0]), hit);
  assert.equal(ray_cast(solid, [1, 1, 1], [0, 1, 0], { max_distance: 0.1 }).distance, 0);
});

test("a bad ray is refused by name", () => {
  const box = new Shape({ box: [2, 2] });
  const broken = new Shape({ support: ([x, y]) => (x && y ? [Number.NaN, 0] : [x, y]) });
  for (const [cast, code, message] of [
    [() => ray_cast(box, [5, 0], [0, 0]), "invalid-input", /direction/],
    [() => ray_cast(box, [5, Number.NaN], [1, 0]), "invalid-input", /origin/],
    [() => ray_cast(box, [5, 0, 0], [1, 0, 0]), "dimension-mismatch", /origin/],
    [() => ray_cast(box, [5, 0], [1, 0], { max_distance: -1 }), "invalid-input", /max_distance/],
    [() => ray_cast(box, [5, 0], [1, 0], { maxDistance: 1 }), "unknown-option", /maxDistance/],
    [() => ray_cast(broken, [5, 3], [-2, -1]), "invalid-input", /support function/],
  ]) {
    assert.throws(cast, { code, message });
  }
});

test("every contact point has its own normal, and its parts if a shape has any", () => {
  const room = new Shape({ parts: [{ box: [20, 2] }, { box: [2, 20] }] });
  const [ball, floor] = [new Shape({ circle: 0.5 }), new Shape({ box: [20, 2] })];
  ball.set_pose([1.375, 1.25]);
  const inCorner = contact(room, ball);
  const summary = ({ points }) => points.map(({ normal, gap, parts }) => JSON.stringify([normal, gap, parts]));
  assert.deepEqual(summary(inCorner), ["[[0,1],-0.25,[0,0]]", "[[1,0],-0.125,[1,0]]"]);
  assert.deepEqual(contact(room, ball, { start: JSON.parse(JSON.stringify(inCorner)) }).points, inCorner.points);
  assert.deepEqual(contact(floor, ball, {}, inCorner), contact(floor, ball));
  assert.deepEqual(summary(inCorner), ["[[0,1],-0.25,null]"]);
});

/** The functions that docs/api.md gives for walking, taken from that page itself. */
function documentedMoves() {
  const page = readFileSync(new URL("../docs/api.md", import.meta.url), "utf8");
  const [, code] = page.match(/### Walk a body[^`]*(?:`[^`]+`[^`]*)*?```js\n([^`]*)```/);
  return new Function("contact", "time_of_impact", `${code}; return { pushOut, slide };`)(contact, time_of_impact);
}

test("the documented moves keep a body's rotation", () => {
  const { pushOut, slide } = documentedMoves();
  const [ground, body] = [new Shape({ mesh: terrain(4, 5, () => 0) }), new Shape({ box: [1, 4, 1] })];
  const lying = [0, 0, 1, 1];
  body.set_pose([0, 0.4, 0], lying);
  pushOut(ground, body);
  slide(ground, body, [1, -1, 0]);
  assert.deepEqual(body.rotation, lying);
  assert.ok(Math.hypot(body.position[0] - 1, body.position[1] - 0.501) < 1e-9);
});

test("a capsule that is dropped into rough ground walks over it for 10,000 frames", () => {
  const { pushOut, slide } = documentedMoves();
  const bump = (row, column) => 0.25 * Math.sin(1e4 * Math.sin(row * 12.9898 + column * 78.233));
  const ground = new Shape({ mesh: terrain(100, 50, (row, column) => 2 * Math.sin(row / 7) + bump(row, column)) });
  const ends = [-0.5, 0.5].map((y) => [0, y, 0]);
  const body = new Shape({ capsule: ends, radius: 0.3 });
  const groundUnder = ([x, , z]) => ray_cast(ground, [x, 10, z], [0, -1, 0]).point[1];
  body.set_pose([20, groundUnder([20, 0, 0]) + 0.3, 0]);
  pushOut(ground, body);
  let checkpoint = body.position;
  for (let frame = 1; frame <= 10_000; frame++) {
    const [x, , z] = body.position;
    const [radius, inward] = [Math.hypot(x, z), (Math.hypot(x, z) - 25 - 10 * Math.sin(frame / 700)) / 10];
    slide(ground, body, [(0.08 * (-z - inward * x)) / radius, -0.05, (0.08 * (x - inward * z)) / radius]);
    assert.equal(query(ground, body).intersecting, false, `frame ${frame}`);
    const height = body.position[1] - groundUnder(body.position);
    assert.ok(height > 0.8 && height < 1.5, `frame ${frame}: the capsule is ${height} above the ground`);
    if (frame % 50 > 0) continue;
    const walked = Math.hypot(...body.position.map((value, axis) => value - checkpoint[axis]));
    assert.ok(walked > 1, `frame ${frame}: the capsule has stuck`);
    // Now and then it is dropped in again, to a little less than half its height.
    body.set_pose(body.position.with(1, groundUnder(body.position) + 0.8 - (frame % 650) / 1000));
    pushOut(ground, body);
    checkpoint = body.position;
  }
});
