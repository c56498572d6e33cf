// A problem's two polygons on squared paper.

import { makeSvg } from "../lab/dom.js";
import { pointText, signed } from "./problems.js";

/** @typedef {import("./problems.js").Problem} Problem */

/** The height of text, as a share of the grid's side, so that it prints at one size. */
const TEXT = 1 / 34;
/** How many places round a vertex are tried for its label. */
const PLACES = 16;
/** From a vertex to its label's middle, across and up, in heights of text. */
const LABEL_REACH = [2, 1.15];

/** @param {number[][]} points */
const path = (points) => `M${points.map(([x, y]) => `${x} ${-y}`).join("L")}`;

/** @param {string} words @param {number[]} at @param {string} className */
const text = (words, [x, y], className) => makeSvg("text", { x, y: -y, dy: "0.35em", class: className }, words);

/** @param {number} first @param {number} count */
const run = (first, count) => Array.from({ length: count }, (_, index) => first + index);

/** The lower left corner and the side of a square that holds the points, with room for labels. @param {number[][]} points */
function squareRound(points) {
  const spans = [0, 1].map((axis) => [Math.min, Math.max].map((end) => end(...points.map((point) => point[axis]))));
  const extent = Math.max(...spans.map(([low, high]) => high - low));
  const side = extent + 2 * Math.ceil(extent / 8);
  return { corner: spans.map(([low, high]) => Math.round((low + high - side) / 2)), side };
}

/** Points all along an outline, for labels to keep clear of. @param {number[][]} polygon */
const alongOutline = (polygon) =>
  polygon.flatMap(([x, y], index) => {
    const [toX, toY] = polygon[(index + 1) % polygon.length];
    return run(0, 16).map((step) => [x + ((toX - x) * step) / 16, y + ((toY - y) * step) / 16]);
  });

/**
 * The place beside a vertex that is clearest of `taken`, which it then joins.
 * @param {number[]} vertex
 * @param {number[][]} taken
 * @param {number} size The height of text.
 */
function placeLabel([x, y], taken, size) {
  const [across, up] = LABEL_REACH.map((share) => share * size);
  let [best, least] = [[x, y], Number.POSITIVE_INFINITY];
  for (const place of run(0, PLACES)) {
    const angle = (2 * Math.PI * place) / PLACES;
    const at = [x + across * Math.cos(angle), y + up * Math.sin(angle)];
    let crowding = 0;
    for (const point of taken)
      crowding += 1 / (((point[0] - at[0]) / across) ** 2 + ((point[1] - at[1]) / up) ** 2 + 0.1) ** 2;
    if (crowding < least) [best, least] = [at, crowding];
  }
  taken.push(...[-1, -0.5, 0, 0.5, 1].map((part) => [best[0] + part * size, best[1]]));
  return best;
}

/**
 * @param {Problem} problem
 * @param {number[][]} [gap] The closest points, which only the key shows.
 */
export function grid({ a, b }, gap) {
  const { corner, side } = squareRound([...a, ...b]);
  const [[left, bottom], size, every] = [corner, side * TEXT, side > 32 ? 5 : 2];
  const [xs, ys] = corner.map((first) => run(first, side + 1));
  /** @param {string} className @param {(value: number) => boolean} has */
  const lines = (className, has) => {
    const upright = xs.filter(has).map((x) => `M${x} ${-bottom}v${-side}`);
    const level = ys.filter(has).map((y) => `M${left} ${-y}h${side}`);
    return makeSvg("path", { class: className, d: [...upright, ...level].join("") });
  };
  /** @param {number} value */
  const isNumbered = (value) => value % every === 0;
  const shapes = Object.entries({ A: a, B: b });
  const taken = [a, b].flatMap(alongOutline);
  const frame = {
    class: "grid",
    role: "img",
    "aria-label": shapes.map(([name, polygon]) => `${name}: ${polygon.map(pointText).join(", ")}`).join(". "),
    viewBox: [left - 2.6 * size, -bottom - side - size, side + 3.6 * size, side + 3 * size].join(" "),
    "font-size": size,
  };
  return makeSvg(
    "svg",
    frame,
    lines("minor", () => true),
    lines("major", isNumbered),
    lines("axes", (value) => value === 0),
    ...xs.filter(isNumbered).map((x) => text(signed(x), [x, bottom - size], "number")),
    ...ys.filter(isNumbered).map((y) => text(signed(y), [left - 1.3 * size, y], "number")),
    ...shapes.map(([name, polygon]) => makeSvg("path", { class: `outline ${name}`, d: `${path(polygon)}Z` })),
    ...(gap ? [makeSvg("path", { class: "gap", d: path(gap) })] : []),
    ...shapes.flatMap(([name, polygon]) =>
      polygon.flatMap(([x, y], index) => [
        makeSvg("circle", { class: name, cx: x, cy: -y, r: size / 4.5 }),
        text(`${name}.v${index}`, placeLabel([x, y], taken, size), `label ${name}`),
      ]),
    ),
  );
}
