// A student's sheet, and its page of the key.

import { make, rich } from "../lab/dom.js";
import { grid } from "./grid.js";
import { METHODS } from "./methods.js";
import { answerText, pointText } from "./problems.js";

/** @typedef {import("./problems.js").Problem} Problem */

/** No run needs more than two rows beyond its moves. With one to spare, the table does not tell where a run ends. */
const EXTRA_ROWS = 3;

/** @param {string[]} titles */
const headings = (titles) =>
  make("thead", {}, make("tr", {}, ...titles.map((title) => make("th", { scope: "col" }, ...rich(title)))));

/** @param {string} title @param {string[]} cells */
const row = (title, cells) =>
  make("tr", {}, make("th", { scope: "row" }, title), ...cells.map((cell) => make("td", {}, cell)));

/** @param {string} label */
const blank = (label) => make("p", { className: "blank" }, `${label}:`);

/**
 * The picture, the coordinates and the start.
 * @param {Problem} problem
 * @param {number[][]} [gap]
 */
function givens(problem, gap) {
  const { a, b, options } = problem;
  const rows = (a.length > b.length ? a : b).map((_, index) => {
    const cells = [a[index], b[index]].map((point) => (point ? pointText(point) : ""));
    return row(`v${index}`, cells);
  });
  const start = options.axis
    ? `Start with d = ${pointText(options.axis)} and an empty simplex.`
    : `Start at A.${options.start?.[0]} and B.${options.start?.[1]}.`;
  const coordinates = make("table", {}, headings(["Vertex", "A (solid)", "B (dashed)"]), make("tbody", {}, ...rows));
  const facts = make("div", {}, coordinates, make("p", { className: "start" }, ...rich(start)));
  return make("div", { className: "givens" }, grid(problem, gap), facts);
}

/** @param {Problem} problem */
export function sheet(problem) {
  const { title, task, rules, columns, answer } = METHODS[problem.options.algorithm];
  const empty = columns.map(() => "");
  const rows = Array.from({ length: problem.result.iterations + EXTRA_ROWS }, (_, index) => row(`${index + 1}`, empty));
  return make(
    "article",
    { className: "sheet" },
    make("header", {}, make("h2", {}, `Sheet ${problem.number}: ${title}`), blank("Name")),
    make("p", {}, task),
    givens(problem),
    make("ol", {}, ...rules.map((rule) => make("li", {}, ...rich(rule)))),
    make("table", { className: "work" }, headings(["Row", ...columns]), make("tbody", {}, ...rows)),
    blank(answer),
  );
}

/** @param {Problem} problem */
export function key(problem) {
  const { point_a, point_b } = problem.result;
  const steps = problem.steps.map(({ text, working }) =>
    make("li", {}, make("p", {}, ...rich(text)), ...working.map((line) => make("div", {}, ...rich(line)))),
  );
  const title = `Key to sheet ${problem.number}: ${METHODS[problem.options.algorithm].title}`;
  const page = make(
    "article",
    { className: "key" },
    make("header", {}, make("h2", {}, title), make("p", { className: "answer" }, answerText(problem))),
    givens(problem, point_a && point_b && [point_a, point_b]),
    make("ol", {}, ...steps),
  );
  page.style.counterReset = `sheet ${problem.number}`;
  return page;
}
