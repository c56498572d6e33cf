// Builds a student's problem sheet, and the matching page of the answer key.

import { make, richTextNodes } from "../lab/dom.js";
import { workingNodes } from "../lab/working.js";
import { drawDifference, drawShapes } from "./grid.js";
import { METHODS } from "./methods.js";
import { pointText, workedSteps } from "./problems.js";
import { answerText, firstTriangle, solutionRows } from "./solutions.js";

/** @typedef {import("./problems.js").Problem} Problem */

/**
 * Converts a method's text to DOM nodes, setting apart each formula that it has in backticks.
 * @param {string} text
 */
const instructionNodes = (text) =>
  text.split("`").flatMap((piece, index) => {
    const nodes = richTextNodes(piece);
    return index % 2 ? [make("span", { className: "formula" }, ...nodes)] : nodes;
  });

/**
 * Creates a table's header from the marked-up titles of its columns.
 * @param {string[]} titles
 */
const makeTableHead = (titles) =>
  make("thead", {}, make("tr", {}, ...titles.map((title) => make("th", { scope: "col" }, ...richTextNodes(title)))));

/**
 * Creates a table row that begins with a heading cell.
 * @param {string} title
 * @param {string[]} cells
 */
const makeRow = (title, cells) =>
  make("tr", {}, make("th", { scope: "row" }, title), ...cells.map((cell) => make("td", {}, ...richTextNodes(cell))));

/**
 * Creates a label followed by a line for the student to write on.
 * @param {string} label
 */
const makeBlankLine = (label) => make("p", { className: "blank" }, `${label}:`);

/**
 * Creates the student's table, which has a numbered row for each list of cells.
 * @param {string[]} columns
 * @param {string[][]} rows
 */
function makeWorkTable(columns, rows) {
  const body = make("tbody", {}, ...rows.map((cells, index) => makeRow(`${index + 1}`, cells)));
  return make("table", { className: "work" }, makeTableHead(["Row", ...columns]), body);
}

/**
 * Says where a student is to start.
 * @param {Problem} problem
 */
function startText(problem) {
  const { kind, options } = problem;
  if (kind === "minkowski") return "Start with p_A at A's lowest vertex, and p_B at B's highest.";
  if (kind === "sat") return "Take A's edges in order from e0, and then B's.";
  if (kind === "epa") {
    const corners = firstTriangle(problem).map((point, index) => `w_${index + 1}\u00a0=\u00a0${pointText(point)}`);
    return `Start with the triangle that GJK has found round the origin: ${corners.join(", ")}.`;
  }
  if (options.axis) return `Start with d = ${pointText(options.axis)}.`;
  return `Start at A.${options.start?.[0]} and B.${options.start?.[1]}.`;
}

/**
 * Creates the part of a page that states the problem: the picture, the table of coordinates and where to start. The
 * key's picture also shows the closest points, or A − B.
 * @param {Problem} problem
 * @param {boolean} isKey
 */
function makeGivens(problem, isKey) {
  const { a, b, outline, result } = problem;
  const rows = (a.length > b.length ? a : b).map((_, index) => {
    const cells = [a[index], b[index]].map((point) => (point ? pointText(point) : ""));
    return makeRow(`v${index}`, cells);
  });
  const facts = [
    make("table", {}, makeTableHead(["Vertex", "A (solid)", "B (dashed)"]), make("tbody", {}, ...rows)),
    make("p", { className: "start" }, ...richTextNodes(startText(problem))),
  ];
  if (outline) {
    const shapes = make("div", {}, drawShapes(problem), ...facts);
    return make("div", { className: "givens with-difference" }, shapes, drawDifference(outline, isKey));
  }
  const closestPoints = isKey && result.point_a && result.point_b ? [result.point_a, result.point_b] : undefined;
  return make("div", { className: "givens" }, drawShapes(problem, closestPoints), make("div", {}, ...facts));
}

/**
 * The number of empty rows on a sheet, which must not give away where the run ends. It is one for each edge if the
 * method goes through the edges, and otherwise enough to leave at least one spare.
 * @param {Problem} problem
 */
function emptyRowCount({ kind, a, b, moves }) {
  if (kind === "sat" || kind === "minkowski") return a.length + b.length;
  // Two of EPA's moves are GJK's, which the student does not make.
  return moves + (kind === "epa" ? 1 : 3);
}

/**
 * Creates a student's page: the task, the shapes, the rules and an empty table to fill in.
 * @param {Problem} problem
 */
export function makeProblemSheet(problem) {
  const { title, task, rules, columns, answer } = METHODS[problem.kind];
  const rows = Array.from({ length: emptyRowCount(problem) }, () => columns.map(() => ""));
  return make(
    "article",
    { className: "sheet" },
    make("header", {}, make("h2", {}, `Sheet ${problem.number}: ${title}`), makeBlankLine("Name")),
    make("p", {}, ...instructionNodes(task)),
    makeGivens(problem, false),
    make("ol", {}, ...rules.map((rule) => make("li", {}, ...instructionNodes(rule)))),
    makeWorkTable(columns, rows),
    makeBlankLine(answer),
  );
}

/**
 * Creates a problem's page of the answer key: the answer, the student's table filled in, and each step's sentence.
 * @param {Problem} problem
 * @param {boolean} showsWorking Whether each step also has its full working, which can take several pages.
 */
export function makeKeyPage(problem, showsWorking) {
  const { title, columns } = METHODS[problem.kind];
  const steps = workedSteps(problem).map(({ sentence, blocks }) => {
    const working = showsWorking ? [make("div", { className: "working" }, ...workingNodes(blocks))] : [];
    return make("li", {}, make("p", {}, ...richTextNodes(sentence)), ...working);
  });
  const heading = make("h2", {}, `Key to sheet ${problem.number}: ${title}`);
  const page = make(
    "article",
    { className: "key" },
    make("header", {}, heading, make("p", { className: "answer" }, answerText(problem))),
    makeWorkTable(columns, solutionRows(problem)),
    makeGivens(problem, true),
    ...(steps.length ? [make("h3", {}, "The lab's steps"), make("ol", {}, ...steps)] : []),
  );
  page.style.counterReset = `sheet ${problem.number}`;
  return page;
}
