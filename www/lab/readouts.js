// The list of measurements beside the picture.

import { find, make, renderIfChanged, setAria, setRichText, yieldToBrowser } from "./dom.js";

const TIMING_INTERVAL_MS = 1000;
/** How many readouts step mode shows unasked. For a pair they are the two distances and the two counts of iterations. */
const MAIN_READOUTS = 4;

/**
 * Formats a time in ns, µs or ms, whichever suits it, like "1.25 µs".
 * @param {number} nanoseconds
 */
export function formatDuration(nanoseconds) {
  const [scale, unit] = nanoseconds < 999.5 ? [1, "ns"] : nanoseconds < 999_500 ? [1e3, "µs"] : [1e6, "ms"];
  return `${Number((nanoseconds / scale).toPrecision(nanoseconds < 100 ? 2 : 3))} ${unit}`;
}

/**
 * Returns the view that lists the scene's measurements. It also times the query about once a second, and shows a button
 * in place of a cross-check that is too slow to run on every frame.
 * @param {import("./lab.js").Lab} lab
 * @returns {import("./lab.js").View}
 */
export function readoutsView(lab) {
  const list = find(lab.root, ".readouts");
  const checkButton = make("button", { title: "Too slow to run on every frame" });
  let isChecking = false;
  let wasShowingProgress = false;
  checkButton.onclick = async () => {
    isChecking = !isChecking;
    // The motion is paused, because the answer holds only for this frame.
    lab.command("play", "0");
    lab.command("check", isChecking ? "" : "stop");
    for (await yieldToBrowser(); isChecking && lab.scene; await yieldToBrowser()) {
      lab.core.command("check", "");
      isChecking = lab.core.panel().world.progress !== undefined;
      lab.redraw();
    }
  };

  const othersButton = find(lab.root, ".other-readouts");
  othersButton.onclick = () => setAria(othersButton, "expanded", list.classList.toggle("complete"));

  let time = "…";
  let isTimingScheduled = false;
  let timedAt = Number.NEGATIVE_INFINITY;

  /** Times the current query and shows the result, unless that readout is not visible. */
  const timeQuery = () => {
    isTimingScheduled = false;
    const cell = list.querySelector("[data-id=time] dd");
    if (!lab.scene || !cell?.clientWidth) return;
    timedAt = performance.now();
    // The faster of two batches counts, because the first may include compiling and either may be interrupted. A query
    // that takes over 10 ms is timed only once.
    const first = lab.core.time_query() ?? 0;
    time = formatDuration(first > 1e7 ? first : Math.min(first, lab.core.time_query() ?? 0));
    setRichText(cell, time);
  };

  return ({ world }) => {
    isChecking &&= world.progress !== undefined || !wasShowingProgress;
    wasShowingProgress = world.progress !== undefined;
    setRichText(checkButton, world.progress === undefined ? "Run on request" : `Cancel (${world.progress}%)`);
    const timing = world.tools.includes("time") ? [{ id: "time", label: "Time per query", value: time }] : [];
    const readouts = [...world.readouts, ...timing];
    othersButton.hidden = readouts.length <= MAIN_READOUTS;
    const labels = readouts.map(({ id, label }) => [id, label]);
    renderIfChanged(list, labels, () =>
      labels.map(([id, label], index) => {
        const row = make(
          "div",
          { className: index < MAIN_READOUTS ? "" : "other" },
          make("dt", {}, label),
          make("dd", {}),
        );
        row.dataset.id = id;
        return row;
      }),
    );
    for (const [index, { value }] of readouts.entries()) {
      const cell = find(list.children[index], "dd");
      cell.classList.toggle("provisional", world.readouts[index]?.is_provisional ?? false);
      value === undefined ? renderIfChanged(cell, null, () => [checkButton]) : setRichText(cell, value);
    }
    if (!isTimingScheduled) setTimeout(timeQuery, Math.max(100, timedAt + TIMING_INTERVAL_MS - performance.now()));
    isTimingScheduled = true;
  };
}
