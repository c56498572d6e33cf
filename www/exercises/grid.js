// Draws a problem's two polygons, or their difference, on squared paper.

import { makeSvg } from "../lab/dom.js";
import { numberText, pointText } from "./problems.js";

/** @typedef {import("./problems.js").Problem} Problem */
/** @typedef {{ name: string, className: string, polygon: number[][], labels: string[] }} Figure */

/** The height of text as a fraction of the grid's side, so that text prints at the same size on every grid. */
const TEXT_HEIGHT = 1 / 34;
/** How many places round a vertex are tried for its label. */
const LABEL_POSITIONS = 16;
/** The horizontal and vertical distance from a vertex to the middle of its label, in text heights. */
const LABEL_OFFSET = [2, 1.15];

/**
 * Returns the SVG path data of a line through the points, with y pointing up.
 * @param {number[][]} points
 */
const pathData = (points) => `M${points.map(([x, y]) => `${x} ${-y}`).join("L")}`;

/**
 * Creates an SVG label at a point of the grid.
 * @param {string} words
 * @param {number[]} at
 * @param {string} className
 */
const makeLabel = (words, [x, y], className) => makeSvg("text", { x, y: -y, dy: "0.35em", class: className }, words);

/**
 * Returns `count` consecutive integers, starting at `first`.
 * @param {number} first
 * @param {number} count
 */
const range = (first, count) => Array.from({ length: count }, (_, index) => first + index);

/**
 * Returns the lower left corner and the side of a square that holds the points, with room for labels.
 * @param {number[][]} points
 */
function boundingSquare(points) {
  const spans = [0, 1].map((axis) => [Math.min, Math.max].map((end) => end(...points.map((point) => point[axis]))));
  const extent = Math.max(...spans.map(([low, high]) => high - low));
  const side = extent + 2 * Math.ceil(extent / 8);
  return { corner: spans.map(([low, high]) => Math.round((low + high - side) / 2)), side };
}

/**
 * Returns points spread along a polygon's edges, for labels to keep clear of.
 * @param {number[][]} polygon
 */
const sampleOutline = (polygon) =>
  polygon.flatMap(([x, y], index) => {
    const [toX, toY] = polygon[(index + 1) % polygon.length];
    return range(0, 16).map((step) => [x + ((toX - x) * step) / 16, y + ((toY - y) * step) / 16]);
  });

/**
 * Chooses the position beside a vertex that is least crowded by the `occupied` points, and adds the new label's own
 * extent to those points.
 * @param {number[]} vertex
 * @param {number[][]} occupied
 * @param {number} textHeight The height of text.
 */
function placeLabel([x, y], occupied, textHeight) {
  const [across, up] = LABEL_OFFSET.map((offset) => offset * textHeight);
  let [best, leastCrowding] = [[x, y], Number.POSITIVE_INFINITY];
  for (const place of range(0, LABEL_POSITIONS)) {
    const angle = (2 * Math.PI * place) / LABEL_POSITIONS;
    const at = [x + across * Math.cos(angle), y + up * Math.sin(angle)];
    let crowding = 0;
    for (const point of occupied)
      crowding += 1 / (((point[0] - at[0]) / across) ** 2 + ((point[1] - at[1]) / up) ** 2 + 0.1) ** 2;
    if (crowding < leastCrowding) [best, leastCrowding] = [at, crowding];
  }
  occupied.push(...[-1, -0.5, 0, 0.5, 1].map((offset) => [best[0] + offset * textHeight, best[1]]));
  return best;
}

/**
 * Draws polygons, with labelled vertices, on a numbered grid, as an `<svg>` element.
 * @param {Figure[]} figures
 * @param {number[][]} extent The points that the grid must hold.
 * @param {number[][]} [closestPoints]
 */
function drawGrid(figures, extent, closestPoints) {
  const { corner, side } = boundingSquare(extent);
  const [[left, bottom], textHeight, numberSpacing] = [corner, side * TEXT_HEIGHT, side > 32 ? 5 : 2];
  const [xs, ys] = corner.map((first) => range(first, side + 1));
  /**
   * Creates one path of the horizontal and vertical grid lines whose coordinate passes the test.
   * @param {string} className
   * @param {(value: number) => boolean} isDrawn
   */
  const gridLines = (className, isDrawn) => {
    const vertical = xs.filter(isDrawn).map((x) => `M${x} ${-bottom}v${-side}`);
    const horizontal = ys.filter(isDrawn).map((y) => `M${left} ${-y}h${side}`);
    return makeSvg("path", { class: className, d: [...vertical, ...horizontal].join("") });
  };
  /** @param {number} value */
  const isNumbered = (value) => value % numberSpacing === 0;
  const occupied = figures.flatMap(({ polygon }) => sampleOutline(polygon));
  const description = figures.map(({ name, polygon }) => `${name}: ${polygon.map(pointText).join(", ")}`).join(". ");
  const attributes = {
    class: "grid",
    role: "img",
    "aria-label": description || "An empty grid",
    viewBox: [
      left - 2.6 * textHeight,
      -bottom - side - textHeight,
      side + 3.6 * textHeight,
      side + 3 * textHeight,
    ].join(" "),
    "font-size": textHeight,
  };
  return makeSvg(
    "svg",
    attributes,
    gridLines("minor", () => true),
    gridLines("major", isNumbered),
    gridLines("axes", (value) => value === 0),
    ...xs.filter(isNumbered).map((x) => makeLabel(numberText(x), [x, bottom - textHeight], "number")),
    ...ys.filter(isNumbered).map((y) => makeLabel(numberText(y), [left - 1.3 * textHeight, y], "number")),
    ...figures.map(({ className, polygon }) =>
      makeSvg("path", { class: `outline ${className}`, d: `${pathData(polygon)}Z` }),
    ),
    ...(closestPoints ? [makeSvg("path", { class: "gap", d: pathData(closestPoints) })] : []),
    ...figures.flatMap(({ className, polygon, labels }) =>
      polygon.flatMap(([x, y], index) => [
        makeSvg("circle", { class: className, cx: x, cy: -y, r: textHeight / 4.5 }),
        makeLabel(labels[index], placeLabel([x, y], occupied, textHeight), `label ${className}`),
      ]),
    ),
  );
}

/**
 * Draws a problem's two polygons.
 * @param {Problem} problem
 * @param {number[][]} [closestPoints] The two closest points, which only the key shows.
 */
export function drawShapes({ a, b }, closestPoints) {
  const figures = Object.entries({ A: a, B: b }).map(([name, polygon]) => {
    const labels = polygon.map((_, index) => `${name}.v${index}`);
    return { name, className: name, polygon, labels };
  });
  return drawGrid(figures, [...a, ...b], closestPoints);
}

/**
 * Draws a grid that has room for A − B and the origin. It is left empty unless it is for the key.
 * @param {import("./problems.js").Corner[]} outline
 * @param {boolean} isKey
 */
export function drawDifference(outline, isKey) {
  const [polygon, labels] = [outline.map(({ w }) => w), outline.map((_, index) => `w${index + 1}`)];
  return drawGrid(isKey ? [{ name: "A − B", className: "W", polygon, labels }] : [], [...polygon, [0, 0]]);
}
