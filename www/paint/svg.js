import { makeSvg } from "../lab/dom.js";
import { paint } from "./marks.js";

/** @param {number[]} values */
const numbers = (...values) => values.map((value) => Number(value.toFixed(2))).join(" ");

/**
 * The marks as an `<svg>` element that needs no style sheet.
 * @param {[Float32Array, string[]]} marks
 * @param {import("./roles.js").Palette} palette
 * @param {[number, number]} size
 */
export function paintSvg(marks, palette, [width, height]) {
  const defaults = { "stroke-linecap": "round", "stroke-linejoin": "round", "text-anchor": "middle" };
  const backdrop = makeSvg("rect", { width, height, fill: palette.canvas });
  const page = makeSvg("svg", { width, height, viewBox: numbers(0, 0, width, height), ...defaults }, backdrop);
  let pane = page;
  paint(marks, palette, {
    clip([x, y, right, bottom]) {
      const viewBox = numbers(x, y, right - x, bottom - y);
      pane = page.appendChild(makeSvg("svg", { x, y, width: right - x, height: bottom - y, viewBox }));
    },
    shape(trace, { fill, stroke, look }) {
      const path = [""];
      trace({
        moveTo: (x, y) => path.push(`M${numbers(x, y)}`),
        lineTo: (x, y) => path.push(`L${numbers(x, y)}`),
        closePath: () => path.push("Z"),
        arc: (x, y, r) =>
          path.push(`M${numbers(x + r, y)}a${numbers(r, r, 0, 1, 1, -2 * r, 0, r, r, 0, 1, 1, 2 * r, 0)}`),
      });
      const inside = { fill: look.fill || look.hollow ? fill : "none", "fill-opacity": look.fill };
      const line = {
        stroke,
        "stroke-width": look.width,
        "stroke-opacity": look.opacity,
        "stroke-dasharray": look.dash?.join(" "),
      };
      pane.append(makeSvg("path", { d: path.join(""), ...inside, ...(look.width ? line : {}) }));
    },
    text(text, [x, y], font, { fill, stroke, look }) {
      const [weight, size, ...family] = font.split(" ");
      const label = {
        x: numbers(x),
        y: numbers(y),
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
