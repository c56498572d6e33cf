// Blends one list of marks into another, so that a step moves and does not jump. It knows nothing of any algorithm: a
// mark slides to the nearest new mark of its role and tone, and a mark with no such partner fades.

import { ARROW, DOT, LABEL, PANE, POLYGON } from "./marks.js";

/** @typedef {import("./marks.js").Marks} Marks */
/**
 * @typedef {object} Mark
 * @property {number} kind
 * @property {number} role
 * @property {number} tone
 * @property {number} pane The number of the pane that it is in.
 * @property {number[][]} points
 * @property {string} text
 * @property {number} opacity
 */

/** A picture with more numbers than this takes most of a frame to paint, and is not blended. */
const MAX_NUMBERS = 30_000;
/** When more marks of one role change than this, the eye cannot follow them, and they fade. */
const MAX_SLIDING = 32;
/** Matching up the corners of two outlines takes quadratic time, so longer outlines keep their order, or fade. */
const MAX_CORNERS = 24;

/**
 * Unpacks the scene's flat numbers and texts into one object for each mark.
 * @param {Marks} marks
 */
function decode([numbers, texts, opacities]) {
  /** @type {Mark[]} */
  const list = [];
  for (let offset = 0, pane = 0, label = 0; offset < numbers.length; offset += 4 + 2 * numbers[offset + 3]) {
    const [kind, role, tone, length] = numbers.subarray(offset, offset + 4);
    const points = Array.from({ length }, (_, index) => [0, 1].map((axis) => numbers[offset + 4 + 2 * index + axis]));
    if (kind === PANE) pane++;
    const text = kind === LABEL ? texts[label++] : "";
    list.push({ kind, role, tone, pane, points, text, opacity: opacities?.get(offset) ?? 1 });
  }
  return list;
}

/**
 * Packs a list of marks into the flat numbers, texts and opacities that `paint` reads.
 * @param {Mark[]} list
 * @returns {Marks}
 */
function encode(list) {
  /** @type {[number[], string[], Map<number, number>]} */
  const [numbers, texts, opacities] = [[], [], new Map()];
  for (const { kind, role, tone, points, text, opacity } of list) {
    if (opacity < 1) opacities.set(numbers.length, opacity);
    if (kind === LABEL) texts.push(text);
    numbers.push(kind, role, tone, points.length, ...points.flat());
  }
  return [Float32Array.from(numbers), texts, opacities];
}

/** @type {(a: number[], b: number[]) => number} */
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/**
 * The index of the least of some numbers.
 * @param {number[]} values
 */
const indexOfLeast = (values) => values.indexOf(Math.min(...values));

/**
 * Repeats some of `points` until there are as many as `others`. Each extra corner then grows out of, or shrinks into,
 * the corner that is nearest to it.
 * @param {number[][]} points
 * @param {number[][]} others
 */
function padded(points, others) {
  const homes = others.map((other) => {
    const distances = points.map((point) => distance(point, other));
    return { index: indexOfLeast(distances), gap: Math.min(...distances) };
  });
  const extras = homes.sort((a, b) => b.gap - a.gap).slice(0, Math.max(0, others.length - points.length));
  return points.flatMap((point, index) => [point, ...extras.filter((home) => home.index === index).map(() => point)]);
}

/**
 * The way from one mark to another in which the points travel least: where each point starts and ends, and the total
 * length. Returns `undefined` if the marks cannot be matched up.
 * @param {Mark} from
 * @param {Mark} to
 */
function route(from, to) {
  const isLong = Math.max(from.points.length, to.points.length) > MAX_CORNERS;
  if (isLong && from.points.length !== to.points.length) return undefined;
  const [starts, ends] = isLong
    ? [from.points, to.points]
    : [padded(from.points, to.points), padded(to.points, from.points)];
  // A vertex that becomes an edge is drawn as a line all the way, and so is an edge that becomes a vertex.
  const { kind } = from.points.length > to.points.length || to.kind === DOT ? from : to;
  let orders = isLong || kind === ARROW ? [starts] : [starts, [...starts].reverse()];
  if (!isLong && kind === POLYGON) {
    orders = orders.flatMap((order) => order.map((_, first) => [...order.slice(first), ...order.slice(0, first)]));
  }
  const lengths = orders.map((order) => order.reduce((sum, start, index) => sum + distance(start, ends[index]), 0));
  return { from, to, kind, starts: orders[indexOfLeast(lengths)], ends, length: Math.min(...lengths) };
}

/**
 * Sorts marks into lists by a key.
 * @param {Iterable<Mark>} marks
 * @param {(mark: Mark) => string} keyOf
 */
function groupBy(marks, keyOf) {
  /** @type {Map<string, Mark[]>} */
  const groups = new Map();
  for (const mark of marks) {
    const key = keyOf(mark);
    groups.get(key)?.push(mark) ?? groups.set(key, [mark]);
  }
  return groups;
}

/**
 * Marks can become each other only if they have this in common.
 * @param {Mark} mark
 */
const familyOf = ({ kind, pane, role, tone, text }) => [pane, kind === PANE, role, tone, text].join();

/**
 * Maps each new mark that has an old partner to the route between them. Marks that have not moved are paired first, and
 * then the nearest pairs.
 * @param {Mark[]} oldMarks
 * @param {Mark[]} newMarks
 */
function pairUp(oldMarks, newMarks) {
  /** @type {Map<Mark, NonNullable<ReturnType<typeof route>>>} */
  const routes = new Map();
  const unpaired = new Set(oldMarks);
  /** @param {Mark} mark */
  const identityOf = (mark) => `${familyOf(mark)} ${mark.points}`;
  const twins = groupBy(oldMarks, identityOf);
  for (const to of newMarks) {
    const from = twins.get(identityOf(to))?.shift();
    if (!from) continue;
    unpaired.delete(from);
    routes.set(to, { from, to, kind: to.kind, starts: to.points, ends: to.points, length: 0 });
  }

  const leaving = groupBy(unpaired, familyOf);
  const changed = newMarks.filter((mark) => !routes.has(mark));
  for (const [family, targets] of groupBy(changed, familyOf)) {
    const sources = leaving.get(family) ?? [];
    if (Math.max(sources.length, targets.length) > MAX_SLIDING) continue;
    const candidates = sources.flatMap((from) => targets.flatMap((to) => route(from, to) ?? []));
    for (const each of candidates.sort((a, b) => a.length - b.length)) {
      if (!routes.has(each.to) && unpaired.delete(each.from)) routes.set(each.to, each);
    }
  }
  return routes;
}

/**
 * Returns a function that gives the marks at any fraction of the way from one list to another.
 * @param {Marks} from
 * @param {Marks} to
 * @returns {(fraction: number) => Marks}
 */
export function tween(from, to) {
  if (Math.max(from[0].length, to[0].length) > MAX_NUMBERS) return () => to;
  const [oldMarks, newMarks] = [decode(from), decode(to)];
  const routes = pairUp(oldMarks, newMarks);

  /** @type {Map<Mark | undefined, number>} The place in the painting order of each old mark that stays. */
  const layers = new Map(newMarks.map((mark, layer) => [routes.get(mark)?.from, layer]));
  const tracks = newMarks.map((mark, layer) => {
    const { from, kind = mark.kind, starts = mark.points, ends = mark.points } = routes.get(mark) ?? {};
    return { mark: { ...mark, kind }, layer, starts, ends, opacities: [from?.opacity ?? 0, 1] };
  });
  // A mark that fades out stays in its pane, just above the last mark that was under it.
  let layer = 0;
  for (const mark of oldMarks) {
    layer = layers.get(mark) ?? layer;
    if (layers.has(mark)) continue;
    tracks.push({ mark, layer, starts: mark.points, ends: mark.points, opacities: [mark.opacity, 0] });
  }
  tracks.sort((a, b) => a.mark.pane - b.mark.pane || a.layer - b.layer);

  return (fraction) => {
    /** @type {(start: number, end: number) => number} */
    const mix = (start, end) => start + (end - start) * fraction;
    return encode(
      tracks.map(({ mark, starts, ends, opacities }) => ({
        ...mark,
        points: starts.map(([x, y], index) => [mix(x, ends[index][0]), mix(y, ends[index][1])]),
        opacity: mix(opacities[0], opacities[1]),
      })),
    );
  };
}
