// The lesson's coherence experiment. It counts Lin-Canny's moves per frame, from warm and cold starts, as the shapes
// turn faster and faster.

import { CoreCoherence } from "../../build/core.js";
import { init } from "../api/core.js";
import { find, make, yieldToBrowser } from "../lab/dom.js";
import { fillTable } from "../lab/steps.js";
import { setUpExperiment } from "./experiment.js";
import { drawPlot } from "./plot.js";

const VERTEX_COUNTS = [8, 64, 512];
/**
 * The speeds to try, in degrees per frame. Beyond half a turn, a faster turn is the same as a slower one the other way.
 */
const SPEEDS = [0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 40, 70, 110, 180];
const FRAMES = 1000;
const SLICE_MS = 8;

const AXIS = { title: "speed: degrees turned a frame", values: SPEEDS, ticks: [0.1, 1, 10, 100], format: String };
const HEADER = "seed vertices degrees_per_frame warm_moves cold_moves warm_products cold_products".split(" ");

/** @typedef {{ moves: number, products: number }} Cost The mean cost of one frame's query. */
/** @typedef {{ count: number, cold: Cost, warm: Cost[] }} Result `warm` has an entry for each speed. */

/**
 * Formats a number with at most three significant digits.
 * @param {number} value
 */
const formatNumber = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

/**
 * Measures the mean cost of a query over many frames at one speed. It works in short slices, and throws if `signal`
 * aborts.
 * @param {CoreCoherence} core
 * @param {number | undefined} speed Undefined for a cold start, which no speed affects.
 * @param {AbortSignal} signal
 * @returns {Promise<Cost>}
 */
async function meanCost(core, speed, signal) {
  let [moves, products, frame] = [0, 0, 0];
  while (frame < FRAMES) {
    await yieldToBrowser();
    signal.throwIfAborted();
    for (const end = performance.now() + SLICE_MS; frame < FRAMES && performance.now() < end; frame++) {
      const cost = core.cost(frame, speed);
      moves += cost[0];
      products += cost[1];
    }
  }
  return { moves: moves / FRAMES, products: products / FRAMES };
}

/**
 * Returns the speed at which a warm start first needs this many moves, or undefined if that is outside the measured
 * range. Moves grow in proportion to speed, so it interpolates linearly between two measurements.
 * @param {Cost[]} warm
 * @param {number} moves
 */
function speedForMoves(warm, moves) {
  const after = warm.findIndex((cost) => cost.moves >= moves);
  if (after < 1) return undefined;
  const fraction = (moves - warm[after - 1].moves) / (warm[after].moves - warm[after - 1].moves);
  return SPEEDS[after - 1] + fraction * (SPEEDS[after] - SPEEDS[after - 1]);
}

/**
 * Creates the list item that sums up, for one vertex count, up to what speed a warm start pays.
 * @param {Result} result
 */
function makeFinding({ count, cold, warm }) {
  const [oneMoveSpeed, breakEvenSpeed] = [1, cold.moves].map((moves) => speedForMoves(warm, moves)?.toPrecision(2));
  const sentences = [
    `a cold start takes ${formatNumber(cold.moves)} moves.`,
    oneMoveSpeed && `A warm start takes less than one up to ${Number(oneMoveSpeed)}° a frame.`,
    breakEvenSpeed ? `It stops paying at about ${Number(breakEvenSpeed)}° a frame.` : "It pays at every speed tried.",
  ];
  return make("li", {}, make("b", {}, `${count} vertices:`), " ", sentences.filter(Boolean).join(" "));
}

/**
 * Shows the results so far as a plot, a list of findings and a table.
 * @param {HTMLElement} figure
 * @param {Result[]} results
 */
function showResults(figure, results) {
  const series = results.flatMap(({ count, cold, warm }, index) => {
    const breakEvenSpeed = speedForMoves(warm, cold.moves);
    const circledPoint = breakEvenSpeed ? { x: breakEvenSpeed, y: cold.moves } : undefined;
    return [
      { name: `${count}, warm`, className: `hue-${index}`, values: warm.map(({ moves }) => moves), circledPoint },
      { name: `${count}, cold`, className: `hue-${index} dashed level`, values: SPEEDS.map(() => cold.moves) },
    ];
  });
  drawPlot(find(figure, "svg"), AXIS, series, formatNumber);
  find(figure, ".findings").replaceChildren(...results.map(makeFinding));
  const rows = SPEEDS.map((speed, row) => [`${speed}°`, ...series.map(({ values }) => formatNumber(values[row]))]);
  fillTable(find(figure, "table"), ["Speed", ...series.map(({ name }) => name)], rows);
}

/**
 * Makes the figure's button run the coherence experiment.
 * @param {HTMLElement} figure
 */
export function setUpCoherence(figure) {
  setUpExperiment(figure, async ({ signal, progress, publish }) => {
    const seed = find(figure, "input", HTMLInputElement).valueAsNumber;
    await init();
    /** @type {Result[]} */
    const results = [];
    for (const count of VERTEX_COUNTS) {
      const core = CoreCoherence.between(count, seed);
      try {
        const cold = await meanCost(core, undefined, signal);
        const warm = [];
        for (const speed of SPEEDS) {
          warm.push(await meanCost(core, speed, signal));
          progress((results.length + warm.length / SPEEDS.length) / VERTEX_COUNTS.length);
        }
        results.push({ count, cold, warm });
      } finally {
        core.free();
      }
      showResults(figure, results);
      find(figure, ".seed").textContent = String(seed);
      const rows = results.flatMap(({ count, cold, warm }) =>
        warm.map(({ moves, products }, row) => [seed, count, SPEEDS[row], moves, cold.moves, products, cold.products]),
      );
      publish(`coherence-seed-${seed}.csv`, HEADER, rows);
    }
  });
}
