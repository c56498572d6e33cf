// The lesson's coherence experiment: the walk's moves a frame, warm and cold, as the shapes turn ever faster.

import { CoreCoherence } from "../../build/core.js";
import { init } from "../api/core.js";
import { breathe, find, make } from "../lab/dom.js";
import { fillTable } from "../lab/walk.js";
import { offerExperiment } from "./experiment.js";
import { drawPlot } from "./plot.js";

const COUNTS = [8, 64, 512];
/** Degrees a frame. Beyond half a turn, a faster turn is a slower one the other way. */
const SPEEDS = [0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 40, 70, 110, 180];
const FRAMES = 1000;
const SLICE_MS = 8;

const AXIS = { title: "speed: degrees turned a frame", values: SPEEDS, ticks: [0.1, 1, 10, 100], format: String };
const HEADER = "seed vertices degrees_per_frame warm_moves cold_moves warm_products cold_products".split(" ");

/** @typedef {{ moves: number, products: number }} Cost The means for one frame. */
/** @typedef {{ count: number, cold: Cost, warm: Cost[] }} Result `warm` has an entry for each speed. */

/** @param {number} value */
const rounded = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

/**
 * @param {CoreCoherence} core
 * @param {number | undefined} speed Undefined for a cold start, which no speed affects.
 * @param {AbortSignal} signal
 * @returns {Promise<Cost>}
 */
async function meanCost(core, speed, signal) {
  let [moves, products, frame] = [0, 0, 0];
  while (frame < FRAMES) {
    await breathe();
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
 * The speed at which the warm walk first needs this many moves, if that is within the measured range. Moves grow in
 * proportion to speed, so a straight line joins two measurements.
 * @param {Cost[]} warm
 * @param {number} moves
 */
function speedAt(warm, moves) {
  const after = warm.findIndex((cost) => cost.moves >= moves);
  if (after < 1) return undefined;
  const share = (moves - warm[after - 1].moves) / (warm[after].moves - warm[after - 1].moves);
  return SPEEDS[after - 1] + share * (SPEEDS[after] - SPEEDS[after - 1]);
}

/** @param {Result} result */
function finding({ count, cold, warm }) {
  const [oneMove, even] = [1, cold.moves].map((moves) => speedAt(warm, moves)?.toPrecision(2));
  const sentences = [
    `a cold start takes ${rounded(cold.moves)} moves.`,
    oneMove && `A warm start takes less than one up to ${Number(oneMove)}° a frame.`,
    even ? `It stops paying at about ${Number(even)}° a frame.` : "It pays at every speed tried.",
  ];
  return make("li", {}, make("b", {}, `${count} vertices:`), " ", sentences.filter(Boolean).join(" "));
}

/**
 * @param {HTMLElement} figure
 * @param {Result[]} results
 */
function show(figure, results) {
  const series = results.flatMap(({ count, cold, warm }, index) => {
    const even = speedAt(warm, cold.moves);
    const ring = even ? { x: even, y: cold.moves } : undefined;
    return [
      { name: `${count}, warm`, look: `hue-${index}`, values: warm.map(({ moves }) => moves), ring },
      { name: `${count}, cold`, look: `hue-${index} dashed level`, values: SPEEDS.map(() => cold.moves) },
    ];
  });
  drawPlot(find(figure, "svg"), AXIS, series, rounded);
  find(figure, ".findings").replaceChildren(...results.map(finding));
  const rows = SPEEDS.map((speed, row) => [`${speed}°`, ...series.map(({ values }) => rounded(values[row]))]);
  fillTable(find(figure, "table"), ["Speed", ...series.map(({ name }) => name)], rows);
}

/** @param {HTMLElement} figure */
export function offerCoherence(figure) {
  offerExperiment(figure, async ({ signal, progress, publish }) => {
    const seed = find(figure, "input", HTMLInputElement).valueAsNumber;
    await init();
    /** @type {Result[]} */
    const results = [];
    for (const count of COUNTS) {
      const core = CoreCoherence.between(count, seed);
      try {
        const cold = await meanCost(core, undefined, signal);
        const warm = [];
        for (const speed of SPEEDS) {
          warm.push(await meanCost(core, speed, signal));
          progress((results.length + warm.length / SPEEDS.length) / COUNTS.length);
        }
        results.push({ count, cold, warm });
      } finally {
        core.free();
      }
      show(figure, results);
      find(figure, ".seed").textContent = String(seed);
      const rows = results.flatMap(({ count, cold, warm }) =>
        warm.map(({ moves, products }, row) => [seed, count, SPEEDS[row], moves, cold.moves, products, cold.products]),
      );
      publish(`coherence-seed-${seed}.csv`, HEADER, rows);
    }
  });
}
