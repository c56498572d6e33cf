// The workbench's lab, which holds the pair of shapes, and judges and draws a run on them.

import { claim, judge } from "../api/judge.js";
import { Shape } from "../api/shape.js";
import { labOf } from "../lab/lab.js";

export class Picture {
  #element;
  /** @type {Promise<string | undefined>} Resolves once the last link has loaded, to the reason if it could not. */
  loading = Promise.resolve(undefined);

  /** @param {HTMLElementTagNameMap["convex-lab"]} element */
  constructor(element) {
    this.#element = element;
  }

  /**
   * Loads a link, with the parts of the lab that the workbench does not need hidden. Returns `loading`.
   * @param {string} link
   */
  open(link) {
    const listeners = new AbortController();
    this.loading = new Promise((resolve) => {
      this.#element.addEventListener("ready", () => resolve(undefined), { signal: listeners.signal });
      this.#element.addEventListener("error", ({ message }) => resolve(message), { signal: listeners.signal });
    }).finally(() => listeners.abort());
    this.#element.setAttribute("setup", link.replace(/v=1$/, "hide=menus,share,options,chart,code&v=1"));
    return this.loading;
  }

  /** Both shapes' vertices where they now are, or nothing unless both are polygons. */
  get pair() {
    const outlines = this.#element.scene && labOf(this.#element)?.core.outlines();
    return outlines?.every((points) => points.length > 2) ? outlines : undefined;
  }

  /**
   * Judges and draws a run on the shapes shown, and opens the working of a wrong step on a wide screen. Returns that
   * step's `number` in the picture and its `index` in `steps`, which differ as the picture adds and omits steps.
   * @param {unknown[]} steps
   */
  review(steps) {
    const lab = labOf(this.#element);
    const number = lab?.core.review(steps.map(claim));
    // A phone has no room for the working beside the picture, and the deciding line is shown in any case.
    if (number && matchMedia("(min-width: 640px)").matches) lab?.core.command("panel", "working");
    lab?.showUserChange();
    if (!number) return undefined;
    const shapes = lab?.core.outlines()?.map((hull) => new Shape({ hull })) ?? [];
    const index = judge(shapes[0], shapes[1], steps)?.index;
    for (const shape of shapes) shape.free();
    return { number, index };
  }
}
