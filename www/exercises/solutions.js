// Fills in a student's table and answer line from a problem's steps. The columns are those in methods.js.

import { numberText, pointText } from "./problems.js";

/** @typedef {import("./problems.js").Problem} Problem */
/** @typedef {(p: number[], q: number[]) => number} Product */

/** @type {(p: number[], q: number[]) => number[]} */
const minus = (p, q) => [p[0] - q[0], p[1] - q[1]];
/** @type {Product} */
const dot = (p, q) => p[0] * q[0] + p[1] * q[1];
/** @type {Product} */
const cross = (p, q) => p[0] * q[1] - p[1] * q[0];
/**
 * The vector from the polygon's vertex `index` to the next vertex.
 * @type {(polygon: number[][], index: number) => number[]}
 */
const edgeFrom = (polygon, index) => minus(polygon[(index + 1) % polygon.length], polygon[index]);

/**
 * Names points of A − B w_1, w_2 and so on, by their places in the list of those `found`.
 * @param {number[][]} points
 * @param {number[][]} found
 */
const namesOf = (points, found) =>
  points
    .map((point) => found.map(pointText).lastIndexOf(pointText(point)) + 1)
    .sort((first, second) => first - second)
    .map((number) => `w_${number}`)
    .join(" ");

/**
 * The cells for d, p_A, p_B and w. Where two vertices tie, a student may take either, so the cells give both.
 * @param {Problem} problem
 * @param {number[]} direction
 * @param {number[]} w
 */
function supportCells({ a, b }, direction, w) {
  const pairs = a.flatMap((onA) => b.map((onB) => [onA, onB, minus(onA, onB)]));
  const tied = pairs.filter((pair) => dot(minus(pair[2], w), direction) === 0);
  const choices = [0, 1, 2].map((column) => [...new Set(tied.map((pair) => pointText(pair[column])))].join(" or "));
  return [pointText(direction), ...choices];
}

/**
 * The rows of the Lin-Canny table: each pair of features, its closest points, its region tests and the move.
 * @param {Problem} problem
 */
function walkRows({ steps }) {
  const regions = steps.filter((step) => step.kind === "region");
  /** @param {(typeof regions)[number]} region */
  const testsText = ({ tests }) =>
    tests.flatMap(({ toward, value }) => (toward === "behind" ? [] : `${toward}: ${numberText(value)}`)).join("\n");
  return regions.flatMap((ofA, index) => {
    if (ofA.side === "b") return [];
    const ofB = regions[index + 1]?.side === "b" ? regions[index + 1] : undefined;
    const { next } = ofB ?? ofA;
    const side = next.findIndex((feature, each) => feature !== ofA.features[each]);
    const move = side < 0 ? "Stop" : `${"AB"[side]} to ${next[side]}`;
    const points = [ofA.point_a, ofA.point_b].map(pointText);
    return [[...ofA.features, ...points, testsText(ofA), ofB ? testsText(ofB) : "—", move]];
  });
}

/**
 * One row for each support point: its search and its gain, and then the simplex that is kept.
 * @param {Problem} problem
 */
function gjkDistanceRows(problem) {
  const { steps, options } = problem;
  let simplex = steps.flatMap((step) => (step.kind === "start" && step.simplex) || []);
  const found = [...simplex];
  const rows = [[...supportCells(problem, options.axis ?? [], found[0]), "—", "w_1", pointText(found[0])]];
  for (const [index, step] of steps.entries()) {
    if (step.kind !== "support") continue;
    const next = steps[index + 1];
    const gain = numberText(dot(minus(step.w, simplex[0]), step.direction));
    const row = [...supportCells(problem, step.direction, step.w), gain];
    if (next.kind === "simplex") {
      found.push(step.w);
      simplex = next.simplex;
      rows.push([...row, namesOf(simplex, found), pointText(next.nearest)]);
    } else rows.push([...row, "Stop", "—"]);
  }
  return rows;
}

/**
 * The rows of the GJK intersection table: each support point, its `w · d`, and the simplex that is kept.
 * @param {Problem} problem
 */
function intersectionRows(problem) {
  /** @type {number[][]} */
  const found = [];
  return problem.steps.flatMap((step, index) => {
    if (step.kind !== "support") return [];
    found.push(step.w);
    const [next, height] = [problem.steps[index + 1], dot(step.w, step.direction)];
    const simplex = next.kind === "simplex" ? next.simplex : [step.w];
    const kept = `${namesOf(simplex, found)}${simplex.length === 3 ? ", round the origin" : ""}`;
    return [[...supportCells(problem, step.direction, step.w), numberText(height), height < 0 ? "Stop" : kept]];
  });
}

/**
 * The triangle round the origin that GJK hands to EPA.
 * @param {Problem} problem
 */
export const firstTriangle = ({ steps }) =>
  steps.flatMap((step) => (step.kind === "simplex" && step.simplex.length === 3 ? step.simplex : []));

/**
 * The rows of the EPA table: the new edges' distances, the nearest edge, and the support point with its gain.
 * @param {Problem} problem
 */
function expansionRows(problem) {
  const found = firstTriangle(problem);
  let newEdges = found.map((point, index) => [point, found[(index + 1) % 3]]);
  /** @param {number[][]} edge */
  const distanceText = ([r, s]) =>
    `${namesOf([r, s], found)}: ${numberText(Math.abs(cross(r, s)) / Math.hypot(...minus(s, r)))}`;
  return problem.steps.flatMap((step) => {
    if (step.kind !== "expand") return [];
    const { face, direction, w } = step;
    const gain = dot(minus(w, face[0]), direction);
    const edgeCells = [newEdges.map(distanceText).join("\n"), namesOf(face, found)];
    found.push(w);
    newEdges = face.map((end) => [end, w]);
    return [[...edgeCells, ...supportCells(problem, direction, w), numberText(gain)]];
  });
}

/**
 * The rows of the separating axis table: each edge that is tried, its axis, the two shadows and the gap.
 * @param {Problem} problem
 */
function axisRows({ a, b, steps }) {
  const edges = Object.entries({ A: a, B: b }).flatMap(([name, polygon]) =>
    polygon.map((_, index) => ({ name: `${name}.e${index}`, along: edgeFrom(polygon, index) })),
  );
  return steps
    .filter((step) => step.kind === "axis")
    .map(({ gap }, index) => {
      const { name, along } = edges[index];
      const axis = [along[1], -along[0]];
      const shadows = [a, b].map((polygon) => {
        const heights = polygon.map((vertex) => dot(vertex, axis));
        return [Math.min(...heights), Math.max(...heights)].map(numberText).join(" to ");
      });
      return [name, pointText(axis), ...shadows, numberText(Math.hypot(...axis)), numberText(gap)];
    });
}

/**
 * The rows of the Minkowski difference table, one for each vertex of A − B.
 * @param {Problem} problem
 */
const outlineRows = ({ a, b, outline = [] }) =>
  outline.map(({ onA, onB, w }, index) => {
    const [alongA, alongB] = [edgeFrom(a, onA), edgeFrom(b, onB)];
    const products = [cross(alongA, alongB), cross(w, outline[(index + 1) % outline.length].w)];
    const vertices = [`v${onA} ${pointText(a[onA])}`, `v${onB} ${pointText(b[onB])}`];
    return [...vertices, ...[w, alongA, alongB].map(pointText), ...products.map(numberText)];
  });

/** @type {Record<string, (problem: Problem) => string[][]>} */
const ROWS = {
  "lin-canny": walkRows,
  minkowski: outlineRows,
  gjk: gjkDistanceRows,
  "gjk-edge": gjkDistanceRows,
  "gjk-intersection": intersectionRows,
  epa: expansionRows,
  sat: axisRows,
};

/**
 * The cells of the student's table, correctly filled in.
 * @param {Problem} problem
 */
export const solutionRows = (problem) => ROWS[problem.kind](problem);

/**
 * States a problem's answer in one line.
 * @param {Problem} problem
 */
export function answerText(problem) {
  const { distance, depth, intersecting, features, normal } = problem.result;
  const verdict = intersecting ? "They intersect" : "They are apart";
  if (problem.outline) return `${verdict}: the origin is ${intersecting ? "inside" : "outside"} A − B`;
  if (depth && normal) {
    // EPA's last search direction is the normal as a student has it, in whole numbers.
    const push = problem.steps.filter((step) => step.kind === "expand").at(-1)?.direction ?? normal;
    return `Depth ${depth.toFixed(3)}, pushing B along ${pointText(push)}`;
  }
  if (problem.kind === "sat") return `${verdict}, on the axis of ${axisRows(problem).at(-1)?.[0]}`;
  if (distance === undefined) return verdict;
  return `Distance ${distance.toFixed(3)}, between A.${features?.[0]} and B.${features?.[1]}`;
}
