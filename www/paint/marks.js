// Reads the scene's marks and paints them on a surface.

import { role_names } from "../../build/core.js";
import { FONT_FAMILY, ROLES, TONES } from "./roles.js";

/** @typedef {Pick<CanvasPath, "moveTo" | "lineTo" | "closePath" | "arc">} Pen */
/** @typedef {{ fill: string, stroke: string, look: import("./roles.js").Look }} Paint */

/**
 * @typedef {object} Surface
 * @property {(box: Float32Array) => void} clip Left, top, right, bottom.
 * @property {(trace: (pen: Pen) => void, paint: Paint) => void} shape
 * @property {(text: string, at: number[], font: string, paint: Paint) => void} text
 */

/** In the order of `Kind` in picture/mod.rs. */
const [DOT, , POLYGON, ARROW, LABEL, PANE] = [0, 1, 2, 3, 4, 5];

/** One path of many more marks than this is slow to fill. */
const BATCH = 64;

/** @type {import("./roles.js").Look[][] | undefined} */
let looks;

/**
 * @param {[Float32Array, string[]]} marks
 * @param {import("./roles.js").Palette} palette
 * @param {Surface} surface
 */
export function paint([numbers, texts], palette, surface) {
  looks ??= role_names().map((name) => ROLES[name]);
  let labels = 0;
  /** @param {number} at */
  const after = (at) => at + 4 + 2 * numbers[at + 3];
  /** @param {number} at */
  const pointsAt = (at) => numbers.subarray(at + 4, after(at));

  for (let at = 0, end = 0; at < numbers.length; at = end) {
    const [kind, role, tone] = numbers.subarray(at, at + 3);
    const batch = [at];
    const isAlike = () => numbers[end] === kind && numbers[end + 1] === role && numbers[end + 2] === tone;
    for (end = after(at); looks[role][0].isBatched && batch.length < BATCH && isAlike(); end = after(end))
      batch.push(end);
    if (kind === PANE) {
      surface.clip(pointsAt(at));
      continue;
    }
    for (const look of looks[role]) {
      const colour = palette[look.colour ?? TONES[tone]];
      if (kind === LABEL) {
        // A mark gives its label's middle. SVG editors know only the baseline, so both surfaces are given that.
        const [x, y] = pointsAt(at);
        const baseline = y + 0.35 * Number.parseFloat(look.font?.split(" ")[1] ?? "0");
        surface.text(texts[labels++], [x, baseline], `${look.font} ${FONT_FAMILY}`, {
          fill: colour,
          stroke: palette.canvas,
          look,
        });
      } else {
        /** @param {Pen} pen */
        const traceAll = (pen) => {
          for (const mark of batch) trace(pen, kind, pointsAt(mark), look);
        };
        surface.shape(traceAll, { fill: look.hollow ? palette.canvas : colour, stroke: colour, look });
      }
    }
  }
}

/**
 * @param {Pen} pen
 * @param {number} kind
 * @param {Float32Array} points
 * @param {import("./roles.js").Look} look
 */
function trace(pen, kind, points, look) {
  const radius = look.radius ?? 0;
  if (kind === DOT || points.length === 2) {
    pen.moveTo(points[0] + radius, points[1]);
    return pen.arc(points[0], points[1], radius, 0, 2 * Math.PI);
  }
  pen.moveTo(points[0], points[1]);
  for (let at = 2; at < points.length; at += 2) pen.lineTo(points[at], points[at + 1]);
  // Closing is slow in a long path, and only an outline needs it.
  if (kind === POLYGON && look.width) pen.closePath();
  if (kind === ARROW) {
    const [fromX, fromY, x, y] = points;
    const back = Math.atan2(fromY - y, fromX - x);
    const size = Math.min(13, Math.hypot(fromX - x, fromY - y));
    pen.moveTo(x + size * Math.cos(back - 0.45), y + size * Math.sin(back - 0.45));
    pen.lineTo(x, y);
    pen.lineTo(x + size * Math.cos(back + 0.45), y + size * Math.sin(back + 0.45));
  }
}
