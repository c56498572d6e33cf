// Exports the table of steps as Markdown.

/**
 * Splits tab-separated text into rows of cells.
 * @param {string} text
 */
export const rowsOf = (text) => text.split("\n").map((row) => row.split("\t"));

/**
 * Converts tab-separated text, whose first row is the header, to a Markdown table.
 * @param {string} text
 */
export function markdown(text) {
  const [header, ...rows] = rowsOf(text.replace(/[\\`*_[\]<>|&~$]/g, "\\$&"));
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |\n`).join("");
}
