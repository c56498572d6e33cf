// A line plot on log axes.

import { makeSvg } from "../lab/dom.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [420, 260, 62, 306, 10, 222];
const LABEL_HEIGHT = 14;

/**
 * @typedef {object} Axis
 * @property {string} title
 * @property {number[]} values Where the measurements were taken, in rising order.
 * @property {number[]} ticks
 * @property {(value: number) => string} format
 */

/**
 * @typedef {object} Series
 * @property {string} name
 * @property {string} look Its classes in experiments.css.
 * @property {number[]} values One for each of the axis's values, or for the first few.
 * @property {{ x: number, y: number }} [ring] A point to single out.
 */

/**
 * Each line is named at its end, so none is told apart by colour alone. A log axis has no place for 0, so that is
 * left out.
 * @param {Element} svg
 * @param {Axis} axis
 * @param {Series[]} series
 * @param {(value: number) => string} format
 */
export function drawPlot(svg, axis, series, format) {
  const logs = series.flatMap(({ values }) => values.map(Math.log10)).filter(Number.isFinite);
  const [low, high] = [Math.floor(Math.min(...logs)), Math.floor(Math.max(...logs)) + 1];
  const [least, most] = [Math.min(...axis.values), Math.max(...axis.values)];
  /** @param {number} value */
  const x = (value) => LEFT + ((RIGHT - LEFT) * Math.log(value / least)) / Math.log(most / least);
  /** @param {number} value */
  const y = (value) => BOTTOM - ((BOTTOM - TOP) * (Math.log10(value) - low)) / (high - low);

  svg.setAttribute("viewBox", `0 0 ${WIDTH} ${HEIGHT}`);
  svg.replaceChildren(makeSvg("text", { x: (LEFT + RIGHT) / 2, y: HEIGHT - 4, "text-anchor": "middle" }, axis.title));
  for (let power = low; power <= high; power++) {
    svg.append(makeSvg("path", { class: "rule", d: `M${LEFT} ${y(10 ** power)}H${RIGHT}` }));
    svg.append(makeSvg("text", { x: LEFT - 5, y: y(10 ** power) + 4, "text-anchor": "end" }, format(10 ** power)));
  }
  for (const tick of axis.ticks) {
    svg.append(makeSvg("path", { class: "rule", d: `M${x(tick)} ${TOP}V${BOTTOM}` }));
    svg.append(makeSvg("text", { x: x(tick), y: BOTTOM + 16, "text-anchor": "middle" }, axis.format(tick)));
  }

  const lines = series.map((each) => {
    const points = each.values.flatMap((value, index) => (value > 0 ? [[x(axis.values[index]), y(value)]] : []));
    return { ...each, points, end: points[points.length - 1] };
  });
  let taken = Number.NEGATIVE_INFINITY;
  for (const { name, look, ring, points, end } of lines.sort((first, second) => first.end[1] - second.end[1])) {
    taken = Math.max(end[1], taken + LABEL_HEIGHT);
    const line = makeSvg("g", { class: look });
    line.append(makeSvg("polyline", { points: points.join(" ") }));
    line.append(...points.map(([cx, cy]) => makeSvg("circle", { class: "dot", cx, cy, r: 2.5 })));
    if (ring) line.append(makeSvg("circle", { class: "ring", cx: x(ring.x), cy: y(ring.y), r: 6 }));
    line.append(makeSvg("text", { x: end[0] + 6, y: taken + 4 }, name));
    svg.append(line);
  }
}
