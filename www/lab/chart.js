// The running chart of the iterations that a warm start and a cold start take in each frame.

import { find, setRichText } from "./dom.js";

/**
 * Returns the view that draws the chart's two lines and labels each with its mean.
 * @param {import("./lab.js").Lab} lab
 * @returns {import("./lab.js").View}
 */
export function chartView(lab) {
  const section = find(lab.root, ".chart");
  return ({ chart, walk }) => {
    section.hidden = chart.cold.length === 0 || Boolean(walk);
    const highestCount = Math.max(1, ...chart.warm.map((count) => count ?? 0), ...chart.cold);
    find(section, "svg").setAttribute("viewBox", `0 ${-highestCount} ${chart.frames} ${highestCount}`);
    for (const name of /** @type {const} */ (["warm", "cold"])) {
      // A frame that started cold leaves a gap in the warm line.
      const firstFrame = chart.frames - chart[name].length;
      const segments = chart[name].map((count, frame, all) => {
        if (count === undefined) return "";
        return `${all[frame - 1] === undefined ? `M${firstFrame + frame} ` : "V"}${-count}h1`;
      });
      find(section, `path.${name}`).setAttribute("d", segments.join(""));
      const counts = chart[name].flatMap((count) => count ?? []);
      const mean = counts.reduce((sum, count) => sum + count, 0) / Math.max(counts.length, 1);
      setRichText(
        find(section, `span.${name}`),
        counts.length ? `${name}, mean ${mean.toFixed(mean < 10 ? 2 : 0)}` : `no ${name} start`,
      );
    }
  };
}
