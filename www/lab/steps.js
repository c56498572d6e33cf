// The pseudocode and the table of steps.

import { COPIED, copyText } from "./clipboard.js";
import { find, make, renderIfChanged, richTextNodes, setAria, setRichText } from "./dom.js";

/**
 * Shows a header and rows of marked-up text in a table, and returns whether its content has changed.
 * @param {HTMLElement} table
 * @param {string[]} columns
 * @param {string[][]} rows
 */
export function fillTable(table, columns, rows) {
  /**
   * Creates a table row whose cells each carry the name of their column.
   * @param {"th" | "td"} tag
   * @param {string[]} cells
   */
  const makeRow = (tag, cells) => {
    const elements = cells.map((cell) => make(tag, {}, ...richTextNodes(cell)));
    for (const [index, element] of elements.entries()) {
      // In a narrow lab a row flows as text, with the column's name before each cell.
      element.dataset.column = columns[index].replace("_", "");
    }
    return make("tr", {}, ...elements);
  };
  table.classList.toggle("broad", columns.includes("w"));
  return renderIfChanged(table, [columns, rows], () => [
    make("thead", {}, makeRow("th", columns)),
    make("tbody", {}, ...rows.map((cells) => makeRow("td", cells))),
  ]);
}

/**
 * Connects the button that copies the table, and returns the view that shows the pseudocode with its current line
 * marked and the table of the steps so far.
 * @param {import("./lab.js").Lab} lab
 * @returns {import("./lab.js").View}
 */
export function stepsView(lab) {
  const { root } = lab;
  const [code, steps] = [".code", ".steps"].map((selector) => find(root, selector));
  find(steps, "button").onclick = async () => {
    const message = await copyText(lab.core.table_text(), find(steps, "table"));
    if (message !== COPIED) return lab.notify(message);
    setRichText(find(steps, "button"), message);
    setTimeout(() => setRichText(find(steps, "button"), "Copy table"), 2000);
  };

  let previousPlace = "";
  return (panel) => {
    const { walk } = panel;
    setRichText(find(code, "h2"), panel.heading);
    const lines = find(code, "ol");
    renderIfChanged(lines, panel.code, () =>
      panel.code.map((line) => make("li", {}, make("span", {}, ...richTextNodes(line)))),
    );
    for (const [index, line] of [...lines.children].entries())
      setAria(line, "current", index === walk?.line ? "step" : null);

    steps.hidden = !walk;
    const scroller = find(steps, ".scroller");
    const hasChanged = walk && fillTable(find(steps, "table"), walk.columns, walk.rows);
    // A hidden table cannot be scrolled, so it is scrolled to its last row again when it comes into view.
    const place = [root.dataset.sheet, root.dataset.tab, panel.settings.panel].join();
    if (hasChanged || place !== previousPlace) scroller.scrollTop = scroller.scrollHeight;
    previousPlace = place;
  };
}
