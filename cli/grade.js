// Grades one program: feeds it the pairs of `check`, and starts it afresh after any pair that it does not survive.

import { checking } from "../www/api/check.js";
import { Session } from "./session.js";

/** @typedef {import("../www/api/check.js").Outcome} Outcome */
/** @typedef {import("../www/api/cases.js").Polygon} Polygon */
/** @typedef {ReturnType<typeof import("../www/api/check.js").readCheckOptions> & { timeout: number }} Settings */
/**
 * @typedef {object} Grade
 * @property {import("../www/api/types.js").CheckResult} result
 * @property {"right" | "wrong" | "could not run"} status
 * @property {Record<string, number>} mishaps How many pairs were lost to each cause other than a wrong answer.
 */

/** A program that has answered nothing is given up after this many pairs, or this many waits for the time limit. */
const [PAIRS_BEFORE_GIVING_UP, WAITS_BEFORE_GIVING_UP] = [20, 5];
/** What a restart and a wait for the time limit count as, in ordinary runs, while a failure is being shrunk. */
const [RESTART_COST, WAIT_COST] = [40, 300];

/** A program's output, without the control characters that a terminal would obey. @param {string} text */
export const printable = (text) => text.replace(/[^\P{Cc}\n]/gu, " ").trim();

/** A student's program, across however many processes it takes. */
class Program {
  /** @type {Session | undefined} */
  #session;
  #command;
  #timeout;

  /** @param {string[]} command @param {number} timeout In seconds. */
  constructor(command, timeout) {
    this.#command = command;
    this.#timeout = timeout;
  }

  /**
   * Sends a pair to the program, starting a process if none is running, and returns its steps with its answer or with
   * what went wrong. A process that ends, times out or floods its output is stopped, so the next pair starts afresh.
   * @param {Polygon[]} pair
   * @returns {Promise<Outcome & { mishap?: string }>}
   */
  async run(pair) {
    this.#session ??= new Session(this.#command);
    const session = this.#session;
    session.send(pair);
    // The first pair of a process gets twice the time, since that includes starting up.
    const seconds = this.#timeout * (session.pairsSent === 1 ? 2 : 1);
    const reply = await session.waitForReply(seconds);
    const { steps } = session;
    if (reply.end === "answer") {
      const { threw } = reply.answer;
      if (typeof threw === "string") return { steps, error: `The program threw: ${threw}`, mishap: "crash" };
      return { steps, result: reply.answer };
    }
    if (reply.end === "unreadable") return { steps, error: reply.text, mishap: "unreadable answer" };

    const isUnflushed = reply.end === "timeout" && (await this.#answersOnlyAtExit(session, pair));
    this.stop();
    // A program that answers one pair and then ends is simply run once for each.
    if (reply.end === "ended" && session.pairsSent > 1) return this.run(pair);
    if (isUnflushed) {
      const advice = "Flush the output after each answer, and answer each line before reading the next.";
      const error = `The answer came only once the input was closed. ${advice}`;
      return { steps, error, mishap: "forgotten flush", cost: WAIT_COST };
    }
    // The stack frames of Node and Java come after the message, and would crowd it out.
    const lastErrors = session.errors
      .match(/^(?!\s+at ).*\S.*/gm)
      ?.slice(-6)
      .join("\n");
    const lastWords = reply.end === "flood" ? "" : lastErrors || session.lastPrint;
    const quote = lastWords && ` It last printed:\n${lastWords}`;
    if (reply.end === "timeout") {
      const error = `The program timed out, with no answer after ${seconds} s. Is it in an endless loop?${quote}`;
      return { steps, error, mishap: "timeout", cost: WAIT_COST };
    }
    const mishap = reply.end === "ended" ? "no answer" : reply.end;
    return { steps, error: reply.text + quote, mishap, cost: reply.end === "flood" ? WAIT_COST : RESTART_COST };
  }

  /**
   * Whether a silent program has its answer, but holds it back until its input ends. The test closes the session's
   * input, and may run the pair again in a second process.
   * @param {Session} session
   * @param {Polygon[]} pair
   */
  async #answersOnlyAtExit(session, pair) {
    session.closeInput();
    if ((await session.waitForReply(this.#timeout / 2)).end !== "answer") return false;
    // A slow program may have finished just now. One that is not slow answers in time when its input is short.
    const retry = new Session(this.#command);
    retry.send(pair);
    retry.closeInput();
    const { end } = await retry.waitForReply(this.#timeout * (session.pairsSent === 1 ? 2 : 1));
    retry.stop();
    return end === "answer";
  }

  stop() {
    this.#session?.stop();
    this.#session = undefined;
  }
}

/**
 * Marks whatever `run` gives for each pair, and counts the mishaps. A program that answers none of its first pairs is
 * given up, and the rest fail without being run.
 * @param {(pair: Polygon[]) => Promise<Outcome & { mishap?: string }>} run
 * @param {Settings} settings
 * @param {(done: number) => void} [onProgress]
 * @returns {Promise<Grade>}
 */
async function gradeOutcomes(run, { count, seed, task }, onProgress) {
  const pairs = checking(count, seed, task);
  /** @type {Grade["mishaps"]} */
  const mishaps = {};
  /** @type {Awaited<ReturnType<typeof run>> | undefined} Stands for the remaining pairs once the program is given up. */
  let hopeless;
  let [next, hasAnswered, waits] = [pairs.next(), false, 0];
  for (let done = 1; !next.done; done++) {
    const outcome = hopeless ?? (await run(next.value));
    if (done <= count) {
      const mishap = hopeless ? "not run" : outcome.mishap;
      if (mishap) mishaps[mishap] = (mishaps[mishap] ?? 0) + 1;
      else hasAnswered = true;
      onProgress?.(done);
    }
    waits += Number(outcome.cost === WAIT_COST);
    const hasHadItsChance = done >= Math.min(count, PAIRS_BEFORE_GIVING_UP) || waits >= WAITS_BEFORE_GIVING_UP;
    if (!hasAnswered && hasHadItsChance) hopeless ??= { ...outcome, steps: [], cost: Number.POSITIVE_INFINITY };
    next = pairs.next(outcome);
  }
  const result = next.value;
  if (result.example) result.example.text = printable(result.example.text);
  return { result, mishaps, status: hasAnswered ? (result.failed ? "wrong" : "right") : "could not run" };
}

/**
 * Grades the program that `command` starts, and then stops it.
 * @param {string[]} command
 * @param {Settings} settings
 * @param {(done: number) => void} [onProgress] Is told how many pairs have been marked.
 */
export async function gradeCommand(command, settings, onProgress) {
  const program = new Program(command, settings.timeout);
  try {
    return await gradeOutcomes((pair) => program.run(pair), settings, onProgress);
  } finally {
    program.stop();
  }
}

/** The grade of a submission that cannot even be started. @param {string} error @param {Settings} settings */
export const gradeUnrunnable = (error, settings) =>
  gradeOutcomes(async () => ({ steps: [], error, mishap: "not run" }), settings);
