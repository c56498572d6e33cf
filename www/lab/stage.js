// The canvas: its size, its resolution and its colours.

import { paintCanvas } from "../paint/canvas.js";
import { COLOURS } from "../paint/roles.js";
import { find, make } from "./dom.js";

/** The size of text, in CSS pixels, that the marks were designed beside. */
const USUAL_FONT = 14;

export class Stage {
  /** One element in each colour, so that the browser resolves the theme and reports its changes. */
  #swatches = COLOURS.map((name) => {
    const swatch = make("i", {});
    swatch.style.color = `var(--${name})`;
    return swatch;
  });

  /**
   * @param {HTMLElement} root
   * @param {() => void} onThemeChange
   */
  constructor(root, onThemeChange) {
    this.canvas = find(root, "canvas", HTMLCanvasElement);
    const holder = find(root, ".swatches");
    holder.append(...this.#swatches);
    holder.addEventListener("transitionend", onThemeChange);
  }

  /** @returns {[number, number]} In the marks' own pixels, which grow with the text. */
  get size() {
    const scale = Number.parseFloat(getComputedStyle(this.canvas).fontSize) / USUAL_FONT || 1;
    return [this.canvas.clientWidth / scale, this.canvas.clientHeight / scale];
  }

  get palette() {
    const colours = COLOURS.map((name, index) => [name, getComputedStyle(this.#swatches[index]).color]);
    return /** @type {import("../paint/roles.js").Palette} */ (Object.fromEntries(colours));
  }

  /**
   * Where an event is on the canvas, even under the CSS transform of a slide.
   * @param {{ clientX: number, clientY: number }} event
   * @returns {[number, number]}
   */
  locate({ clientX, clientY }) {
    const box = this.canvas.getBoundingClientRect();
    const [width, height] = this.size;
    return [((clientX - box.left) * width) / box.width, ((clientY - box.top) * height) / box.height];
  }

  /** @param {import("../../build/core.js").CoreScene} core */
  draw(core) {
    const { canvas, size } = this;
    if (size[0] === 0 || size[1] === 0) return;
    const box = canvas.getBoundingClientRect();
    // An iframe cannot see how its host scales it, and reveal.js enlarges slides up to twice.
    const density = Math.max(devicePixelRatio, parent === window ? 0 : 2);
    const [width, height] = [box.width, box.height].map((length) => Math.round(length * density));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    paintCanvas(canvas, core.draw(...size), this.palette, size);
  }
}
