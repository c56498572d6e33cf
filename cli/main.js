#!/usr/bin/env node
// `convex-lab grade`: marks one program, or a folder of them, as `check` marks a function.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { init } from "../www/api/core.js";
import { HELP, readArguments } from "./arguments.js";
import { printable } from "./grade.js";
import { csvReport, gradescopeResults, headline, textReport } from "./reports.js";
import { gradeSubmission } from "./submission.js";

const EXIT_STATUS = { right: 0, wrong: 1, "could not run": 2, usage: 64 };

/** @typedef {NonNullable<ReturnType<typeof readArguments>>} Request */
/** @typedef {[string, import("./grade.js").Grade][]} Grades Each with its submission's name. */

/**
 * Grades a single file or command, showing its progress if stderr is a terminal.
 * @param {Request} request
 * @returns {Promise<Grades>}
 */
async function gradeOne({ target: { file, recipe }, settings }) {
  /** Keeps one line of a terminal up to date. @param {string} text */
  const show = (text) => process.stderr.isTTY && process.stderr.write(`\r${text}\x1b[K`);
  const grade = await gradeSubmission(file, recipe, settings, (done) => show(`Pair ${done} of ${settings.count}`));
  show("");
  return [[file ?? recipe?.run.join(" ") ?? "", grade]];
}

/**
 * Grades a folder's submissions, `jobs` at a time, and prints each one's score on stderr as it finishes.
 * @param {Request} request
 * @returns {Promise<Grades>}
 */
async function gradeFolder({ target: { folder = "", submissions = [], recipe }, settings, jobs }) {
  console.error(`Grading ${submissions.length} submissions. They run with no sandbox.`);
  /** @type {Grades} */
  const grades = [];
  const queue = submissions.entries();
  let finished = 0;
  const work = async () => {
    for (const [index, name] of queue) {
      const grade = await gradeSubmission(join(folder, name), recipe, settings);
      grades[index] = [name, grade];
      console.error(`[${++finished}/${submissions.length}] ${printable(name)}: ${headline(grade)}`);
    }
  };
  await Promise.all(Array.from({ length: jobs }, work));
  return grades;
}

/** @param {Grades} grades @param {Request} request */
function formatGrades(grades, { format, style, target }) {
  const [[, first]] = grades;
  if (format === "csv") return csvReport(grades, style);
  if (format === "gradescope") return JSON.stringify(gradescopeResults(first, style), null, 2);
  if (!target.folder) return format === "json" ? JSON.stringify(first.result) : textReport(first, style);
  if (format === "json") return JSON.stringify(Object.fromEntries(grades.map(([name, { result }]) => [name, result])));
  return grades.map(([name, grade]) => `== ${printable(name)}\n${textReport(grade, style)}`).join("\n\n");
}

/** Grades what the command line names, prints or saves the report, and returns the exit status. */
async function main() {
  let request;
  try {
    request = readArguments(process.argv.slice(2));
  } catch (error) {
    // Node's own message for an unknown option goes on to advise a use of -- that is not this command's.
    const message = Object(error).message.replace(/\. To specify a positional.*|\.$/s, "");
    console.error(`convex-lab: ${message}. See convex-lab grade --help.`);
    return EXIT_STATUS.usage;
  }
  if (!request) {
    console.log(HELP);
    return 0;
  }
  await init();
  const grades = await (request.target.folder ? gradeFolder(request) : gradeOne(request));
  const report = formatGrades(grades, request);
  if (request.output === undefined) console.log(report);
  else writeFileSync(request.output, `${report}\n`);

  const [[, first]] = grades;
  const isReportShown = request.format === "text" && request.output === undefined;
  if (!request.target.folder && !isReportShown && first.status === "could not run")
    console.error(first.result.example?.text);
  return Math.max(...grades.map(([, { status }]) => EXIT_STATUS[status]));
}

process.exitCode = await main();
