// Seeded concave outlines, and an oracle that tries every edge against every edge.

export function seeded(seed) {
  let state = seed;
  return (low, high) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return low + ((high - low) * state) / 2 ** 32;
  };
}

const polar = (radius, angle) => [radius * Math.cos(angle), radius * Math.sin(angle)];
const times = (count, each) => Array.from({ length: count }, (_, index) => each(index));

export function star(random, count, size) {
  return times(count, (index) => polar(size * random(0.25, 1), ((index + random(0, 0.8)) * 2 * Math.PI) / count));
}

/** A band that winds more than once round an empty middle. */
export function spiral(random, count, size) {
  const sweep = random(5, 11);
  const side = (share) =>
    times(count, (index) => polar(size * (share + (0.5 * index) / count), (sweep * index) / count));
  return [...side(0.5), ...side(0.42).reverse()];
}

/** Whole coordinates, so that shapes touch exactly. It has repeated and collinear points. */
export function skyline(random, count) {
  const roofs = times(count, (x) => [x, Math.floor(random(1, 5))]);
  return [
    [count, 0],
    [0, 0],
    ...roofs.flatMap(([x, y]) => [
      [x, y],
      [x + 1, y],
    ]),
  ];
}

export const posed = (points, [x, y], angle) =>
  points.map(([u, v]) => [
    x + u * Math.cos(angle) - v * Math.sin(angle),
    y + u * Math.sin(angle) + v * Math.cos(angle),
  ]);

const edges = (points) => points.map((point, index) => [point, points[(index + 1) % points.length]]);
const turn = ([x, y], [u, v], [s, t]) => (u - x) * (t - y) - (v - y) * (s - x);
export const area = (points) => Math.abs(edges(points).reduce((sum, edge) => sum + turn([0, 0], ...edge), 0)) / 2;

function toEdge([x, y], [[u, v], [s, t]]) {
  const square = (s - u) ** 2 + (t - v) ** 2;
  const along = (x - u) * (s - u) + (y - v) * (t - v);
  if (along <= 0 || along >= square) return Math.min(Math.hypot(x - u, y - v), Math.hypot(x - s, y - t));
  return Math.abs(turn([u, v], [s, t], [x, y])) / Math.sqrt(square);
}

function holds(outline, point) {
  const passes = ([from, to]) =>
    from[1] > point[1] !== to[1] > point[1] && turn(from, to, point) > 0 === to[1] > from[1];
  return edges(outline).filter(passes).length % 2 === 1;
}

/** 0 if the outlines meet, or one holds the other. */
export function allEdgesDistance(a, b) {
  if (holds(a, b[0]) || holds(b, a[0])) return 0;
  const straddles = (edge, [from, to]) => turn(...edge, from) * turn(...edge, to) < 0;
  let least = Number.POSITIVE_INFINITY;
  for (const first of edges(a)) {
    for (const second of edges(b)) {
      if (straddles(first, second) && straddles(second, first)) return 0;
      least = Math.min(least, toEdge(first[0], second), toEdge(second[0], first));
    }
  }
  return least;
}
