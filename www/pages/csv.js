// Writes the pages' data as CSV, for a spreadsheet.

import { csvFormatRows } from "d3-dsv";

/**
 * Returns the text of a CSV file with this header and these rows.
 * @param {string[]} header
 * @param {(string | number)[][]} rows
 */
export function formatCsv(header, rows) {
  return `${csvFormatRows([header, ...rows.map((row) => row.map(String))])}\n`;
}
