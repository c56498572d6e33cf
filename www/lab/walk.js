// The pseudocode and the table of steps.

import { COPIED, copy } from "./clipboard.js";
import { aria, fill, find, make, rich, write } from "./dom.js";

/**
 * @param {HTMLElement} table
 * @param {string[]} columns
 * @param {string[][]} rows
 */
export function fillTable(table, columns, rows) {
  /**
   * @param {"th" | "td"} tag
   * @param {string[]} cells
   */
  const row = (tag, cells) => {
    const elements = cells.map((cell) => make(tag, {}, ...rich(cell)));
    for (const [index, element] of elements.entries()) {
      // Where a row flows as text, each cell is named, but the last column's verdicts speak for themselves.
      const isVerdict = columns[index] === "Simplex after" && !element.querySelector("b");
      element.dataset.column = isVerdict ? "" : columns[index].replace("_", "");
    }
    return make("tr", {}, ...elements);
  };
  table.classList.toggle("broad", columns.includes("w"));
  return fill(table, [columns, rows], () => [
    make("thead", {}, row("th", columns)),
    make("tbody", {}, ...rows.map((cells) => row("td", cells))),
  ]);
}

/**
 * @param {import("./lab.js").Lab} lab
 * @returns {import("./lab.js").View}
 */
export function walkView(lab) {
  const { root } = lab;
  const [code, steps] = [".code", ".steps"].map((selector) => find(root, selector));
  find(steps, "button").onclick = async () => {
    const told = await copy(lab.core.table_text(), find(steps, "table"));
    if (told !== COPIED) return lab.notify(told);
    write(find(steps, "button"), told);
    setTimeout(() => write(find(steps, "button"), "Copy table"), 2000);
  };

  let shownIn = root.dataset.sheet;
  return (panel) => {
    const { walk } = panel;
    write(find(code, "h2"), panel.heading);
    const lines = find(code, "ol");
    fill(lines, panel.code, () => panel.code.map((line) => make("li", {}, make("span", {}, ...rich(line)))));
    for (const [index, line] of [...lines.children].entries())
      aria(line, "current", index === walk?.line ? "step" : null);

    steps.hidden = !walk;
    const scroller = find(steps, ".scroller");
    const hasChanged = walk && fillTable(find(steps, "table"), walk.columns, walk.rows);
    if (hasChanged || shownIn !== root.dataset.sheet) scroller.scrollTop = scroller.scrollHeight;
    shownIn = root.dataset.sheet;
  };
}
