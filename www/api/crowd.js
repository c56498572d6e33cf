// Sweep and prune.

import { CoreCrowd } from "../../build/core.js";
import { started } from "./core.js";
import { codedError, invalidInput } from "./errors.js";
import { listExchange, readStop, readVector } from "./exchange.js";
import { refuseExtra, requireNumber } from "./options.js";
import { slotOf } from "./shape.js";

/** @typedef {import("./types.js").SweepAndPrune} PublicSweepAndPrune */

const MAX_SHAPES = 1_000_000;
/** A near pair is its stop, two indices, a distance and two vectors. */
const NUMBERS_PER_PAIR = 10;

/** @implements {PublicSweepAndPrune} */
export class SweepAndPrune {
  #core;

  /**
   * @param {number} margin
   * @param {never} [extra]
   */
  constructor(margin, extra) {
    refuseExtra("new SweepAndPrune", extra);
    started();
    this.#core = CoreCrowd.within(requireNumber(margin, "the margin"));
  }

  /**
   * @param {readonly import("./types.js").Shape[]} shapes
   * @param {never} [extra]
   */
  update(shapes, extra) {
    refuseExtra("update", extra);
    if (!Array.isArray(shapes)) throw invalidInput("update takes an array of shapes");
    // The module's memory never shrinks, so a list that is too long is refused before room is made for it.
    if (shapes.length > MAX_SHAPES) {
      throw codedError("limit", `a crowd takes at most 1,000,000 shapes, not ${shapes.length}`);
    }
    const slots = listExchange(shapes.length);
    for (let index = 0; index < shapes.length; index++) slots[index] = slotOf(shapes[index], index);
    const count = this.#core.update(shapes.length);
    const numbers = listExchange(0);
    /** @type {import("./types.js").NearPair[]} */
    const pairs = [];
    for (let at = 0; pairs.length < count; at += NUMBERS_PER_PAIR) {
      pairs.push({
        indices: [numbers[at + 1] | 0, numbers[at + 2] | 0],
        distance: numbers[at + 3],
        point_a: readVector(numbers, at + 4, 2),
        point_b: readVector(numbers, at + 7, 2),
        stop: readStop(numbers, at),
      });
    }
    return pairs;
  }

  reset_cold() {
    this.#core.reset_cold();
  }
}
