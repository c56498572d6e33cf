// What the lesson's experiments share: a button that runs or cancels one, its progress, and its data as CSV.

import { find, messageOf } from "../lab/dom.js";
import { download } from "../lab/download.js";
import { csv } from "./csv.js";

/**
 * @typedef {object} Run
 * @property {AbortSignal} signal
 * @property {(share: number) => void} progress
 * @property {(name: string, header: string[], rows: (string | number)[][]) => void} publish Shows the results, and
 *   offers these data as their file.
 */

/**
 * @param {HTMLElement} figure
 * @param {(run: Run) => Promise<void>} experiment
 */
export function offerExperiment(figure, experiment) {
  const [button, status, results] = [".run", "[role=status]", ".results"].map((selector) => find(figure, selector));
  const bar = find(figure, "progress", HTMLProgressElement);
  const invitation = button.textContent;
  /** @type {AbortController | undefined} */
  let running;

  /** @type {Run["publish"]} */
  const publish = (name, header, rows) => {
    results.hidden = false;
    find(figure, ".download").onclick = () => download(name, csv(header, rows), find(figure, ".rescue"));
  };

  button.onclick = async () => {
    if (running) return running.abort();
    if (![...figure.querySelectorAll("input")].every((field) => field.reportValidity())) return;
    running = new AbortController();
    [button.textContent, status.textContent, bar.hidden, bar.value] = ["Cancel", "", false, 0];
    results.hidden = true;
    const { signal } = running;
    status.textContent = await experiment({ signal, progress: (share) => (bar.value = share), publish }).then(
      () => "Finished.",
      (error) => (signal.aborted ? "Cancelled." : messageOf(error)),
    );
    [button.textContent, bar.hidden, running] = [invitation, true, undefined];
  };

  // A form would do this, but a sandboxed frame may not submit one.
  figure.onkeydown = ({ key, target }) => {
    if (key === "Enter" && target instanceof HTMLInputElement && !running) button.click();
  };
}
