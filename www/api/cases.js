// Seeded pairs of polygons for `check`. Each kind is there to expose mistakes that the others let through.

import { dot, heightAbove, isNearTouching, solvePair } from "./marking.js";
import { Shape } from "./shape.js";

/** @typedef {number[][]} Polygon */
/** @typedef {(low: number, high: number) => number} RandomInteger Gives a random whole number from low to high. */

const AXES = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/**
 * Returns a function that gives seeded random whole numbers in a range, by Lehmer's generator.
 * @param {number} seed
 * @returns {RandomInteger}
 */
export function seededIntegers(seed) {
  let state = (seed % 2147483646) + 1;
  return (low, high) => {
    for (const _ of [1, 2, 3]) state = (state * 48271) % 2147483647;
    return low + (state % (high - low + 1));
  };
}

/** @type {(random: RandomInteger, low: number, high: number) => number} */
const randomReal = (random, low, high) => low + ((high - low) * random(0, 1e6)) / 1e6;
/** @type {<Item>(random: RandomInteger, items: Item[]) => Item} */
const randomItem = (random, items) => items[random(0, items.length - 1)];
/** @param {RandomInteger} random */
const randomAngle = (random) => randomReal(random, 0, 2 * Math.PI);
/** @param {number} angle */
const directionAt = (angle) => [Math.cos(angle), Math.sin(angle)];

/** The hull's corners, counter-clockwise. @param {Polygon} points */
export function hull(points) {
  const shape = new Shape({ hull: points });
  const [first, ...rest] = shape.vertices.map((point) => point.map((value) => value + 0));
  shape.free();
  const [p, q] = rest.map(([x, y]) => [x - first[0], y - first[1]]);
  return [first, ...(q && p[0] * q[1] < p[1] * q[0] ? rest.reverse() : rest)];
}

/** Scales a polygon about the origin, and then shifts it. @type {(points: Polygon, x: number, y: number, scale?: number) => Polygon} */
export const moved = (points, x, y, scale = 1) => points.map(([p, q]) => [p * scale + x, q * scale + y]);

/** @type {(points: Polygon, decimals: number) => Polygon} */
export const rounded = (points, decimals) =>
  points.map((point) => point.map((value) => Number(value.toFixed(decimals))));

/** Turns a polygon about the origin, and scales it by the length of `[cos, sin]`. @type {(points: Polygon, turn: number[]) => Polygon} */
const turned = (points, [cos, sin]) => points.map(([x, y]) => [x * cos - y * sin, x * sin + y * cos]);

/** The same polygon, numbered from another vertex. @type {(points: Polygon, first: number) => Polygon} */
const startingAt = (points, first) => points.map((_, index) => points[(first + index) % points.length]);

/**
 * The same polygon, numbered from a random vertex.
 * @type {(random: RandomInteger, points: Polygon) => Polygon}
 */
const renumbered = (random, points) => startingAt(points, random(0, points.length - 1));

/** The index of the vertex that is farthest along a direction. @type {(points: Polygon, direction: number[]) => number} */
const farthest = (points, direction) =>
  points.reduce((best, point, index) => (dot(point, direction) > dot(points[best], direction) ? index : best), 0);

/** A polygon with small whole coordinates, which make ties common. @param {RandomInteger} random @returns {Polygon} */
function gridPolygon(random) {
  const corners = hull(Array.from({ length: random(3, 9) }, () => [random(-4, 4), random(-4, 4)]));
  return corners.length > 2 ? renumbered(random, corners) : gridPolygon(random);
}

/**
 * A rectangle with its lower left corner at the origin, numbered from a random vertex.
 * @type {(random: RandomInteger, width: number, height: number) => Polygon}
 */
const box = (random, width, height) =>
  renumbered(random, [
    [0, 0],
    [width, 0],
    [width, height],
    [0, height],
  ]);

/**
 * A polygon whose vertices are spread unevenly round an ellipse about the origin.
 * @param {RandomInteger} random
 * @param {{ count?: number, aspect?: number, angle?: number }} [form] `aspect` is the ellipse's width over its length.
 */
function oval(random, { count = random(3, 7), aspect = randomReal(random, 0.4, 1), angle = randomAngle(random) } = {}) {
  const [radius, phase] = [randomReal(random, 2, 5), randomAngle(random)];
  const points = Array.from({ length: count }, (_, index) => {
    const [x, y] = directionAt(phase + (2 * Math.PI * (index + randomReal(random, 0, 0.6))) / count);
    return [radius * x, radius * aspect * y];
  });
  return turned(points, directionAt(angle));
}

/**
 * Moves B so that its nearest vertex is `gap` along `direction` from `point`.
 * @type {(b: Polygon, point: number[], direction: number[], gap: number) => Polygon}
 */
function placedBeyond(b, point, direction, gap) {
  const nearest = b[farthest(b, [-direction[0], -direction[1]])];
  return moved(b, point[0] + gap * direction[0] - nearest[0], point[1] + gap * direction[1] - nearest[1]);
}

/**
 * Returns A and B, with B moved so that a vertex of it is `gap` in front of one of A's edges, or behind the edge if
 * `gap` is negative. B is renumbered, so that this vertex is often its first or last.
 * @param {RandomInteger} random
 * @param {number} gap
 * @param {Polygon} a
 * @param {Polygon} b
 * @param {number} edge Often the first or the last, because those are what a faulty loop leaves out.
 */
function cornerAtEdge(random, gap, a = oval(random), b = oval(random), edge = randomItem(random, [0, -1, -1, 1])) {
  const [[x, y], end] = [a[(edge + a.length) % a.length], a[(edge + 1) % a.length]];
  const [alongX, alongY, share] = [end[0] - x, end[1] - y, randomReal(random, 0.1, 0.9)];
  const normal = [alongY, -alongX].map((value) => value / Math.hypot(alongX, alongY));
  const placed = placedBeyond(b, [x + share * alongX, y + share * alongY], normal, gap);
  const corner = farthest(placed, [-normal[0], -normal[1]]);
  return [a, startingAt(placed, corner + randomItem(random, [0, 1, random(0, b.length - 1)]))];
}

/**
 * Returns A and B, with B placed on a random side so that the closest points are two vertices, `gap` apart.
 * @type {(random: RandomInteger, gap: number, a: Polygon, b: Polygon) => Polygon[]}
 */
function cornerAtCorner(random, gap, a, b) {
  const direction = directionAt(randomAngle(random));
  return [a, placedBeyond(b, a[farthest(a, direction)], direction, gap)];
}

/**
 * Two nearly round polygons that all but touch, far from A's first vertex. A search closes in on such a place slowly.
 * @type {(random: RandomInteger, gap: number, fewest: number, most: number) => Polygon[]}
 */
function roundPair(random, gap, fewest, most) {
  const [a, b] = [0, 1].map(() => oval(random, { count: random(fewest, most) }));
  const [, placed] = cornerAtEdge(random, gap, a, b, random(a.length >> 1, a.length - 1));
  return [a, renumbered(random, placed)];
}

/**
 * Two polygons with whole coordinates that share a corner, or that meet on a level or upright edge. On a slanted edge,
 * rounding could hide the contact from a right program.
 * @param {RandomInteger} random
 */
function touching(random) {
  if (random(0, 2) === 0) return cornerAtCorner(random, 0, gridPolygon(random), gridPolygon(random));
  const [width, height] = [random(1, 6), random(2, 6)];
  const b = random(0, 2) ? gridPolygon(random) : box(random, random(1, 6), random(1, 6));
  const axis = randomItem(random, AXES);
  const pair = [box(random, width, height), placedBeyond(b, [width, random(0, height)], [1, 0], 0)];
  return pair.map((points) => turned(points, axis));
}

/**
 * How many of `points` lie strictly inside the convex `polygon`.
 * @type {(points: Polygon, polygon: Polygon) => number}
 */
const countInside = (points, polygon) => points.filter((point) => heightAbove(polygon, point) < 0).length;

/** Two polygons that overlap, though neither has a vertex in the other. @param {RandomInteger} random @returns {Polygon[]} */
function crossing(random) {
  const first = randomAngle(random);
  const [a, b] = [first, first + randomReal(random, 0.6, 2.5)].map((angle) =>
    oval(random, { count: random(4, 6), aspect: randomReal(random, 0.1, 0.5), angle }),
  );
  const shifted = moved(b, randomReal(random, -0.1, 0.1), randomReal(random, -0.1, 0.1));
  return countInside(a, shifted) + countInside(shifted, a) === 0 ? [a, shifted] : crossing(random);
}

/** A polygon, and a larger one round it. @param {RandomInteger} random @returns {Polygon[]} */
function nested(random) {
  const outer = oval(random, { count: random(3, 12) });
  const [x, y] = [randomReal(random, -3, 3), randomReal(random, -3, 3)];
  const inner = moved(oval(random), x, y, randomReal(random, 0.05, 0.4));
  return countInside(inner, outer) === inner.length ? [inner, outer] : nested(random);
}

/**
 * The kinds of pair. `sign` is 1 and −1 in turn, so that a kind which can either miss or hit does both equally often.
 * @type {Record<string, (random: RandomInteger, sign: number) => Polygon[]>}
 */
const KINDS = {
  ordinary(random, sign) {
    const reach = sign > 0 ? 12 : 4;
    return [gridPolygon(random), moved(gridPolygon(random), random(-reach, reach), random(-reach, reach))];
  },
  "near miss": (random) => cornerAtEdge(random, 10 ** randomReal(random, -3, -1)),
  "near hit"(random, sign) {
    if (sign > 0) return roundPair(random, -(10 ** randomReal(random, -5.5, -4.5)), 14, 24);
    return cornerAtEdge(random, -(10 ** randomReal(random, -5, -1)));
  },
  "corner to corner": (random) => cornerAtCorner(random, 10 ** randomReal(random, -2.5, 0), oval(random), oval(random)),
  touching,
  crossing,
  "A inside B": nested,
  "B inside A": (random) => nested(random).reverse(),
  identical: (random, sign) => Array(2).fill(sign > 0 ? gridPolygon(random) : oval(random)),
  parallel(random, sign) {
    const [width, height, slant] = [random(2, 6), random(2, 6), [random(1, 2), random(-2, 2)]];
    const b = moved(box(random, random(2, 6), random(2, 6)), random(-1, width - 1), height + sign);
    return [box(random, width, height), b].map((points) => turned(points, slant));
  },
  // The two ends of an edge are almost equally near, so a loose test for progress stops at the wrong one.
  "nearly parallel"(random, sign) {
    const tilt = directionAt(randomItem(random, [-1, 1]) * 10 ** randomReal(random, -4.5, -3.3));
    const [width, slant] = [random(2, 6), directionAt(randomAngle(random))];
    const b = turned(box(random, random(2, 6), random(2, 6)), tilt);
    const lifted = moved(b, randomReal(random, -1, width - 1), 3 + sign * randomReal(random, 0.05, 0.5));
    return [box(random, width, 3), lifted].map((points) => turned(points, slant));
  },
  // Corners of the two lie on one level or upright line, which puts the origin in line with an edge of GJK's simplex.
  "lined up"(random, sign) {
    const [a, axis] = [gridPolygon(random), randomItem(random, AXES)];
    if (sign > 0) return [a, placedBeyond(gridPolygon(random), a[farthest(a, axis)], axis, random(1, 2))];
    return [a, moved(a, axis[0], axis[1])];
  },
  "tiny gap": (random) =>
    cornerAtEdge(random, randomReal(random, 2e-6, 7e-6)).map((points) => moved(points, 0, 0, 0.1)),
  slivers(random, sign) {
    const first = randomAngle(random);
    const [a, b] = [first, first + randomItem(random, [0.01, 0.1, 1])].map((angle) =>
      oval(random, { count: random(3, 5), aspect: 10 ** randomReal(random, -3, -1.5), angle }),
    );
    return cornerAtEdge(random, sign * 10 ** randomReal(random, -3.5, -1), a, b);
  },
  "many vertices": (random, sign) => roundPair(random, sign * 10 ** randomReal(random, -5.5, -4), 20, 32),
  "long run": (random, sign) => roundPair(random, sign * 10 ** randomReal(random, -5.5, -4.5), 40, 72),
  "small or large"(random, sign) {
    const scale = randomItem(random, [1e-4, 1e-3, 1e4, 1e5]);
    return cornerAtEdge(random, sign * 10 ** randomReal(random, -2, 0.5)).map((points) => moved(points, 0, 0, scale));
  },
  "far from the origin"(random, sign) {
    const [x, y] = [0, 1].map(() => randomItem(random, [-1, 1]) * random(4e6, 9e6));
    return cornerAtEdge(random, sign * randomReal(random, 0.03, 0.2)).map((points) => moved(points, x, y));
  },
  // From v0, the edge that leads closer faces away from the other shape.
  "far-side trap"(random) {
    const [width, rise] = [random(8, 14), random(1, 3)];
    const slab = [
      [0, 0],
      [width, 0],
      [width, rise],
      [-random(0, 2), rise + 1],
    ];
    return [slab, moved(gridPolygon(random), random(4, 7), random(10, 13))];
  },
};

export const KIND_NAMES = Object.keys(KINDS);

/**
 * The pairs for a seed, each with its kind and its right answer. They take the kinds in turn.
 * @param {number} count
 * @param {number} seed
 */
export function* seededPairs(count, seed) {
  const random = seededIntegers(seed);
  for (let index = 0; index < count; ) {
    const place = index % KIND_NAMES.length;
    const [kind, turn] = [KIND_NAMES[place], place + Math.floor(index / KIND_NAMES.length)];
    // Rounding keeps the pairs the same in engines whose sines differ in the last digit.
    const pair = KINDS[kind](random, turn % 2 ? -1 : 1).map((points) => hull(rounded(points, 10)));
    // A and B change places half of the time, except in the two kinds that are each other's reverse.
    if (turn % 4 > 1 && !kind.includes("inside")) pair.reverse();
    const solution = solvePair(pair);
    if (kind !== "touching" && isNearTouching(solution)) continue;
    index++;
    yield { kind, solution };
  }
}
