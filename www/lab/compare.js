// The dialog that compares all the algorithms on the current pair of shapes.

import { find, setAria, yieldToBrowser } from "./dom.js";
import { formatDuration } from "./readouts.js";
import { fillTable } from "./steps.js";

const ALGORITHM_COUNT = 8;
const COLUMNS = ["Algorithm", "Answer", "Iterations", "Support calls", "Products", "Time"];

/**
 * Makes the Compare button open the dialog and fill its table, timing one algorithm after another.
 * @param {import("./lab.js").Lab} lab
 */
export function setUpComparison(lab) {
  const dialog = find(lab.root, ".compare", HTMLDialogElement);
  find(lab.root, "[name=compare]").onclick = async () => {
    /** @type {string[][]} */
    const rows = [];
    fillTable(find(dialog, "table"), COLUMNS, rows);
    dialog.showModal();
    for (let index = 0; index < ALGORITHM_COUNT && dialog.open; index++) {
      // The first run is discarded, because it includes the time that the browser takes to compile the code.
      lab.core.compare(index);
      const row = lab.core.compare(index);
      if (row) rows.push([...row.cells, formatDuration(row.nanoseconds)]);
      fillTable(find(dialog, "table"), COLUMNS, rows);
      setAria(dialog, "busy", index + 1 < ALGORITHM_COUNT);
      await yieldToBrowser();
    }
  };
}
