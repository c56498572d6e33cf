// Paints the scene's marks on a canvas.

import { paint } from "./marks.js";

/**
 * Paints marks that were laid out for `size`, scaled to the canvas's own resolution.
 * @param {HTMLCanvasElement} canvas
 * @param {import("./marks.js").Marks} marks
 * @param {import("./roles.js").Palette} palette
 * @param {[number, number]} size
 */
export function paintCanvas(canvas, marks, palette, [width, height]) {
  const context = canvas.getContext("2d");
  if (!context) return;
  context.setTransform(canvas.width / width, 0, 0, canvas.height / height, 0, 0);
  context.clearRect(0, 0, width, height);
  context.fillStyle = palette.canvas;
  context.fillRect(0, 0, width, height);
  context.lineJoin = "round";
  context.save();
  paint(marks, palette, {
    clip([left, top, right, bottom]) {
      context.restore();
      context.save();
      context.beginPath();
      context.rect(left, top, right - left, bottom - top);
      context.clip();
    },
    shape(addPath, { fill, stroke, look, opacity }) {
      context.beginPath();
      addPath(context);
      if (look.fill || look.hollow) {
        context.globalAlpha = opacity * (look.fill ?? 1);
        context.fillStyle = fill;
        context.fill();
      }
      if (look.width) {
        context.globalAlpha = opacity * (look.opacity ?? 1);
        context.strokeStyle = stroke;
        context.lineWidth = look.width;
        context.lineCap = look.isBatched ? "butt" : "round";
        context.setLineDash(look.dash ?? []);
        context.stroke();
      }
    },
    text(text, [x, y], font, { fill, stroke, look, opacity }) {
      context.textAlign = look.align ?? "center";
      Object.assign(context, { font, fillStyle: fill, strokeStyle: stroke, lineWidth: 3, globalAlpha: 0.6 * opacity });
      context.setLineDash([]);
      context.strokeText(text, x, y);
      context.globalAlpha = opacity;
      context.fillText(text, x, y);
    },
  });
  context.restore();
}
