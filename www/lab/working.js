// Lays out a step's working, for the panel and for paper. www/styles/working.css styles it.

import { make, richTextNodes } from "./dom.js";

/** @typedef {import("../../build/core.js").Entry} Entry */

/**
 * The sides of an equation, each in an element of its own, so that a line breaks before a relation if it can.
 * @param {string[]} sides
 */
export const equationNodes = (sides) =>
  sides.flatMap((side) => {
    // A dot product has no spaces, and two long tuples may not fit on one line.
    const nodes = richTextNodes(side).flatMap((node) => (node === "·" ? [make("wbr", {}), node] : [node]));
    return [make("span", { className: "equation-side" }, ...nodes), " "];
  });

/** A plain number, and not a tuple or an expression. */
const NUMBER = /^[−+]?\d[\d.]*(e[−+]?\d+)?$/;

/**
 * What follows a number's whole part: its decimal point, decimals and exponent.
 * @param {string} number
 */
const tailOf = (number) => number.replace(/^[−+]?\d+/, "");

/**
 * Creates a table of the working, with its decimal points lined up and a last column for each row's mark.
 * @param {Extract<Entry, { kind: "table" }>} table
 */
function tableElement({ columns, rows }) {
  const numbers = columns.map((_, column) =>
    rows.map(({ cells }) => cells[column]).filter((text) => NUMBER.test(text)),
  );
  const longestTails = numbers.map((texts) => texts.map(tailOf).reduce((a, b) => (b.length > a.length ? b : a), ""));
  /**
   * @param {"th" | "td"} tag
   * @param {string[]} texts
   */
  const makeCells = (tag, texts) =>
    texts.map((text, column) => {
      const className = numbers[column]?.length ? "numeric" : "";
      const cell = make(text ? tag : "td", { className }, ...richTextNodes(text));
      // An invisible copy of the decimals that this number lacks lines up the column's decimal points.
      if (NUMBER.test(text)) cell.dataset.padding = longestTails[column]?.slice(tailOf(text).length);
      return cell;
    });
  const header = make("tr", {}, ...makeCells("th", [...columns, ""]));
  const body = rows.map(({ cells, mark }) => {
    const markCell = make("td", { className: "mark" }, ...richTextNodes(mark));
    return make("tr", { className: mark ? "winner" : "" }, ...makeCells("td", cells), markCell);
  });
  return make("table", {}, make("thead", {}, header), make("tbody", {}, ...body));
}

/**
 * The element for one table, note or equation of a working.
 * @param {Entry} entry
 */
function entryElement(entry) {
  if (entry.kind === "table") return tableElement(entry);
  if (entry.kind === "note") return make("p", { className: "note" }, ...richTextNodes(entry.text));
  const verdict = entry.verdict ? [make("span", { className: "so" }, ...richTextNodes(`so ${entry.verdict}`))] : [];
  return make(
    "p",
    { className: entry.verdict ? "equation concluded" : "equation" },
    ...equationNodes(entry.sides),
    ...verdict,
  );
}

/**
 * Creates a section for each block of a step's working.
 * @param {import("../../build/core.js").Block[]} blocks
 */
export const workingNodes = (blocks) =>
  blocks.map(({ title, entries }) =>
    make("section", {}, ...(title ? [make("h2", {}, ...richTextNodes(title))] : []), ...entries.map(entryElement)),
  );
