// Puts what came of a run into words.

import { claim } from "../api/judge.js";

/** @typedef {{ text: string, tone?: "right" | "wrong", line?: number }} Verdict `line` is the program's line at fault. */
/** @typedef {{ number: number, index?: number }} WrongStep */

/**
 * The verdict on steps of which none is wrong. It is green only if the judge read them all, and they have an answer.
 * @param {any[]} steps
 * @param {string} advice What to suggest after a green verdict.
 * @returns {Verdict}
 */
function verdictOnValidSteps(steps, advice) {
  const skipped = steps.filter((step) => /** @type {any} */ (claim(step)).kind === "other");
  if (skipped.length > 0) {
    const kinds = new Set(skipped.map((step) => JSON.stringify(step?.kind)?.slice(0, 30) ?? "no kind"));
    const list = [...kinds].slice(0, 5).join(", ");
    return { text: `No wrong step was found, but the judge skipped steps of a kind that it does not know: ${list}.` };
  }
  const answers = steps.filter((step) => step.kind === "answer");
  if (answers.length === 0) return { text: "No wrong step was found, but the run has no answer." };
  if (answers.length === steps.length) return { text: "The answer is right on this pair. No steps were reported." };
  return { text: `Every step is valid on this pair.${advice}`, tone: "right" };
}

/**
 * The verdict on steps that were pasted.
 * @param {unknown[]} steps
 * @param {number[]} lines The line of the pasted text that holds each step.
 * @param {WrongStep} [wrong]
 * @returns {Verdict}
 */
export function verdictOnPastedSteps(steps, lines, wrong) {
  if (!wrong) return verdictOnValidSteps(steps, "");
  const place = wrong.index === undefined ? "" : ` It is on line ${lines[wrong.index]} of the pasted text.`;
  return { text: `Step ${wrong.number} of the run is wrong.${place}`, tone: "wrong" };
}

/**
 * The steps of a run, ending in its answer unless it failed.
 * @param {import("./runner.js").Outcome} outcome
 */
export const stepsOf = ({ steps, result, error }) =>
  error === undefined ? [...steps, { ...result, kind: "answer" }] : steps;

/**
 * The verdict on a run of the editor's program.
 * @param {import("./runner.js").Outcome} outcome
 * @param {WrongStep} [wrong]
 * @returns {Verdict}
 */
export function verdictOnRun(outcome, wrong) {
  const { steps, stepLines, error, line } = outcome;
  const failure = error !== undefined && line ? `Line ${line}: ${error}` : error;
  if (!wrong) {
    if (failure === undefined) return verdictOnValidSteps(stepsOf(outcome), " Now press Check.");
    return { text: failure, tone: "wrong", line };
  }
  const isAnswer = wrong.index === steps.length;
  const wrongLine = isAnswer ? line : stepLines?.[wrong.index ?? -1];
  const place = wrongLine ? ` Line ${wrongLine} ${isAnswer ? "returned" : "reported"} it.` : "";
  // An error that follows a wrong step is often caused by it, so the step comes first.
  const sequel = failure === undefined ? "" : ` The run then failed. ${failure}`;
  return { text: `Step ${wrong.number} of the run is wrong.${place}${sequel}`, tone: "wrong", line: wrongLine };
}
