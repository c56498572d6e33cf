// The canvas: its size, its resolution, its colours, and the motion from one step to the next.

import { paintCanvas } from "../paint/canvas.js";
import { COLOURS } from "../paint/roles.js";
import { tween } from "../paint/tween.js";
import { find, make } from "./dom.js";

/** The size of text, in CSS pixels, that the marks were designed beside. */
const USUAL_FONT_SIZE = 14;
/** How long the picture takes to move from one step to another. */
const STEP_MOTION_MS = 250;

/** @typedef {import("../paint/marks.js").Marks} Marks */

export class Stage {
  /**
   * One element in each theme colour. The browser resolves their colours, and fires `transitionend` when the theme
   * changes them.
   */
  #swatches = COLOURS.map((name) => {
    const swatch = make("i", {});
    swatch.style.color = `var(--${name})`;
    return swatch;
  });
  /** @type {{ marks: Marks, run: string, step: number | undefined } | undefined} What the canvas shows now. */
  #shown;
  /** @type {{ from: Marks, startTime: number } | undefined} The motion between steps, while it lasts. */
  #motion;
  #animationFrame = 0;

  /**
   * @param {HTMLElement} root
   * @param {() => void} onThemeChange
   */
  constructor(root, onThemeChange) {
    this.canvas = find(root, "canvas", HTMLCanvasElement);
    const container = find(root, ".swatches");
    container.append(...this.#swatches);
    container.addEventListener("transitionend", onThemeChange);
  }

  /**
   * The canvas's width and height in the units of the marks. A unit is a CSS pixel at the usual font size, and grows
   * with the text.
   * @returns {[number, number]}
   */
  get size() {
    const scale = Number.parseFloat(getComputedStyle(this.canvas).fontSize) / USUAL_FONT_SIZE || 1;
    return [this.canvas.clientWidth / scale, this.canvas.clientHeight / scale];
  }

  /** The theme's current colours, by name. */
  get palette() {
    const colours = COLOURS.map((name, index) => [name, getComputedStyle(this.#swatches[index]).color]);
    return /** @type {import("../paint/roles.js").Palette} */ (Object.fromEntries(colours));
  }

  /**
   * Returns the position of a pointer or touch in the units of the marks, even under the CSS transform of a slide.
   * @param {{ clientX: number, clientY: number }} event
   * @returns {[number, number]}
   */
  locate({ clientX, clientY }) {
    const box = this.canvas.getBoundingClientRect();
    const [width, height] = this.size;
    return [((clientX - box.left) * width) / box.width, ((clientY - box.top) * height) / box.height];
  }

  /**
   * Matches the canvas's resolution to the screen, and paints the scene on it. Another step of the same run is reached
   * by a short motion. Any other change is shown at once.
   * @param {import("../../build/core.js").CoreScene} core
   * @param {import("../../build/core.js").Panel} panel
   * @param {boolean} isDragging
   */
  draw(core, { preset, settings, walk }, isDragging) {
    cancelAnimationFrame(this.#animationFrame);
    const { canvas, size } = this;
    if (size[0] === 0 || size[1] === 0) return;
    const box = canvas.getBoundingClientRect();
    // An iframe cannot see how its host scales it, and reveal.js enlarges slides up to twice.
    const density = Math.max(devicePixelRatio, parent === window ? 0 : 2);
    const [width, height] = [box.width, box.height].map((length) => Math.round(length * density));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });

    const [shown, run, step] = [this.#shown, [preset, settings.alg, settings.t].join(), walk?.step];
    if (isDragging || !step || !shown?.step || run !== shown.run) this.#motion = undefined;
    else if (step !== shown.step && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
      // Starting from what is shown lets a step interrupt the motion of the last one without a jump.
      this.#motion = { from: shown.marks, startTime: performance.now() };
    }

    const [target, palette] = [core.draw(...size), this.palette];
    const marksAt = this.#motion && tween(this.#motion.from, target);
    const paintFrame = () => {
      const time = this.#motion ? (performance.now() - this.#motion.startTime) / STEP_MOTION_MS : 1;
      const marks = marksAt && time < 1 ? marksAt(time * time * (3 - 2 * time)) : target;
      this.#shown = { marks, run, step };
      paintCanvas(canvas, marks, palette, size);
      if (marks === target) this.#motion = undefined;
      else this.#animationFrame = requestAnimationFrame(paintFrame);
    };
    paintFrame();
  }
}
