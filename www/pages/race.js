// The lesson's race, which runs the benchmark's workload on the reader's device. It works in slices that are short
// enough to keep the page responsive.

import { CoreRace } from "../../build/core.js";
import { init } from "../api/core.js";
import { find, yieldToBrowser } from "../lab/dom.js";
import { formatDuration } from "../lab/readouts.js";
import { fillTable } from "../lab/steps.js";
import { setUpExperiment } from "./experiment.js";
import { drawPlot } from "./plot.js";

const VERTEX_COUNTS = [4, 16, 64, 256, 1024, 4096, 16384];
const SLICE_MS = 8;
const SLICES = 4;

/** @type {import("./plot.js").Axis} */
const AXIS = {
  title: "vertices a shape",
  values: VERTEX_COUNTS,
  ticks: VERTEX_COUNTS,
  format: (count) => (count >= 1024 ? `${count / 1024}k` : String(count)),
};
const HEADER = ["algorithm", "start", "vertices", "products", "nanoseconds"];

/**
 * The algorithms and starts that race. `maxVertices` is the largest vertex count at which one query still fits in a
 * slice on a phone.
 */
const ENTRANTS = [
  { name: "Brute force", className: "", algorithm: "brute-force", isWarm: false, maxVertices: 256 },
  { name: "Lin-Canny, cold", className: "hue-0 dashed", algorithm: "lin-canny", isWarm: false, maxVertices: 16384 },
  { name: "Lin-Canny, warm", className: "hue-0", algorithm: "lin-canny", isWarm: true, maxVertices: 16384 },
  { name: "GJK, warm", className: "hue-1", algorithm: "gjk", isWarm: true, maxVertices: 16384 },
  { name: "Auto, cold", className: "hue-2 dashed", algorithm: "auto", isWarm: false, maxVertices: 16384 },
  { name: "Auto, warm", className: "hue-2", algorithm: "auto", isWarm: true, maxVertices: 16384 },
];

/**
 * Runs one entrant's queries for one slice of time, and returns the mean nanoseconds per query.
 * @param {CoreRace} race
 * @param {(typeof ENTRANTS)[number]} entrant
 */
function timeSlice(race, { algorithm, isWarm }) {
  const start = performance.now();
  let frames = 0;
  while (performance.now() - start < SLICE_MS && frames < 1e6) {
    const batch = 1 + (frames >> 2);
    race.run(algorithm, isWarm, batch);
    frames += batch;
  }
  return ((performance.now() - start) * 1e6) / frames;
}

/**
 * Makes the figure's button run the race, which counts products and measures time at each vertex count.
 * @param {HTMLElement} figure
 */
export function setUpRace(figure) {
  /**
   * Plots and tabulates the work and the time measured so far.
   * @param {{ work: number[], time: number[] }[]} results For each entrant, its measurements at each vertex count.
   */
  const showResults = (results) => {
    for (const [key, format] of /** @type {const} */ ([
      ["work", (/** @type {number} */ work) => Math.round(work).toLocaleString("en")],
      ["time", formatDuration],
    ])) {
      const series = results.map((result, index) => ({ ...ENTRANTS[index], values: result[key] }));
      drawPlot(find(figure, `.${key} svg`), AXIS, series, format);
      const rows = VERTEX_COUNTS.map((count, row) => [
        String(count),
        ...series.map(({ values }) => (row < values.length ? format(values[row]) : "–")),
      ]);
      fillTable(find(figure, `table.${key}`), ["Vertices", ...series.map(({ name }) => name)], rows);
    }
  };

  setUpExperiment(figure, async ({ signal, progress, publish }) => {
    await init();
    const results = ENTRANTS.map(() => ({ work: /** @type {number[]} */ ([]), time: /** @type {number[]} */ ([]) }));
    for (const [row, count] of VERTEX_COUNTS.entries()) {
      const core = CoreRace.between(count);
      try {
        for (const [index, entrant] of [...ENTRANTS.entries()].filter(([, { maxVertices }]) => count <= maxVertices)) {
          let [work, time] = [0, Number.POSITIVE_INFINITY];
          for (let slice = 0; slice < SLICES; slice++) {
            await yieldToBrowser();
            signal.throwIfAborted();
            work +=
              core.work(entrant.algorithm, entrant.isWarm, slice / SLICES, count > 200 && !entrant.isWarm ? 3 : 32) /
              SLICES;
            time = Math.min(time, timeSlice(core, entrant));
          }
          results[index].work.push(work);
          results[index].time.push(time);
          progress((row + (index + 1) / ENTRANTS.length) / VERTEX_COUNTS.length);
        }
      } finally {
        core.free();
      }
      showResults(results);
      const rows = ENTRANTS.flatMap(({ algorithm, isWarm }, index) => {
        const { work, time } = results[index];
        return work.map((products, countIndex) => [
          algorithm,
          isWarm ? "warm" : "cold",
          VERTEX_COUNTS[countIndex],
          products,
          time[countIndex].toFixed(1),
        ]);
      });
      publish("race.csv", HEADER, rows);
    }
  });
}
