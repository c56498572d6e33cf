// Problems to do by hand.

import { exercise_moves, make_exercise } from "../../build/core.js";
import { started } from "./core.js";
import { invalidInput } from "./errors.js";
import { refuseUnknown } from "./options.js";

export const MAX_SEED = 2 ** 32 - 1;

/**
 * @param {unknown} value
 * @param {number} most
 */
const isWholeUpTo = (value, most) => Number.isInteger(value) && Number(value) >= 0 && Number(value) <= most;

/** The least, default and largest numbers of moves in one kind of exercise. @param {string} algorithm */
export function movesOf(algorithm) {
  started();
  const [least, usual, most] = exercise_moves(algorithm);
  return { least, usual, most };
}

/** @type {typeof import("./types.js").exercise} */
export function exercise(request) {
  refuseUnknown(request, ["algorithm", "seed", "moves"]);
  const { algorithm = "lin-canny", seed = 1 } = request ?? {};
  if (typeof algorithm !== "string") throw invalidInput('algorithm must be a name, like "gjk"');
  const { least, usual, most } = movesOf(algorithm);
  const { moves = usual } = request ?? {};
  if (!isWholeUpTo(seed, MAX_SEED)) throw invalidInput(`seed must be a whole number from 0 to ${MAX_SEED}`);
  if (!isWholeUpTo(moves, most) || moves < least)
    throw invalidInput(`moves must be a whole number from ${least} to ${most} for ${algorithm}`);
  return make_exercise(algorithm, seed, moves);
}
