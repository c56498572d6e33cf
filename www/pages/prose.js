// Lets the lesson's text drive a figure and quote it. Inside an element with data-lab="ID", which names the lab:
//
// - <button data-set='{"step": 2}'> sets those link fields.
// - <button data-highlight="A.e3 B.v0"> highlights those features while it is pointed at or has the focus.
// - <output data-state="features.0"> shows that part of the lab's state.

/** @typedef {HTMLElementTagNameMap["convex-lab"]} Lab */

/**
 * Formats a value of the lab's state for a sentence: numbers get at most three decimals, and lists become tuples.
 * @param {unknown} value
 * @returns {string}
 */
function formatValue(value) {
  if (Array.isArray(value)) return `(${value.map(formatValue).join(", ")})`;
  return typeof value === "number" ? String(Number(value.toFixed(3))).replace("-", "−") : String(value ?? "none");
}

/**
 * Connects the buttons and outputs in a passage to the lab that its `data-lab` attribute names.
 * @param {HTMLElement} passage
 */
export function bindProse(passage) {
  const lab = /** @type {Lab} */ (document.getElementById(passage.dataset.lab ?? ""));

  for (const button of passage.querySelectorAll("button")) {
    const { set, highlight } = button.dataset;
    if (set) button.onclick = () => lab.set(JSON.parse(set));
    if (!highlight) continue;
    // Safari gives a tapped button no focus, so a click highlights too.
    button.onpointerenter = button.onfocus = button.onclick = () => lab.highlight(highlight.split(" "));
    button.onpointerleave = button.onblur = () => lab.highlight([]);
  }

  for (const output of passage.querySelectorAll("output")) {
    // A drag changes the numbers many times a second, and a screen reader would read them all.
    output.setAttribute("aria-live", "off");
    const [name, index] = (output.dataset.state ?? "").split(".");
    lab.addEventListener("update", () => {
      const value = lab.state?.[/** @type {keyof NonNullable<Lab["state"]>} */ (name)];
      output.value = formatValue(index && Array.isArray(value) ? value[Number(index)] : value);
    });
  }
}
