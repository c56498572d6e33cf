// Shrinks text that is too large for its place: the text under the picture, whose box has a fixed height to keep the
// picture still, and a table of the working that is wider than the side panel.

import { find } from "./dom.js";

/** Each try makes the text this much smaller. */
const SHRINK_FACTOR = 0.94;
/** The smallest font size, in pixels. Text that does not fit at this size scrolls instead. */
const MIN_FONT_SIZE = 11;

/**
 * Lowers an element's `--shrink`, by which the styles scale its font, for as long as it overflows.
 * @param {HTMLElement} element
 * @param {() => boolean} overflows
 */
function shrinkToFit(element, overflows) {
  const canShrink = () => Number.parseFloat(getComputedStyle(element).fontSize) * SHRINK_FACTOR >= MIN_FONT_SIZE;
  for (let scale = SHRINK_FACTOR; overflows() && canShrink(); scale *= SHRINK_FACTOR) {
    element.style.setProperty("--shrink", `${scale}`);
  }
}

/**
 * Returns the view that fits a step's sentence, deciding line and choices to their box, and its tables to the panel.
 * @param {import("./lab.js").Lab} lab
 * @returns {import("./lab.js").View}
 */
export function fitTextView(lab) {
  const [box, text, working] = [".telling", ".telling > div", ".working"].map((selector) => find(lab.root, selector));
  const overflows = () => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth;

  const fitText = () => {
    // An equation reads best when it breaks only before a relation, but that is given up before the size is.
    text.classList.toggle("run-in", overflows());
    shrinkToFit(text, overflows);
    box.scrollTop = 0;
  };

  /** @param {HTMLTableElement} table */
  const fitTable = (table) => {
    const isTooWide = () => table.offsetWidth > working.clientWidth;
    table.style.removeProperty("--shrink");
    table.classList.remove("crowded", "wrapped");
    table.classList.toggle("crowded", isTooWide());
    shrinkToFit(table, isTooWide);
    table.classList.toggle("wrapped", isTooWide());
  };

  let fitted = "";
  return ({ walk }) => {
    // Outside step mode the box grows with its text, and measuring it would cost a layout on every frame.
    const sizes = walk && [box.offsetWidth, box.offsetHeight, working.clientWidth];
    const content = sizes ? [sizes, box.textContent, working.textContent].join() : "";
    if (content === fitted) return;
    fitted = content;
    text.style.removeProperty("--shrink");
    text.classList.remove("run-in");
    if (walk) fitText();
    for (const table of working.querySelectorAll("table")) fitTable(table);
    // The keyboard must be able to scroll what still does not fit.
    box.tabIndex = walk && overflows() ? 0 : -1;
  };
}
