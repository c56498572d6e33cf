// Reads the scene's marks and paints them on a surface.

import { role_names } from "../../build/core.js";
import { FONT_FAMILY, ROLES, TONES } from "./roles.js";

/** @typedef {Pick<CanvasPath, "moveTo" | "lineTo" | "closePath" | "arc">} Pen */
/** @typedef {{ fill: string, stroke: string, look: import("./roles.js").Look, opacity: number }} Paint */
/**
 * @typedef {[Float32Array, string[], Map<number, number>?]} Marks The marks' numbers and the labels' texts. Between two
 * steps, there is also the opacity of each mark that is fading, by its offset in the numbers.
 */

/**
 * @typedef {object} Surface Something to paint on: a canvas or an SVG element.
 * @property {(box: Float32Array) => void} clip Confines later marks to a box: its left, top, right and bottom.
 * @property {(addPath: (pen: Pen) => void, paint: Paint) => void} shape Fills and strokes what `addPath` draws.
 * @property {(text: string, at: number[], font: string, paint: Paint) => void} text Writes a label on its baseline.
 */

/** The kinds of mark, in the order of `Kind` in picture/mod.rs. */
export const [DOT, , POLYGON, ARROW, LABEL, PANE] = [0, 1, 2, 3, 4, 5];

/** The most marks that are painted as one path. A much longer path is slow to fill. */
const MAX_BATCH = 64;

/** @type {import("./roles.js").Look[][] | undefined} The layers of each role, indexed by the role's number. */
let looksByRole;

/**
 * Paints the scene's marks on a surface, in order. Each mark is a run of numbers: its kind, role, tone and count of
 * points, and then the x and y of each point. Each label takes the next of the texts.
 * @param {Marks} marks
 * @param {import("./roles.js").Palette} palette
 * @param {Surface} surface
 */
export function paint([numbers, texts, opacities], palette, surface) {
  looksByRole ??= role_names().map((name) => ROLES[name]);
  let nextLabel = 0;
  /**
   * Returns the offset of the mark that follows the one at this offset.
   * @param {number} offset
   */
  const nextOffset = (offset) => offset + 4 + 2 * numbers[offset + 3];
  /**
   * Returns the coordinates of the mark at this offset.
   * @param {number} offset
   */
  const pointsAt = (offset) => numbers.subarray(offset + 4, nextOffset(offset));

  for (let offset = 0, end = 0; offset < numbers.length; offset = end) {
    const [kind, role, tone] = numbers.subarray(offset, offset + 3);
    const batch = [offset];
    const opacity = opacities?.get(offset) ?? 1;
    const nextIsAlike = () =>
      numbers[end] === kind &&
      numbers[end + 1] === role &&
      numbers[end + 2] === tone &&
      (opacities?.get(end) ?? 1) === opacity;
    end = nextOffset(offset);
    while (looksByRole[role][0].isBatched && batch.length < MAX_BATCH && nextIsAlike()) {
      batch.push(end);
      end = nextOffset(end);
    }
    if (kind === PANE) {
      surface.clip(pointsAt(offset));
      continue;
    }
    for (const look of looksByRole[role]) {
      const colour = palette[look.colour ?? TONES[tone]];
      if (kind === LABEL) {
        // A mark gives the middle of its label. SVG editors can place text only by its baseline, so both surfaces are
        // given the baseline.
        const [x, y] = pointsAt(offset);
        const baseline = y + 0.35 * Number.parseFloat(look.font?.split(" ")[1] ?? "0");
        surface.text(texts[nextLabel++], [x, baseline], `${look.font} ${FONT_FAMILY}`, {
          fill: colour,
          stroke: palette.canvas,
          look,
          opacity,
        });
      } else {
        /** @param {Pen} pen */
        const addBatchPath = (pen) => {
          for (const mark of batch) addMarkPath(pen, kind, pointsAt(mark), look);
        };
        surface.shape(addBatchPath, { fill: look.hollow ? palette.canvas : colour, stroke: colour, look, opacity });
      }
    }
  }
}

/**
 * Adds the path of one dot, line, polygon or arrow to the pen, without filling or stroking it.
 * @param {Pen} pen
 * @param {number} kind
 * @param {Float32Array} points
 * @param {import("./roles.js").Look} look
 */
function addMarkPath(pen, kind, points, look) {
  const radius = look.radius ?? 0;
  if (kind === DOT || points.length === 2) {
    pen.moveTo(points[0] + radius, points[1]);
    return pen.arc(points[0], points[1], radius, 0, 2 * Math.PI);
  }
  pen.moveTo(points[0], points[1]);
  for (let offset = 2; offset < points.length; offset += 2) pen.lineTo(points[offset], points[offset + 1]);
  // Closing is slow in a long path, and only an outline needs it.
  if (kind === POLYGON && look.width) pen.closePath();
  if (kind === ARROW) {
    const [fromX, fromY, x, y] = points;
    const tailAngle = Math.atan2(fromY - y, fromX - x);
    const headLength = Math.min(13, Math.hypot(fromX - x, fromY - y));
    pen.moveTo(x + headLength * Math.cos(tailAngle - 0.45), y + headLength * Math.sin(tailAngle - 0.45));
    pen.lineTo(x, y);
    pen.lineTo(x + headLength * Math.cos(tailAngle + 0.45), y + headLength * Math.sin(tailAngle + 0.45));
  }
}
