// Paints the scene's marks as SVG, for saved pictures and for printing.

import { makeSvg } from "../lab/dom.js";
import { paint } from "./marks.js";

/**
 * Writes numbers for an SVG attribute: rounded to two decimals, with spaces between them.
 * @param {number[]} values
 */
const formatNumbers = (...values) => values.map((value) => Number(value.toFixed(2))).join(" ");

/**
 * Paints marks that were laid out for `size` as an `<svg>` element that needs no style sheet.
 * @param {[Float32Array, string[]]} marks
 * @param {import("./roles.js").Palette} palette
 * @param {[number, number]} size
 */
export function paintSvg(marks, palette, [width, height]) {
  const defaults = { "stroke-linecap": "round", "stroke-linejoin": "round", "text-anchor": "middle" };
  const backdrop = makeSvg("rect", { width, height, fill: palette.canvas });
  const page = makeSvg("svg", { width, height, viewBox: formatNumbers(0, 0, width, height), ...defaults }, backdrop);
  let pane = page;
  paint(marks, palette, {
    clip([x, y, right, bottom]) {
      const viewBox = formatNumbers(x, y, right - x, bottom - y);
      pane = page.appendChild(makeSvg("svg", { x, y, width: right - x, height: bottom - y, viewBox }));
    },
    shape(addPath, { fill, stroke, look }) {
      const path = [""];
      addPath({
        moveTo: (x, y) => path.push(`M${formatNumbers(x, y)}`),
        lineTo: (x, y) => path.push(`L${formatNumbers(x, y)}`),
        closePath: () => path.push("Z"),
        arc: (x, y, r) =>
          path.push(`M${formatNumbers(x + r, y)}a${formatNumbers(r, r, 0, 1, 1, -2 * r, 0, r, r, 0, 1, 1, 2 * r, 0)}`),
      });
      const fillAttributes = { fill: look.fill || look.hollow ? fill : "none", "fill-opacity": look.fill };
      const strokeAttributes = {
        stroke,
        "stroke-width": look.width,
        "stroke-opacity": look.opacity,
        "stroke-dasharray": look.dash?.join(" "),
      };
      pane.append(makeSvg("path", { d: path.join(""), ...fillAttributes, ...(look.width ? strokeAttributes : {}) }));
    },
    text(text, [x, y], font, { fill, stroke, look }) {
      const [weight, size, ...family] = font.split(" ");
      const label = {
        x: formatNumbers(x),
        y: formatNumbers(y),
        "font-weight": weight,
        "font-size": size,
        "font-family": family.join(" "),
        "text-anchor": look.align,
      };
      // The halo is a text of its own, because office programs ignore `paint-order` and would paint over the letters.
      const halo = { fill: "none", stroke, "stroke-width": 3, "stroke-opacity": 0.6, "aria-hidden": "true" };
      pane.append(makeSvg("text", { ...label, ...halo }, text), makeSvg("text", { ...label, fill }, text));
    },
  });
  return page;
}
