import { exercise_moves, make_exercise } from "../../build/core.js";
import { started } from "./core.js";
import { refuseUnknown } from "./options.js";

export const MAX_SEED = 2 ** 32 - 1;

/**
 * @param {unknown} value
 * @param {number} most
 */
const isWholeUpTo = (value, most) => Number.isInteger(value) && Number(value) >= 0 && Number(value) <= most;

/** How many moves an algorithm's exercises have unless told, and at most. @param {string} algorithm */
export function movesOf(algorithm) {
  started();
  const [usual, most] = exercise_moves(algorithm);
  return { usual, most };
}

/** @type {typeof import("./types.js").exercise} */
export function exercise(request) {
  refuseUnknown(request, ["algorithm", "seed", "moves"]);
  const { algorithm = "lin-canny", seed = 1 } = request ?? {};
  if (typeof algorithm !== "string") throw new Error('algorithm must be a name, like "gjk"');
  const { usual, most } = movesOf(algorithm);
  const { moves = usual } = request ?? {};
  if (!isWholeUpTo(seed, MAX_SEED)) throw new Error(`seed must be a whole number from 0 to ${MAX_SEED}`);
  if (!isWholeUpTo(moves, most)) throw new Error(`moves must be a whole number from 0 to ${most} for ${algorithm}`);
  return make_exercise(algorithm, seed, moves);
}
