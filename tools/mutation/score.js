// Measures how many wrong mutants the default pairs of `check` catch.

import { hull, seededIntegers, seededPairs } from "../../www/api/cases.js";
import { init } from "../../www/api/core.js";
import { faultInAnswer, solvePair } from "../../www/api/marking.js";
import { mutantsOf } from "./mutants.js";

await init();

/** Plain random pairs, which owe nothing to the kinds of `check`. Half are on a small grid, where ties are common. */
function independentPairs(count) {
  const random = seededIntegers(2024);
  return Array.from({ length: count }, (_, index) => {
    const steps = index % 2 ? 3 : 3000;
    const coordinate = () => (3 * random(-steps, steps)) / steps;
    const polygon = () => {
      const [x, y] = [coordinate(), coordinate()];
      const corners = hull(Array.from({ length: random(3, 10) }, () => [x + coordinate(), y + coordinate()]));
      return corners.length > 2 ? corners : polygon();
    };
    return solvePair([polygon(), polygon()]);
  });
}

/** For each pair, closest points that were found to be right. They are slow to mark, and most mutants repeat them. */
const rightPoints = new Map();

/** Whether a program fails on one pair, by the marking of `check`. */
export function fails(solve, solution) {
  try {
    const answer = solve(...solution.pair, () => {}) ?? {};
    if (!answer.point_a) return faultInAnswer(answer, solution, null) !== undefined;
    const text = String([answer.intersecting, answer.distance, answer.point_a, answer.point_b]);
    if (rightPoints.get(solution) === text) return false;
    if (faultInAnswer(answer, solution, null) !== undefined) return true;
    rightPoints.set(solution, text);
    return false;
  } catch {
    return true;
  }
}

const failsOnAny = (solve, solutions) => solutions.some((solution) => fails(solve, solution));

/** The pairs that `check` uses by default with this seed, the cheapest to run first. */
export const defaultPairs = (seed) =>
  Array.from(seededPairs(400, seed), ({ solution }) => solution).sort(
    (first, second) => first.pair.flat().length - second.pair.flat().length,
  );

/**
 * For each program, counts its mutants and lists the wrong ones, each with the seeds that miss it. A mutant is wrong if
 * it fails on the pairs of any of the seeds, or on any of `otherPairs` independent ones.
 */
export function measureMutants(programs, seeds, otherPairs) {
  const pairsOfSeeds = seeds.map(defaultPairs);
  const others = independentPairs(otherPairs);
  return Object.entries(programs).map(([name, code]) => {
    const mutants = [...mutantsOf(code)];
    const wrong = mutants.flatMap(({ solve, change }) => {
      const missedBy = seeds.filter((_, index) => !failsOnAny(solve, pairsOfSeeds[index]));
      return missedBy.length < seeds.length || failsOnAny(solve, others) ? [{ change, missedBy }] : [];
    });
    return { name, made: mutants.length, wrong };
  });
}
