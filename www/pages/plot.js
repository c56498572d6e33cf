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
 * @property {string} className The line's classes in experiments.css.
 * @property {number[]} values The measurement at each of the axis's values, or at only the first few.
 * @property {{ x: number, y: number }} [circledPoint] A point to draw a ring round.
 */

/**
 * Draws the series as lines on log-log axes, replacing what `svg` held. Each line is labelled at its end, so that none
 * is told apart by colour alone. Values of 0 are left out, because a log axis has no place for them.
 * @param {Element} svg
 * @param {Axis} axis
 * @param {Series[]} series
 * @param {(value: number) => string} format Formats the labels of the vertical axis.
 */
export function drawPlot(svg, axis, series, format) {
  const logs = series.flatMap(({ values }) => values.map(Math.log10)).filter(Number.isFinite);
  const [lowestPower, highestPower] = [Math.floor(Math.min(...logs)), Math.floor(Math.max(...logs)) + 1];
  const [least, most] = [Math.min(...axis.values), Math.max(...axis.values)];
  /** @param {number} value */
  const toPixelX = (value) => LEFT + ((RIGHT - LEFT) * Math.log(value / least)) / Math.log(most / least);
  /** @param {number} value */
  const toPixelY = (value) =>
    BOTTOM - ((BOTTOM - TOP) * (Math.log10(value) - lowestPower)) / (highestPower - lowestPower);

  svg.setAttribute("viewBox", `0 0 ${WIDTH} ${HEIGHT}`);
  svg.replaceChildren(makeSvg("text", { x: (LEFT + RIGHT) / 2, y: HEIGHT - 4, "text-anchor": "middle" }, axis.title));
  for (let power = lowestPower; power <= highestPower; power++) {
    svg.append(makeSvg("path", { class: "rule", d: `M${LEFT} ${toPixelY(10 ** power)}H${RIGHT}` }));
    svg.append(
      makeSvg("text", { x: LEFT - 5, y: toPixelY(10 ** power) + 4, "text-anchor": "end" }, format(10 ** power)),
    );
  }
  for (const tick of axis.ticks) {
    svg.append(makeSvg("path", { class: "rule", d: `M${toPixelX(tick)} ${TOP}V${BOTTOM}` }));
    svg.append(makeSvg("text", { x: toPixelX(tick), y: BOTTOM + 16, "text-anchor": "middle" }, axis.format(tick)));
  }

  const lines = series.map((each) => {
    const points = each.values.flatMap((value, index) =>
      value > 0 ? [[toPixelX(axis.values[index]), toPixelY(value)]] : [],
    );
    return { ...each, points, end: points[points.length - 1] };
  });
  let labelY = Number.NEGATIVE_INFINITY;
  for (const { name, className, circledPoint, points, end } of lines.sort(
    (first, second) => first.end[1] - second.end[1],
  )) {
    labelY = Math.max(end[1], labelY + LABEL_HEIGHT);
    const line = makeSvg("g", { class: className });
    line.append(makeSvg("polyline", { points: points.join(" ") }));
    line.append(...points.map(([cx, cy]) => makeSvg("circle", { class: "dot", cx, cy, r: 2.5 })));
    if (circledPoint)
      line.append(
        makeSvg("circle", { class: "ring", cx: toPixelX(circledPoint.x), cy: toPixelY(circledPoint.y), r: 6 }),
      );
    line.append(makeSvg("text", { x: end[0] + 6, y: labelY + 4 }, name));
    svg.append(line);
  }
}
