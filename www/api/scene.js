// The public Scene, which shows a few members of the module's scene.

import { CoreScene } from "../../build/core.js";
import { started } from "./core.js";
import { invalidInput } from "./errors.js";
import { refuseExtra, refuseOptions } from "./options.js";

/** @typedef {import("./types.js").Scene} PublicScene */

/** @type {(scene: Scene) => CoreScene} Gives the lab the module's scene, with the members that are not public. */
export let coreOf;
/** @type {WeakMap<Scene, () => void>} Tells a lab when a program changes its scene. */
export const watchers = new WeakMap();

/** @implements {PublicScene} */
export class Scene {
  /** @type {CoreScene | undefined} */
  #core;

  static {
    coreOf = (scene) => {
      if (!scene.#core) throw invalidInput("this Scene has been freed");
      return scene.#core;
    };
  }

  /** @param {never} [extra] */
  constructor(extra) {
    refuseExtra("new Scene (for a link, use Scene.from_link)", extra);
    started();
    this.#core = CoreScene.standard();
  }

  /**
   * @param {string} link
   * @param {unknown} [extra]
   */
  static from_link(link, extra) {
    refuseOptions("Scene.from_link", extra);
    if (typeof link !== "string") throw invalidInput("a link must be a string");
    started();
    const core = CoreScene.from_link(link);
    const scene = new Scene();
    scene.free();
    scene.#core = core;
    return scene;
  }

  /** @param {never} [extra] */
  to_link(extra) {
    refuseExtra("to_link", extra);
    return coreOf(this).to_link();
  }

  /** @param {never} [extra] */
  step(extra) {
    refuseExtra("step", extra);
    this.#changing().step();
  }

  step_back() {
    this.#changing().step_back();
  }

  reset_cold() {
    this.#changing().reset_cold();
  }

  get step_mode() {
    return coreOf(this).step_mode();
  }

  set step_mode(on) {
    this.#changing().set_step_mode(Boolean(on));
  }

  get distance() {
    return coreOf(this).distance();
  }

  get brute_force_distance() {
    return coreOf(this).brute_force_distance();
  }

  get warm_iterations() {
    return coreOf(this).warm_iterations();
  }

  get cold_iterations() {
    return coreOf(this).cold_iterations();
  }

  get converged() {
    return coreOf(this).converged();
  }

  get intersecting() {
    return coreOf(this).intersecting();
  }

  get depth() {
    return coreOf(this).depth();
  }

  get features() {
    return coreOf(this).features();
  }

  free() {
    this.#core?.free();
    this.#core = undefined;
  }

  /** The module's scene, for a call that will change it. A lab that shows this scene is told. */
  #changing() {
    watchers.get(this)?.();
    return coreOf(this);
  }
}
