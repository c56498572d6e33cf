// Reads the steps that a program in another language has printed as JSON lines.

/**
 * Parses one step from each line of JSON. A line with `a` and `b` gives the pair of shapes. A line that does not start
 * with a brace is the program's other output, and is counted as skipped. Throws on bad JSON, and if there are no steps
 * or too many.
 * @param {string} text
 */
export function readJsonSteps(text) {
  /** @type {any[]} */
  const steps = [];
  /** @type {number[]} The line that holds each step, from 1. */
  const lines = [];
  /** @type {number[][][] | undefined} */
  let pair;
  let skipped = 0;
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const trimmed = line.trim().replace(/,$/, "");
    if (!trimmed.startsWith("{")) {
      skipped += Number(trimmed !== "");
      continue;
    }
    let step;
    try {
      step = JSON.parse(trimmed);
    } catch {
      throw new Error(`line ${index + 1} is not JSON: each step is one object, with double quotes, and without NaN`);
    }
    const hasShapes = Array.isArray(step.a) && Array.isArray(step.b);
    if (hasShapes) pair ??= [step.a, step.b];
    if (hasShapes && !step.kind) continue;
    steps.push(step);
    lines.push(index + 1);
  }
  if (!steps.some((step) => step.kind))
    throw new Error('there are no steps here: print each on a line, like {"kind": "answer", "distance": 3}');
  if (steps.length > 5000) throw new Error("there are over 5,000 steps here");
  return { steps, lines, skipped, pair };
}
