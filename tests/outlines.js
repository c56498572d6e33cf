// Seeded concave outlines, and an oracle that tries every edge against every edge.

/** A repeatable source of random numbers. Each call of the result gives one from `low` up to `high`. */
export function seeded(seed) {
  let state = seed;
  return (low, high) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return low + ((high - low) * state) / 2 ** 32;
  };
}

const fromPolar = (radius, angle) => [radius * Math.cos(angle), radius * Math.sin(angle)];
const generate = (count, each) => Array.from({ length: count }, (_, index) => each(index));

/** An outline whose vertices go round the origin, each at a random distance of at most `size`. */
export function star(random, count, size) {
  return generate(count, (index) =>
    fromPolar(size * random(0.25, 1), ((index + random(0, 0.8)) * 2 * Math.PI) / count),
  );
}

/** A band that winds more than once round an empty middle. */
export function spiral(random, count, size) {
  const sweep = random(5, 11);
  const side = (fraction) =>
    generate(count, (index) => fromPolar(size * (fraction + (0.5 * index) / count), (sweep * index) / count));
  return [...side(0.5), ...side(0.42).reverse()];
}

/** A row of columns with whole coordinates, so that shapes touch exactly. It has repeated and collinear points. */
export function skyline(random, count) {
  const roofs = generate(count, (x) => [x, Math.floor(random(1, 5))]);
  return [
    [count, 0],
    [0, 0],
    ...roofs.flatMap(([x, y]) => [
      [x, y],
      [x + 1, y],
    ]),
  ];
}

/** The points, turned about the origin and then moved. */
export const posed = (points, [x, y], angle) =>
  points.map(([u, v]) => [
    x + u * Math.cos(angle) - v * Math.sin(angle),
    y + u * Math.sin(angle) + v * Math.cos(angle),
  ]);

const edges = (points) => points.map((point, index) => [point, points[(index + 1) % points.length]]);
const signedDoubleArea = ([x, y], [u, v], [s, t]) => (u - x) * (t - y) - (v - y) * (s - x);
export const area = (points) =>
  Math.abs(edges(points).reduce((sum, edge) => sum + signedDoubleArea([0, 0], ...edge), 0)) / 2;

function distanceToEdge([x, y], [[u, v], [s, t]]) {
  const lengthSquared = (s - u) ** 2 + (t - v) ** 2;
  const along = (x - u) * (s - u) + (y - v) * (t - v);
  if (along <= 0 || along >= lengthSquared) return Math.min(Math.hypot(x - u, y - v), Math.hypot(x - s, y - t));
  return Math.abs(signedDoubleArea([u, v], [s, t], [x, y])) / Math.sqrt(lengthSquared);
}

function containsPoint(outline, point) {
  const crossesRay = ([from, to]) =>
    from[1] > point[1] !== to[1] > point[1] && signedDoubleArea(from, to, point) > 0 === to[1] > from[1];
  return edges(outline).filter(crossesRay).length % 2 === 1;
}

/** The least distance between any two edges. It is 0 if the outlines meet, or one contains the other. */
export function allEdgesDistance(a, b) {
  if (containsPoint(a, b[0]) || containsPoint(b, a[0])) return 0;
  const straddles = (edge, [from, to]) => signedDoubleArea(...edge, from) * signedDoubleArea(...edge, to) < 0;
  let least = Number.POSITIVE_INFINITY;
  for (const first of edges(a)) {
    for (const second of edges(b)) {
      if (straddles(first, second) && straddles(second, first)) return 0;
      least = Math.min(least, distanceToEdge(first[0], second), distanceToEdge(second[0], first));
    }
  }
  return least;
}
