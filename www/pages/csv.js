// The pages' data, as a file for a spreadsheet.

import { csvFormatRows } from "d3-dsv";

/**
 * @param {string[]} header
 * @param {(string | number)[][]} rows
 */
export function csv(header, rows) {
  return `${csvFormatRows([header, ...rows.map((row) => row.map(String))])}\n`;
}
