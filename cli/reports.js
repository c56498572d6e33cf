// Lays grades out for a person, a spreadsheet and Gradescope.

import { csvFormatRows } from "d3-dsv";

/** @typedef {import("./grade.js").Grade} Grade */
/** @typedef {{ lab: string, points: number }} Style `lab` is the address of the page that links open. */

/** The number of pairs that were answered rightly. @param {{ tried: number, failed: number }} counts */
const rightOf = ({ tried, failed }) => tried - failed;

/** The points that a number of right answers earns. @type {(right: number, grade: Grade, style: Style) => number} */
const pointsFor = (right, { result }, { points }) => Number(((points * right) / result.tried).toFixed(4));

/** How many pairs were lost to each mishap, as text like "timeout 2, crash 1". @param {Grade} grade */
const listMishaps = ({ mishaps }) =>
  Object.entries(mishaps)
    .map(([name, count]) => `${name} ${count}`)
    .join(", ");

/** The score in one line, like "398 of 400 right", with a note if the program could not run. @param {Grade} grade */
export const headline = ({ result, status }) =>
  `${rightOf(result)} of ${result.tried} right${status === "could not run" ? ": the program could not run" : ""}`;

/** @param {import("../www/api/cases.js").Polygon} points */
const formatPolygon = (points) => points.map((point) => `(${point.join(", ")})`).join(" ");

/** The lines that say why marks were lost. @type {(grade: Grade, style: Style) => string[]} */
function explanation(grade, { lab }) {
  const { example } = grade.result;
  if (!example) return [];
  const mishaps = listMishaps(grade) ? ["", `Pairs lost without an answer: ${listMishaps(grade)}.`] : [];
  if (grade.status === "could not run") return [...mishaps, "", example.text];
  const input = [example.a, example.b].flatMap((points) => [points.length, ...points.flat()]).join(" ");
  return [
    ...mishaps,
    "",
    "The smallest failure",
    `  A: ${formatPolygon(example.a)}`,
    `  B: ${formatPolygon(example.b)}`,
    `  As input: ${input}`,
    "",
    example.text,
    "",
    `See it in the lab: ${lab}#${example.link}`,
  ];
}

/** @type {(grade: Grade, style: Style) => string} */
export function textReport(grade, style) {
  const { task, kinds } = grade.result;
  const rows = Object.entries(kinds).map(([name, counts]) => {
    const score = `${String(rightOf(counts)).padStart(5)} of ${counts.tried}`;
    return `  ${name.padEnd(20)}${score}${counts.failed ? `   ${counts.failed} failed` : ""}`;
  });
  return [
    headline(grade),
    task ? `The task is ${task}.` : "No task was set, so every field of each answer was marked.",
    ...(grade.status === "could not run" ? [] : ["", ...rows]),
    ...explanation(grade, style),
  ].join("\n");
}

/** The contents of Gradescope's `results.json`, with a test for each kind of pair. @type {(grade: Grade, style: Style) => object} */
export const gradescopeResults = (grade, style) => ({
  score: pointsFor(rightOf(grade.result), grade, style),
  output: [headline(grade), ...explanation(grade, style)].join("\n"),
  output_format: "text",
  tests: Object.entries(grade.result.kinds).map(([name, counts]) => ({
    name,
    score: pointsFor(rightOf(counts), grade, style),
    max_score: pointsFor(counts.tried, grade, style),
    status: counts.failed ? "failed" : "passed",
    output: `${rightOf(counts)} of ${counts.tried} right`,
  })),
});

/** Keeps a spreadsheet from reading a student's text as a formula. @param {string} text */
const asPlainText = (text) => (/^[=+\-@\t\r]/.test(text) ? `'${text}` : text);

/** A header, and one row for each submission. @type {(grades: [string, Grade][], style: Style) => string} */
export function csvReport(grades, style) {
  const kinds = Object.keys(grades[0][1].result.kinds);
  const header = ["submission", "status", "points", "right", "tried", ...kinds, "unanswered", "message", "link"];
  const rows = grades.map(([name, grade]) => {
    const { result, status } = grade;
    return [
      asPlainText(name),
      status,
      pointsFor(rightOf(result), grade, style),
      rightOf(result),
      result.tried,
      ...kinds.map((kind) => rightOf(result.kinds[kind])),
      listMishaps(grade),
      asPlainText(result.example?.text.replace(/\s*\n\s*/g, " ") ?? ""),
      status === "wrong" ? `${style.lab}#${result.example?.link}` : "",
    ].map(String);
  });
  return csvFormatRows([header, ...rows]);
}
