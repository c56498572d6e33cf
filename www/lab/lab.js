// One running lab: its scene, its clock, and the views that show them.

import { coreOf, watchers } from "../api/scene.js";
import { chartView } from "./chart.js";
import { offerComparison } from "./compare.js";
import { controlsView } from "./controls.js";
import { find, messageOf } from "./dom.js";
import { editorView } from "./editor.js";
import { listenToGestures } from "./gestures.js";
import { listenToKeys } from "./keys.js";
import { optionsView } from "./options.js";
import { listenToPointer } from "./pointer.js";
import { pointsView } from "./points.js";
import { followClicker, presentingView } from "./presenting.js";
import { printedStep } from "./print.js";
import { readoutsView } from "./readouts.js";
import { shareView } from "./share.js";
import { sheetsView } from "./sheets.js";
import { Stage } from "./stage.js";
import { tellingView } from "./telling.js";
import { walkView } from "./walk.js";

/** @typedef {(panel: import("../../build/core.js").Panel) => void} View Brings one part of the page up to date. */

const FRAME_MS = 1000 / 60;

/** @type {WeakMap<HTMLElement, Lab>} */
const labs = new WeakMap();
/** The way in for the site's own pages. @param {HTMLElement} element */
export const labOf = (element) => labs.get(element);

export class Lab {
  /** @type {import("../api/scene.js").Scene | undefined} */
  scene;
  isDragging = false;
  /** The reader asked for reduced motion, and has not pressed Play. */
  isHeldStill = false;
  /** The terms that a script has lit, which the pointer's own take over from. */
  highlighted = "";
  /** The state that the last `update` event told of, as JSON. */
  #announced = "";
  /** @type {View[]} */
  #views;
  #wantsMotion = false;
  #isSearching = false;
  #isOnScreen = false;
  #request = 0;
  #lastTick = 0;
  #redraw = () => this.redraw();
  /** @param {KeyboardEvent} event */
  #onKey = (event) => this.#isOnScreen && followClicker(this, event);
  #resizes = new ResizeObserver(() => this.#show());
  #scrolls = new IntersectionObserver((entries) => {
    this.#isOnScreen = entries[entries.length - 1].isIntersecting;
    this.redraw();
  });

  /**
   * @param {HTMLElement} host
   * @param {HTMLElement} root
   */
  constructor(host, root) {
    this.host = host;
    labs.set(host, this);
    this.root = root;
    this.stage = new Stage(root, this.#redraw);
    this.#views = [
      sheetsView,
      controlsView,
      optionsView,
      readoutsView,
      chartView,
      tellingView,
      walkView,
      editorView,
      pointsView,
      shareView,
      presentingView,
    ].map((view) => view(this));
    listenToGestures(this);
    listenToPointer(this);
    listenToKeys(this);
    offerComparison(this);
    this.attach();
  }

  get core() {
    if (!this.scene) throw new Error("no scene is open");
    return coreOf(this.scene);
  }

  get isMoving() {
    return this.#wantsMotion && !this.isHeldStill;
  }

  /** Motion waits for a drag to end, and for a dialog that shares this very moment. */
  get #isRunning() {
    return this.isMoving && !this.isDragging && !this.root.querySelector("dialog[open]");
  }

  /** @param {import("../api/scene.js").Scene} scene */
  open(scene) {
    this.scene = scene;
    this.isHeldStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    [this.highlighted, this.#announced] = ["", ""];
    watchers.set(scene, () => {
      this.redraw();
      // The change is yet to be made, and a lab that is off screen would not be redrawn.
      queueMicrotask(() => this.#announce());
    });
    this.root.hidden = false;
    this.core.command("editing", this.root.dataset.sheet === "editor" ? "1" : "0");
    this.notify("");
    this.#show();
    this.redraw();
  }

  close() {
    this.scene = undefined;
    this.root.hidden = true;
  }

  attach() {
    this.#resizes.observe(this.stage.canvas);
    this.#scrolls.observe(this.host);
    // Slides rescale, and pixel ratios change, without any change in layout size.
    addEventListener("resize", this.#redraw);
    addEventListener("keydown", this.#onKey, true);
  }

  detach() {
    this.#resizes.disconnect();
    this.#scrolls.disconnect();
    removeEventListener("resize", this.#redraw);
    removeEventListener("keydown", this.#onKey, true);
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    this.#isOnScreen = false;
    this.isDragging = false;
  }

  /**
   * Does what the user asked, and shows the outcome or the reason for refusing.
   * @param {(core: import("../../build/core.js").CoreScene) => void} action
   */
  act(action) {
    try {
      action(this.core);
    } catch (error) {
      const [, algorithm] = /^(.*) needs poly/.exec(messageOf(error)) ?? [];
      const useGjk = () => this.command("alg", "gjk") && this.act(action);
      // Only a new shape can be refused while the algorithm in use is one that needs flat sides.
      const isShapeRefused = ["lin-canny", "sat"].includes(this.core.panel().settings.alg);
      if (algorithm)
        this.notify(`${algorithm} cannot take curved shapes. GJK can.`, isShapeRefused ? useGjk : undefined);
      else this.notify(messageOf(error));
      this.#show();
      return false;
    }
    this.notify("");
    this.changed();
    return true;
  }

  /**
   * @param {string} name See scene/commands.rs.
   * @param {string} [argument]
   */
  command(name, argument = "") {
    return this.act((core) => core.command(name, argument));
  }

  /** @param {string} fields As a link has them. */
  set(fields) {
    this.core.set(fields);
    this.notify("");
    this.#show();
    this.redraw();
  }

  /** @param {string} terms */
  highlight(terms) {
    this.core.check_terms(terms);
    this.core.command("highlight", terms);
    this.highlighted = terms;
    this.#show();
  }

  prepareToPrint() {
    find(this.root.parentNode ?? this.root, ".printed").replaceChildren(
      ...(this.scene ? [printedStep(this.core)] : []),
    );
  }

  changed() {
    this.#show();
    this.redraw();
    this.host.dispatchEvent(new Event("change", { bubbles: true }));
  }

  /**
   * @param {string} message
   * @param {() => void} [remedy] What the notice's button does.
   */
  notify(message, remedy) {
    find(this.root, ".notice").classList.toggle("speaking", message !== "");
    find(this.root, ".notice p").textContent = message;
    Object.assign(find(this.root, ".notice button"), { hidden: !remedy, onclick: remedy });
  }

  redraw() {
    if (this.#isOnScreen) this.#request ||= requestAnimationFrame((now) => this.#tick(now));
  }

  /** @param {number} now */
  #tick(now) {
    this.#request = 0;
    if (!this.scene) return;
    // A step would finish the search in one go, and stall the page.
    if (this.#isSearching) this.core.command("search", "");
    else if (this.#isRunning && !this.scene.step_mode) {
      // After a pause or a stall, motion goes on from where it was instead of catching up.
      if (now - this.#lastTick > 6 * FRAME_MS) this.#lastTick = now - FRAME_MS;
      const begun = performance.now();
      for (; now - this.#lastTick > FRAME_MS / 2; this.#lastTick += FRAME_MS) {
        // Catching up on frames that are slow themselves would only stall the page.
        if (performance.now() - begun < FRAME_MS) this.core.step();
      }
    }
    this.#show();
    if (this.#isRunning || this.#isSearching) this.redraw();
  }

  #show() {
    if (!this.scene) return;
    const panel = this.core.panel();
    this.root.classList.toggle("presenting", panel.settings.present === "1");
    // Drawing measures the page, which would force a layout if text had just changed.
    this.stage.draw(this.core);

    this.#wantsMotion = panel.settings.play === "1" && !panel.walk;
    this.#isSearching = panel.world.is_searching;
    for (const view of this.#views) view(panel);
    this.#announce();
  }

  #announce() {
    const state = JSON.stringify(this.scene && this.core.state());
    if (!state || state === this.#announced) return;
    this.#announced = state;
    this.host.dispatchEvent(new Event("update"));
  }
}
