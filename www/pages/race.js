// The lesson's race: the benchmark's workload, run on the reader's device in slices short enough not to be felt.

import { CoreRace } from "../../build/core.js";
import { init } from "../api/core.js";
import { breathe, find } from "../lab/dom.js";
import { duration } from "../lab/readouts.js";
import { fillTable } from "../lab/walk.js";
import { offerExperiment } from "./experiment.js";
import { drawPlot } from "./plot.js";

const COUNTS = [4, 16, 64, 256, 1024, 4096, 16384];
const SLICE_MS = 8;
const SLICES = 4;

/** @type {import("./plot.js").Axis} */
const AXIS = {
  title: "vertices a shape",
  values: COUNTS,
  ticks: COUNTS,
  format: (count) => (count >= 1024 ? `${count / 1024}k` : String(count)),
};
const HEADER = ["algorithm", "start", "vertices", "products", "nanoseconds"];

/** `most` is the largest count at which one query still fits in a slice on a phone. */
const RUNNERS = [
  { name: "Brute force", look: "", algorithm: "brute-force", isWarm: false, most: 256 },
  { name: "Lin-Canny, cold", look: "hue-0 dashed", algorithm: "lin-canny", isWarm: false, most: 16384 },
  { name: "Lin-Canny, warm", look: "hue-0", algorithm: "lin-canny", isWarm: true, most: 16384 },
  { name: "GJK, warm", look: "hue-1", algorithm: "gjk", isWarm: true, most: 16384 },
  { name: "Auto, cold", look: "hue-2 dashed", algorithm: "auto", isWarm: false, most: 16384 },
  { name: "Auto, warm", look: "hue-2", algorithm: "auto", isWarm: true, most: 16384 },
];

/**
 * Nanoseconds a query, over one slice.
 * @param {CoreRace} race
 * @param {(typeof RUNNERS)[number]} runner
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

/** @param {HTMLElement} figure */
export function offerRace(figure) {
  /** @param {{ work: number[], time: number[] }[]} results For each runner, by count. */
  const show = (results) => {
    for (const [key, format] of /** @type {const} */ ([
      ["work", (/** @type {number} */ work) => Math.round(work).toLocaleString("en")],
      ["time", duration],
    ])) {
      const series = results.map((result, index) => ({ ...RUNNERS[index], values: result[key] }));
      drawPlot(find(figure, `.${key} svg`), AXIS, series, format);
      const rows = COUNTS.map((count, row) => [
        String(count),
        ...series.map(({ values }) => (row < values.length ? format(values[row]) : "–")),
      ]);
      fillTable(find(figure, `table.${key}`), ["Vertices", ...series.map(({ name }) => name)], rows);
    }
  };

  offerExperiment(figure, async ({ signal, progress, publish }) => {
    await init();
    const results = RUNNERS.map(() => ({ work: /** @type {number[]} */ ([]), time: /** @type {number[]} */ ([]) }));
    for (const [row, count] of COUNTS.entries()) {
      const core = CoreRace.between(count);
      try {
        for (const [index, runner] of [...RUNNERS.entries()].filter(([, { most }]) => count <= most)) {
          let [work, time] = [0, Number.POSITIVE_INFINITY];
          for (let slice = 0; slice < SLICES; slice++) {
            await breathe();
            signal.throwIfAborted();
            work +=
              core.work(runner.algorithm, runner.isWarm, slice / SLICES, count > 200 && !runner.isWarm ? 3 : 32) /
              SLICES;
            time = Math.min(time, timeSlice(core, runner));
          }
          results[index].work.push(work);
          results[index].time.push(time);
          progress((row + (index + 1) / RUNNERS.length) / COUNTS.length);
        }
      } finally {
        core.free();
      }
      show(results);
      const rows = RUNNERS.flatMap(({ algorithm, isWarm }, index) => {
        const { work, time } = results[index];
        return work.map((products, at) => [
          algorithm,
          isWarm ? "warm" : "cold",
          COUNTS[at],
          products,
          time[at].toFixed(1),
        ]);
      });
      publish("race.csv", HEADER, rows);
    }
  });
}
