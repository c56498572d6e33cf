// Saves the picture as a file.

import { paintCanvas } from "../paint/canvas.js";
import { paintSvg } from "../paint/svg.js";
import { find, make } from "./dom.js";
import { download } from "./download.js";

/** At this many pixels to 12 cm, the smallest label, of 11 px, is 8.3 pt. */
const WIDTH = 450;
/** Enough for the picture to fill a projector's screen. */
const PNG_WIDTH = 2400;

/**
 * Drawing programs read only the oldest colour syntax.
 * @param {import("../paint/roles.js").Palette} palette
 */
function inRgb(palette) {
  const context = make("canvas", {}).getContext("2d", { willReadFrequently: true });
  for (const [name, colour] of context ? Object.entries(palette) : []) {
    Object.assign(context ?? {}, { fillStyle: colour, globalCompositeOperation: "copy" });
    context?.fillRect(0, 0, 1, 1);
    const [red, green, blue, alpha] = context?.getImageData(0, 0, 1, 1).data ?? [];
    Object.assign(palette, { [name]: alpha ? `rgb(${red},${green},${blue})` : "none" });
  }
  return palette;
}

/**
 * @param {import("./lab.js").Lab} lab
 * @param {string} format "svg" or "png".
 */
export function savePicture({ core, root, stage: { palette } }, format) {
  const [marks, height] = core.figure(WIDTH);
  const [name, rescue] = [`${fileName(core.panel())}.${format}`, find(root, ".rescue")];
  if (format === "svg") {
    const svg = paintSvg(marks, inRgb(palette), [WIDTH, height]);
    return download(name, new XMLSerializer().serializeToString(svg), rescue);
  }
  const canvas = make("canvas", { width: PNG_WIDTH, height: Math.round((height * PNG_WIDTH) / WIDTH) });
  paintCanvas(canvas, marks, palette, [WIDTH, height]);
  download(name, canvas, rescue);
}

/**
 * Like "convex-lab-trap-lin-canny-step-2".
 * @param {import("../../build/core.js").Panel} panel
 */
function fileName({ preset, settings, walk, world }) {
  const moment = walk ? `step-${walk.step}` : `frame-${Math.round(Number(settings.t ?? 0))}`;
  return ["convex-lab", preset || "custom", world.algorithms.length && settings.alg, moment].filter(Boolean).join("-");
}
