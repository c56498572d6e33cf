// Saves the picture as a file.

import { paintCanvas } from "../paint/canvas.js";
import { PRINT } from "../paint/roles.js";
import { paintSvg } from "../paint/svg.js";
import { find, make } from "./dom.js";
import { download } from "./download.js";

/**
 * The width of the layout, in pixels. When the picture is printed 12 cm wide, its smallest label, of 11 px, is 8.3 pt.
 */
const WIDTH = 450;
/** This many pixels are enough for the picture to fill a projector's screen. */
const PNG_WIDTH = 2400;

/**
 * Rewrites a palette's colours in place as `rgb(r,g,b)`, because drawing programs cannot read newer CSS colours.
 * Returns the palette.
 * @param {import("../paint/roles.js").Palette} palette
 */
function convertToRgb(palette) {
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
 * Downloads the current picture as an SVG or PNG file, laid out for paper.
 * @param {import("./lab.js").Lab} lab
 * @param {string} format "svg" or "png".
 * @param {boolean} isThemed Whether it takes the screen's colours in place of those for paper.
 */
export function savePicture({ core, root, stage }, format, isThemed) {
  const palette = isThemed ? convertToRgb(stage.palette) : PRINT;
  const [marks, height] = core.figure(WIDTH);
  const [name, fallbackArea] = [`${fileName(core.panel())}.${format}`, find(root, ".rescue")];
  if (format === "svg") {
    const svg = paintSvg(marks, palette, [WIDTH, height]);
    return download(name, new XMLSerializer().serializeToString(svg), fallbackArea);
  }
  const canvas = make("canvas", { width: PNG_WIDTH, height: Math.round((height * PNG_WIDTH) / WIDTH) });
  paintCanvas(canvas, marks, palette, [WIDTH, height]);
  download(name, canvas, fallbackArea);
}

/**
 * Names a picture's file after its scene and step, like "convex-lab-trap-lin-canny-step-2".
 * @param {import("../../build/core.js").Panel} panel
 */
function fileName({ preset, settings, walk, world }) {
  const moment = walk ? `step-${walk.step}` : `frame-${Math.round(Number(settings.t ?? 0))}`;
  return ["convex-lab", preset || "custom", world.algorithms.length && settings.alg, moment].filter(Boolean).join("-");
}
