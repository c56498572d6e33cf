// One running lab: its scene, its clock, and the views that show them.

import { codeOf } from "../api/errors.js";
import { coreOf, watchers } from "../api/scene.js";
import { autoplayView } from "./autoplay.js";
import { chartView } from "./chart.js";
import { setUpComparison } from "./compare.js";
import { controlsView } from "./controls.js";
import { find } from "./dom.js";
import { editorView } from "./editor.js";
import { messageOf } from "./errors.js";
import { explanationView } from "./explanation.js";
import { fitTextView } from "./fit-text.js";
import { listenToGestures } from "./gestures.js";
import { listenToKeys } from "./keys.js";
import { optionsView } from "./options.js";
import { listenToPointer } from "./pointer.js";
import { pointsView } from "./points.js";
import { presentingView, stepOnClickerKey } from "./presenting.js";
import { makePrintedStep } from "./print.js";
import { readoutsView } from "./readouts.js";
import { shareView } from "./share.js";
import { sheetsView } from "./sheets.js";
import { sidePanelView } from "./side-panel.js";
import { Stage } from "./stage.js";
import { stepsView } from "./steps.js";

/** @typedef {(panel: import("../../build/core.js").Panel) => void} View Brings one part of the page up to date. */

const FRAME_MS = 1000 / 60;
/** The algorithms that cannot take curved shapes, with their titles. */
const NEEDS_FLAT_SIDES = new Map([
  ["lin-canny", "Lin-Canny"],
  ["sat", "SAT"],
]);

/** @type {WeakMap<HTMLElement, Lab>} */
const labs = new WeakMap();
/**
 * Returns the `Lab` inside a `<convex-lab>` element. The site's own pages use it to reach members that are not public.
 * @param {HTMLElement} element
 */
export const labOf = (element) => labs.get(element);

export class Lab {
  /** @type {import("../api/scene.js").Scene | undefined} */
  scene;
  isDragging = false;
  /** Whether motion is paused because the reader prefers reduced motion and has not yet pressed Play. */
  isPausedForReducedMotion = false;
  /** The terms that a script has highlighted, joined by commas. A term under the pointer replaces them for a while. */
  highlighted = "";
  /** The state at the last `update` event, as JSON. */
  #lastReportedState = "";
  /** @type {View[]} */
  #views;
  #wantsMotion = false;
  #isSearching = false;
  #isOnScreen = false;
  /** The id of the pending animation frame, or 0 if none is pending. */
  #animationFrame = 0;
  #lastFrameTime = 0;
  #redraw = () => this.redraw();
  /** @param {KeyboardEvent} event */
  #onKey = (event) => this.#isOnScreen && stepOnClickerKey(this, event);
  #resizeObserver = new ResizeObserver(() => this.#render());
  #visibilityObserver = new IntersectionObserver((entries) => {
    this.#isOnScreen = entries[entries.length - 1].isIntersecting;
    this.redraw();
  });

  /**
   * @param {HTMLElement} host The `<convex-lab>` element.
   * @param {HTMLElement} root The element in its shadow tree that holds the picture and the controls.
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
      explanationView,
      sidePanelView,
      stepsView,
      autoplayView,
      editorView,
      pointsView,
      shareView,
      presentingView,
      fitTextView,
    ].map((view) => view(this));
    listenToGestures(this);
    listenToPointer(this);
    listenToKeys(this);
    setUpComparison(this);
    this.attach();
  }

  /** The WebAssembly object behind the open scene. Throws if no scene is open. */
  get core() {
    if (!this.scene) throw new Error("no scene is open");
    return coreOf(this.scene);
  }

  /** Whether the scene is set to play, even if a drag or a dialog is holding it for the moment. */
  get isMoving() {
    return this.#wantsMotion && !this.isPausedForReducedMotion;
  }

  /**
   * Whether whatever is playing must wait: off screen, during a drag, and while a dialog, which describes the current
   * frame, is open.
   */
  get isHeld() {
    return !this.#isOnScreen || this.isDragging || Boolean(this.root.querySelector("dialog[open]"));
  }

  /** Whether frames should advance now. */
  get #isRunning() {
    return this.isMoving && !this.isHeld;
  }

  /**
   * Shows a scene in place of the current one, and follows the changes that scripts make to it.
   * @param {import("../api/scene.js").Scene} scene
   */
  open(scene) {
    this.scene = scene;
    this.isPausedForReducedMotion = matchMedia("(prefers-reduced-motion: reduce)").matches;
    [this.highlighted, this.#lastReportedState] = ["", ""];
    watchers.set(scene, () => {
      this.redraw();
      // A watcher is called before the change is made, so the event has to wait. It cannot wait for the redraw, because
      // a lab that is off screen is not redrawn.
      queueMicrotask(() => this.#fireUpdateIfChanged());
    });
    this.root.hidden = false;
    this.core.command("editing", this.root.dataset.sheet === "editor" ? "1" : "0");
    this.notify("");
    this.#render();
    this.redraw();
  }

  /**
   * Carries on from a session that was stored before a reload. If it is refused, the open scene stays, with a notice.
   * @param {import("./session.js").Session} session
   */
  resume(session) {
    try {
      this.core.resume(session);
    } catch (error) {
      this.notify(messageOf(error));
    }
    this.#render();
    this.redraw();
  }

  /** Drops the scene and hides the lab. */
  close() {
    this.scene = undefined;
    this.root.hidden = true;
  }

  /** Starts watching the lab's size and visibility, and listening to the window. */
  attach() {
    this.#resizeObserver.observe(this.stage.canvas);
    this.#visibilityObserver.observe(this.host);
    // Slides rescale, and pixel ratios change, without any change in layout size.
    addEventListener("resize", this.#redraw);
    addEventListener("keydown", this.#onKey, true);
  }

  /** Undoes `attach`, and stops any animation or drag. */
  detach() {
    this.#resizeObserver.disconnect();
    this.#visibilityObserver.disconnect();
    removeEventListener("resize", this.#redraw);
    removeEventListener("keydown", this.#onKey, true);
    cancelAnimationFrame(this.#animationFrame);
    this.#animationFrame = 0;
    this.#isOnScreen = false;
    this.isDragging = false;
  }

  /**
   * Runs a user's action on the scene, and returns whether it succeeded. Success redraws and fires `change`, and a
   * refusal shows its reason, with an offer to use GJK if the algorithm cannot take a curved shape.
   * @param {(core: import("../../build/core.js").CoreScene) => void} action
   */
  act(action) {
    try {
      action(this.core);
    } catch (error) {
      // While the algorithm in use needs flat sides, an "unsupported" error means that the user chose a curved shape.
      const algorithm = codeOf(error) === "unsupported" && NEEDS_FLAT_SIDES.get(this.core.panel().settings.alg);
      const retryWithGjk = () => this.command("alg", "gjk") && this.act(action);
      if (algorithm) this.notify(`${algorithm} cannot take curved shapes. GJK can.`, retryWithGjk);
      else this.notify(messageOf(error));
      this.#render();
      return false;
    }
    this.notify("");
    this.showUserChange();
    return true;
  }

  /**
   * Sends a named command to the scene as a user's action, and returns whether it succeeded.
   * @param {string} name One of the commands in scene/commands.rs.
   * @param {string} [argument]
   */
  command(name, argument = "") {
    return this.act((core) => core.command(name, argument));
  }

  /**
   * Changes some link fields for a script, so it fires no `change` event. Throws if a field is refused.
   * @param {string} fields The fields as link text, like "step=2&axes=1".
   */
  set(fields) {
    this.core.set(fields);
    this.notify("");
    this.#render();
    this.redraw();
  }

  /**
   * Highlights features in the picture for a script. Throws if a term is not valid.
   * @param {string} terms The terms joined by commas, like "A.v2,B.e0".
   */
  highlight(terms) {
    this.core.check_terms(terms);
    this.core.command("highlight", terms);
    this.highlighted = terms;
    this.#render();
  }

  /** Builds the still figure that takes the lab's place when its page is printed. */
  prepareToPrint() {
    find(this.root.parentNode ?? this.root, ".printed").replaceChildren(
      ...(this.scene ? [makePrintedStep(this.core)] : []),
    );
  }

  /** Shows a change that the user has made, and fires the `change` event. */
  showUserChange() {
    this.#render();
    this.redraw();
    this.host.dispatchEvent(new Event("change", { bubbles: true }));
  }

  /**
   * Shows a notice over the picture. An empty message hides the notice.
   * @param {string} message
   * @param {() => void} [remedy] The action of the notice's "Use GJK" button, which is hidden without one.
   */
  notify(message, remedy) {
    find(this.root, ".notice").classList.toggle("speaking", message !== "");
    find(this.root, ".notice p").textContent = message;
    Object.assign(find(this.root, ".notice button"), { hidden: !remedy, onclick: remedy });
  }

  /** Schedules a redraw for the next animation frame, if the lab is on screen. */
  redraw() {
    if (this.#isOnScreen) this.#animationFrame ||= requestAnimationFrame((now) => this.#tick(now));
  }

  /**
   * Runs one animation frame: it advances the motion or a planner's search, renders, and schedules the next frame if
   * one is needed.
   * @param {number} now
   */
  #tick(now) {
    this.#animationFrame = 0;
    if (!this.scene) return;
    // The search goes one slice at a time, because `step` would finish it in one go and stall the page.
    if (this.#isSearching) this.core.command("search", "");
    else if (this.#isRunning && !this.scene.step_mode) {
      // After a pause or a stall, motion goes on from where it was instead of catching up.
      if (now - this.#lastFrameTime > 6 * FRAME_MS) this.#lastFrameTime = now - FRAME_MS;
      const startTime = performance.now();
      for (; now - this.#lastFrameTime > FRAME_MS / 2; this.#lastFrameTime += FRAME_MS) {
        // Catching up on frames that are slow themselves would only stall the page.
        if (performance.now() - startTime < FRAME_MS) this.core.step();
      }
    }
    this.#render();
    if (this.#isRunning || this.#isSearching) this.redraw();
  }

  /**
   * Draws the picture and updates every view at once, without waiting for an animation frame. Fires `update` if the
   * scene's state has changed.
   */
  #render() {
    if (!this.scene) return;
    const panel = this.core.panel();
    this.root.classList.toggle("presenting", panel.settings.present === "1");
    // Drawing measures the page, so it comes before the views change any text, which would force a new layout.
    this.stage.draw(this.core, panel, this.isDragging);

    this.#wantsMotion = panel.settings.play === "1" && !panel.walk;
    this.#isSearching = panel.world.is_searching;
    for (const view of this.#views) view(panel);
    this.#fireUpdateIfChanged();
  }

  /** Fires the `update` event if the scene's state has changed since the last such event. */
  #fireUpdateIfChanged() {
    const state = JSON.stringify(this.scene && this.core.state());
    if (!state || state === this.#lastReportedState) return;
    this.#lastReportedState = state;
    this.host.dispatchEvent(new Event("update"));
  }
}
