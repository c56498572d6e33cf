// parse_shape, against oracles that know nothing of overlays or convex parts.

import assert from "node:assert/strict";
import { test } from "node:test";
import { init, parse_points, parse_shape, query, Shape } from "../dist/index.js";
import { posed, seeded, star } from "./outlines.js";

await init();

const generate = (count, each) => Array.from({ length: count }, (_, index) => each(index));
const edges = (ring) => ring.map((point, index) => [point, ring[(index + 1) % ring.length]]);
const side = ([x, y], [u, v], [s, t]) => (u - x) * (t - y) - (v - y) * (s - x);
const closed = (ring) => [...ring, ring[0]];
const square = (x, y, size) => [
  [x, y],
  [x + size, y],
  [x + size, y + size],
  [x, y + size],
];

function windingNumber(rings, point) {
  let winding = 0;
  for (const [from, to] of rings.flatMap(edges)) {
    const rises = to[1] > point[1];
    if (from[1] > point[1] !== rises && side(from, to, point) > 0 === rises) winding += rises ? 1 : -1;
  }
  return winding;
}

function distanceToEdge(point, [from, to]) {
  const [[x, y], [u, v]] = [point, to].map((end) => [end[0] - from[0], end[1] - from[1]]);
  const along = Math.max(0, Math.min(1, (x * u + y * v) / (u * u + v * v) || 0));
  return Math.hypot(x - along * u, y - along * v);
}

const distanceToRings = (rings, point) => Math.min(...rings.flatMap(edges).map((edge) => distanceToEdge(point, edge)));

/** The least distance between any two edges, or 0 if `probe` meets the area inside an odd number of `rings`. */
function allEdgesDistance(rings, probe) {
  const straddles = (edge, [from, to]) => side(...edge, from) * side(...edge, to) < 0;
  const crosses = (edge) => edges(probe).some((other) => straddles(edge, other) && straddles(other, edge));
  const holdsRing = rings.some((ring) => windingNumber([probe], ring[0]) !== 0);
  if (windingNumber(rings, probe[0]) % 2 !== 0 || holdsRing || rings.flatMap(edges).some(crosses)) return 0;
  return Math.min(
    ...probe.map((point) => distanceToRings(rings, point)),
    ...rings.flat().map((point) => distanceToRings([probe], point)),
  );
}

const path = (rings, rule) => `<path fill-rule="${rule}" d="${rings.map((ring) => `M${ring.join(" ")}Z`).join("")}"/>`;
const svg = (...paths) => `<svg>${paths.join("")}</svg>`;
const bracketed = (list, each) => `(${list.map(each).join(", ")})`;
const wktRing = (ring) => bracketed(closed(ring), (point) => point.join(" "));
const wkt = (polygons) => `MULTIPOLYGON ${bracketed(polygons, (rings) => bracketed(rings, wktRing))}`;
const geojson = (polygons) =>
  JSON.stringify({
    type: "FeatureCollection",
    features: polygons.map((rings) => ({
      type: "Feature",
      geometry: { type: "Polygon", coordinates: rings.map(closed) },
    })),
  });

/** A mainland with a lake, an island in the lake with a pond, holes that touch at points, and islands offshore. */
function archipelago(random) {
  // A counter-clockwise ring between 0.8 and 1 times `size` from its centre.
  const blob = (centre, size) =>
    posed(
      generate(12, (index) => posed([[size * random(0.8, 1), 0]], [0, 0], (index * Math.PI) / 6)[0]),
      centre,
      0,
    );
  const [coast, lake] = [blob([0, 0], 10), blob([0, 0], 4)];
  const touchesLake = [lake[0], [6, -random(0.2, 1)], [6, random(0.2, 1)]];
  const touchesCoast = [coast[6], [-6, -random(0.2, 1)], [-6, random(0.2, 1)]];
  const offshore = generate(Math.floor(random(0, 3)), (index) => [
    posed(star(random, 7, 2), [12.5, 5 * index], random(0, 6)),
  ]);
  return [[coast, lake, touchesLake, touchesCoast], [blob([0, 0], 2.5), blob([0, 0], 1.5)], ...offshore];
}

test("shapes with holes and islands come back as written from SVG, WKT and GeoJSON, at the oracle's distances", () => {
  const random = seeded(21);
  const seen = { overlapping: 0, inHole: 0, outside: 0 };
  for (let round = 0; round < 40; round++) {
    const [origin, angle] = [round % 2 ? [512345.678, 5412345.678] : [0, 0], random(0, 6)];
    const polygons = archipelago(random).map((rings) => rings.map((ring) => posed(ring, origin, angle)));
    const anyWinding = polygons.map((rings) => rings.map((ring) => (random(0, 1) < 0.5 ? ring : ring.toReversed())));
    const holesReversed = polygons.map((rings) => rings.map((ring, index) => (index ? ring.toReversed() : ring)));
    const probes = generate(15, () =>
      posed(star(random, 4, 0.3), posed([[random(0, 13), 0]], origin, random(0, 7))[0], 0),
    );
    for (const [text, written] of [
      [svg(path(anyWinding.flat(), "evenodd")), anyWinding],
      [svg(path(holesReversed.flat(), "nonzero")), holesReversed],
      [wkt(anyWinding), anyWinding],
      [geojson(anyWinding), anyWinding],
    ]) {
      const description = parse_shape(text);
      const parts = written.map(([outline, ...holes]) => (holes.length ? { outline, holes } : { outline }));
      assert.deepEqual(description, { parts }, text);
      const shape = new Shape(description);
      for (const probe of probes) {
        const expected = allEdgesDistance(polygons.flat(), probe);
        const { distance } = query(shape, new Shape({ outline: probe }));
        assert.ok(Math.abs(distance - expected) <= 1e-14 * (20 + origin[1]), `${distance} is not ${expected}: ${text}`);
        seen[expected === 0 ? "overlapping" : windingNumber([polygons[0][0]], probe[0]) ? "inHole" : "outside"]++;
      }
    }
  }
  assert.ok(Math.min(...Object.values(seen)) > 100, JSON.stringify(seen));
});

test("drawings that cross and overlap cover what their winding numbers say", () => {
  const random = seeded(22);
  // On a lattice many points and edges coincide. Once it is scaled by 0.1 or turned, they only nearly do.
  const lattice = () => Math.floor(random(0, 7));
  const styles = [
    { coordinate: () => random(0, 6), scale: 1, origin: [0, 0], angle: 0 },
    { coordinate: lattice, scale: 1, origin: [0, 0], angle: 0 },
    { coordinate: lattice, scale: 0.1, origin: [-0.3, -0.3], angle: 0 },
    { coordinate: lattice, scale: 1, origin: [0, 0], angle: 0.7 },
    { coordinate: lattice, scale: 0.1, origin: [512345.678, 5412345.678], angle: 0.3 },
  ];
  const seen = [0, 0];
  for (let round = 0; round < 500; round++) {
    const { coordinate, scale, origin, angle } = styles[round % styles.length];
    const points = (count, each) =>
      posed(
        generate(count, () => [scale * each(), scale * each()]),
        origin,
        angle,
      );
    const elements = generate(1 + (round % 3), () => ({
      rings: generate(Math.floor(random(1, 3)), () => points(Math.floor(random(5, 12)), coordinate)),
      rule: random(0, 1) < 0.5 ? "evenodd" : "nonzero",
    }));
    const text = svg(...elements.map(({ rings, rule }) => path(rings, rule)));
    const shape = new Shape(parse_shape(text));
    for (const point of points(20, () => random(0, 6))) {
      const isCovered = elements.some(({ rings, rule }) => windingNumber(rings, point) % (rule === "evenodd" ? 2 : 99));
      assert.equal(query(shape, new Shape({ hull: [point] })).intersecting, isCovered, `${point} in ${text}`);
      seen[Number(isCovered)]++;
    }
  }
  assert.ok(Math.min(...seen) > 2000, String(seen));
});

test("a bracket with a hole is as far from a triangle as its outline is", () => {
  const bracket = parse_shape('<svg><path d="M0 0 H20 V6 H6 V20 H0 Z M2 2 V4 H4 V2 Z"/></svg>');
  assert.equal(bracket.holes.length, 1);
  assert.equal(query(new Shape(bracket), new Shape(parse_shape("-3 5\n-1 4\n-1 6"))).distance, 1);
});

test("each kind of source gives its kind of description", () => {
  const unit = square(0, 0, 1);
  assert.deepEqual([unit.join("\n"), wkt([[unit]]), "POINT (1 2)", "v 1 2 3"].map(parse_shape), [
    { hull: unit },
    { outline: unit },
    { hull: [[1, 2]] },
    { hull: [[1, 2, 3]] },
  ]);
  assert.deepEqual(parse_shape(new TextEncoder().encode(`GEOMETRYCOLLECTION (${wkt([[unit]])}, POINT (5 5))`)), {
    parts: [{ outline: unit }, { hull: [[5, 5]] }],
  });
  assert.throws(() => parse_shape(4), { code: "invalid-input", message: /^parse_shape takes a string/ });
  assert.throws(() => parse_shape("d = (1, 0)"), { code: "unreadable" });
  assert.throws(() => parse_shape("0 0", { flip: true }), { code: "unknown-option" });
});

test("a file with faces gives a mesh, with a concave face cut along its inner diagonal", () => {
  const dart = "v 0 0 1\nv 2 1 1\nv 4 0 1\nv 2 4.1 1\nf 1/1 2/1 -2/1 -1/1";
  const { vertices, triangles } = parse_shape(dart).mesh;
  assert.deepEqual(vertices, parse_points(dart));
  assert.deepEqual(triangles.map((corners) => corners.toSorted().join("")).sort(), ["013", "123"]);

  const broken = dart.replace("-1/1", "5/1");
  assert.throws(() => parse_shape(broken), { code: "unreadable", message: /^line 5: there is no vertex 5/ });
  assert.deepEqual(parse_points(broken), vertices);
});

test("a scribble with too many crossings is refused as a shape, but still gives its points", () => {
  const random = seeded(23);
  const text = wkt([[generate(20_000, () => [random(0, 1), random(0, 1)])]]);
  assert.throws(() => parse_shape(text), { code: "limit", message: /cross more than 100,000 times/ });
  assert.equal(parse_points(text).length, 20_000);
});

test("a mutated file gives an error, or a description that builds", () => {
  const random = seeded(24);
  const pick = (list) => list[Math.floor(random(0, list.length))];
  const polygons = [[square(0, 0, 9), square(1, 1, 4).reverse()], [square(2, 2, 1.5)], [square(7, 7, 5)]];
  const files = [
    svg(path(polygons.flat(), "evenodd"), '<circle cx="9" r="2"/><path fill="none" stroke="red" d="M1 1 20 3 4 7"/>'),
    `SRID=4326;GEOMETRYCOLLECTION (${wkt(polygons)}, LINESTRING M (0 0 1, 20 3 2), POINT (3 3))`,
    `id,wkt\n1,"${wkt(polygons)}"`,
    geojson(polygons),
    geojson(polygons).replaceAll('"', "'"),
    "x,y\n0,0\n4,0\n2,3",
    "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 2 3",
    "OFF\n3 1 0\n0 0 0\n1 0 0\n0 1 0\n3 0 1 2",
    "solid\nfacet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 1 0 0\nvertex 0 1 0\nendloop\nendfacet\nendsolid",
    "ply\nformat ascii 1.0\nelement vertex 2\nproperty float x\nproperty float y\nproperty float z\nend_header\n0 0 0\n1 2 3\n",
  ];
  const insertions = [
    ..."0123456789-.,()[]{}\"' \né−",
    "e29",
    "e-30",
    "e-320",
    ".0000000000000001",
    "EMPTY",
    "null",
    "",
  ];
  const seen = { built: 0, refused: 0 };
  for (let round = 0; round < 6000; round++) {
    let text = pick(files);
    for (let edit = 0; edit <= round % 3; edit++) {
      const place = Math.floor(random(0, text.length));
      text = text.slice(0, place) + pick(insertions) + text.slice(place + pick([0, 0, 1, 1, 6]));
    }
    let description;
    try {
      description = parse_shape(text);
    } catch (error) {
      assert.ok(["unreadable", "limit", "unsupported"].includes(error.code), `${error.code}, ${error}: ${text}`);
      seen.refused++;
      continue;
    }
    assert.doesNotThrow(() => new Shape(description).free(), text);
    seen.built++;
  }
  assert.ok(Math.min(seen.built, seen.refused) > 500, JSON.stringify(seen));
});
