// What the lesson's experiments share: a button that runs or cancels one, its progress, and its data as CSV.

import { find } from "../lab/dom.js";
import { download } from "../lab/download.js";
import { messageOf } from "../lab/errors.js";
import { formatCsv } from "./csv.js";

/**
 * @typedef {object} Run What an experiment is given for one run.
 * @property {AbortSignal} signal Aborts when the user cancels the run.
 * @property {(fraction: number) => void} progress Moves the progress bar, from 0 to 1.
 * @property {(name: string, header: string[], rows: (string | number)[][]) => void} publish Shows the results, and
 *   offers these rows for download as a CSV file with this name.
 */

/**
 * Makes a figure's button run or cancel an experiment, and shows the experiment's progress and outcome.
 * @param {HTMLElement} figure
 * @param {(run: Run) => Promise<void>} experiment
 */
export function setUpExperiment(figure, experiment) {
  const [button, status, results] = [".run", "[role=status]", ".results"].map((selector) => find(figure, selector));
  const progressBar = find(figure, "progress", HTMLProgressElement);
  const idleLabel = button.textContent;
  /** @type {AbortController | undefined} */
  let running;

  /** @type {Run["publish"]} */
  const publish = (name, header, rows) => {
    results.hidden = false;
    find(figure, ".download").onclick = () => download(name, formatCsv(header, rows), find(figure, ".rescue"));
  };

  button.onclick = async () => {
    if (running) return running.abort();
    if (![...figure.querySelectorAll("input")].every((field) => field.reportValidity())) return;
    running = new AbortController();
    [button.textContent, status.textContent, progressBar.hidden, progressBar.value] = ["Cancel", "", false, 0];
    results.hidden = true;
    const { signal } = running;
    status.textContent = await experiment({
      signal,
      progress: (fraction) => (progressBar.value = fraction),
      publish,
    }).then(
      () => "Finished.",
      (error) => (signal.aborted ? "Cancelled." : messageOf(error)),
    );
    [button.textContent, progressBar.hidden, running] = [idleLabel, true, undefined];
  };

  // Enter in a field starts the run. A `<form>` would do that by itself, but a sandboxed frame may not submit one.
  figure.onkeydown = ({ key, target }) => {
    if (key === "Enter" && target instanceof HTMLInputElement && !running) button.click();
  };
}
