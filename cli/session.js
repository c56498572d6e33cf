// One process of a student's program, which is sent a pair on each line and prints steps and answers as JSON lines.

import { MAX_STEPS } from "../www/api/check.js";
import { describeStartError, start, stop } from "./child.js";

const MAX_OUTPUT = 4_000_000;
/** How long to wait for an answer on a line of its own, after one that follows other text on its line. */
const PREFIXED_ANSWER_WAIT_MS = 30;

/**
 * How the wait for an answer ended. `unreadable` is an answer that is not JSON, and `ended` an exit with status 0.
 * @typedef {{ end: "answer", answer: any } | { end: "timeout" } | { end: "unreadable" | "flood" | "crash" | "ended" | "no start", text: string }} Reply
 */

/** Parses JSON, or returns undefined if the text is not JSON. @param {string} text */
function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export class Session {
  /** @type {unknown[]} The steps that were printed for the latest pair. */
  steps = [];
  /** The last line for that pair that was neither a step nor an answer. */
  lastPrint = "";
  /** The end of what the program printed on stderr for that pair. */
  errors = "";
  pairsSent = 0;
  #child;
  #unfinishedLine = "";
  #outputLength = 0;
  /** @type {((reply: Reply) => void) | undefined} Ends the wait that is in progress. */
  #settle;
  /** @type {Reply | undefined} The reply to every pair once the process has gone. */
  #finalReply;
  /** @type {Reply | undefined} The reply from an answer that is not a JSON line, unless a proper one follows it. */
  #heldReply;

  /** @param {string[]} command */
  constructor(command) {
    this.#child = start(command);
    this.#child.on("error", (error) => this.#finish({ end: "no start", text: describeStartError(command[0], error) }));
    this.#child.stdout.on("data", (text) => {
      const lines = text.split(/[\r\n]/);
      lines[0] = this.#unfinishedLine + lines[0];
      this.#unfinishedLine = lines.pop();
      for (const line of lines) this.#readLine(line);
      this.#countOutput(text);
    });
    this.#child.stderr.on("data", (text) => {
      this.errors = (this.errors + text).slice(-8000);
      this.#countOutput(text);
    });
    this.#child.on("close", (status, signal) => {
      this.#readLine(this.#unfinishedLine);
      if (status === 0) this.#finish({ end: "ended", text: "The program ended without an answer." });
      else this.#finish({ end: "crash", text: `The program crashed, with ${signal ?? `exit status ${status}`}.` });
    });
  }

  /**
   * Writes a pair to the program as one line, and forgets what it printed for the previous pair.
   * @param {import("../www/api/cases.js").Polygon[]} pair
   */
  send(pair) {
    [this.steps, this.lastPrint, this.errors, this.#outputLength] = [[], "", "", 0];
    this.#heldReply = undefined;
    this.pairsSent++;
    this.#child.stdin.write(`${pair.flatMap((points) => [points.length, ...points.flat()]).join(" ")}\n`);
  }

  /** Tells the program that no more pairs will come, which makes it end and so flush its output. */
  closeInput() {
    this.#child.stdin.end();
  }

  /**
   * Waits up to `seconds` for the latest pair's answer, or for the failure that comes in its place.
   * @param {number} seconds
   * @returns {Promise<Reply>}
   */
  async waitForReply(seconds) {
    if (this.#finalReply) return this.#finalReply;
    return new Promise((resolve) => {
      /** @param {Reply} reply */
      const settle = (reply) => {
        if (this.#settle !== settle) return;
        this.#settle = undefined;
        clearTimeout(timer);
        resolve(reply);
      };
      // Timers run before input is read, so an answer may be waiting if the grader itself was held up.
      const timer = setTimeout(() => setImmediate(settle, { end: "timeout" }), 1000 * seconds);
      this.#settle = settle;
    });
  }

  stop() {
    stop(this.#child);
  }

  /**
   * Records why the process has gone, and ends any wait with that reply, or with a held one if there is one.
   * @param {Reply} reply
   */
  #finish(reply) {
    this.#finalReply ??= reply;
    this.#settle?.(this.#heldReply ?? this.#finalReply);
  }

  /**
   * Adds text to the amount printed for this pair, and reports a flood once that is over the limit.
   * @param {string} text
   */
  #countOutput(text) {
    this.#outputLength += text.length;
    if (this.#outputLength > MAX_OUTPUT) this.#flood(`${MAX_OUTPUT / 1e6} MB`);
  }

  /** Ends any wait with the reply that the program has printed more than `limit` for one pair. @param {string} limit */
  #flood(limit) {
    const text = `The program flooded its output, with over ${limit} for one pair. Does its loop ever end?`;
    this.#settle?.({ end: "flood", text });
  }

  /**
   * Takes a line of output as a step, a stray print or the answer, which ends the wait. A malformed answer is held
   * briefly in case a proper one follows, and any line is ignored while no wait is in progress.
   * @param {string} rawLine
   */
  #readLine(rawLine) {
    const line = rawLine.trim().replace(/,$/, "");
    const settle = this.#settle;
    if (!settle || line === "") return;
    const step = line.startsWith("{") ? parseJson(line) : undefined;
    if (step?.kind === "answer") return settle({ end: "answer", answer: step });
    if (step?.kind) {
      if (this.steps.push(step) > MAX_STEPS) this.#flood(`${MAX_STEPS} steps`);
      return;
    }
    this.lastPrint = line.slice(0, 200);
    if (!/"kind"\s*:\s*"answer"/.test(line)) return;
    // This is either a debugging copy of the answer, or the answer itself after a print that did not end its line.
    const answer = parseJson(line.slice(line.lastIndexOf("{")));
    const text = `The answer is not JSON, which has double quotes, true and false, and no nan or inf: ${this.lastPrint}`;
    /** @type {Reply} */
    const reply = answer ? { end: "answer", answer } : { end: "unreadable", text };
    this.#heldReply = reply;
    setTimeout(() => setImmediate(settle, reply), line.startsWith("{") ? 0 : PREFIXED_ANSWER_WAIT_MS);
  }
}
