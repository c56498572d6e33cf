// Runs a student's program in a worker, inside a frame that has no origin and may load nothing.

import { make } from "../lab/dom.js";
import { workerScript } from "./worker.js";

const TIME_LIMIT_MS = 3000;
/** How long a frame that has loaded may stay silent before its script is taken to be blocked. */
const FRAME_LIMIT_MS = 4000;

/**
 * @typedef {object} Details
 * @property {string[]} logs
 * @property {(number | undefined)[]} [stepLines] The line that reported each step.
 * @property {number} [line] The line that threw the error, or else the one that returned the answer.
 * @property {"not-started" | "timed-out"} [halt] Why the program came to no end of its own, if it did not.
 */
/** @typedef {import("../api/check.js").Outcome & Details} Outcome */
/**
 * What the frame posts: the worker's messages, that the frame's own script runs, and that the worker failed.
 * @typedef {import("./worker.js").WorkerMessage | { type: "loaded" } | { type: "failed", error?: string, line?: number }} Message
 */

/** The frame's script, which starts the worker and passes messages between it and the page. */
const FRAME_SCRIPT = `onmessage = ({ data, ports: [port] }) => {
  port.postMessage({ type: "loaded" });
  try {
    const worker = new Worker(URL.createObjectURL(new Blob([data], { type: "text/javascript" })));
    worker.onmessage = (event) => port.postMessage(event.data);
    port.onmessage = (event) => worker.postMessage(event.data);
    worker.onerror = (event) => {
      event.preventDefault();
      port.postMessage({ type: "failed", error: event.message, line: event.lineno });
    };
  } catch {
    port.postMessage({ type: "failed" });
  }
};`;
/** The hash of `FRAME_SCRIPT`, which a test checks. It is written out because a page on plain HTTP cannot compute it. */
const FRAME_HASH = "sha256-uJUDd+SqVYEvXctYCcBAGh36SE+NXwBKi72Wb2XRGQ4=";
const FRAME_POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";
const FRAME_HTML = `<meta http-equiv="Content-Security-Policy" content="${FRAME_POLICY}"><script>${FRAME_SCRIPT}</${"script"}>`;

/** The frame inherits the page's policy, on top of its own. */
const BLOCKED = `This page could not start the sandbox that runs programs, which is no fault of your program. A Content-Security-Policy needs '${FRAME_HASH}' added to script-src and blob: in worker-src, and must not require Trusted Types. A saved copy of this page also works.`;

/**
 * The outcome for a program that could not be started, with the reason and any line at fault.
 * @type {(error: string, line?: number) => Outcome}
 */
const notStarted = (error, line) => ({ steps: [], logs: [], halt: "not-started", error, line });

export class Runner {
  #code;
  /** @type {{ frame: HTMLIFrameElement, port: MessagePort } | undefined} */
  #sandbox;
  /** @type {((outcome: Outcome | undefined) => void) | undefined} Ends the run in progress. */
  #finish;

  /** @param {string} code */
  constructor(code) {
    this.#code = code;
  }

  /**
   * Runs the program on one pair of polygons. A run that is still in progress is stopped first, so that its reply
   * cannot be taken for this one's. Resolves to nothing if this run is stopped in turn.
   * @param {number[][][]} pair
   * @returns {Promise<Outcome | undefined>}
   */
  run(pair) {
    if (this.#finish) this.stop();
    return new Promise((resolve) => {
      /** @type {string[]} */
      const logs = [];
      let [timer, isSent] = [0, false];
      /** @param {Outcome | undefined} outcome */
      const finish = (outcome) => {
        clearTimeout(timer);
        this.#finish = undefined;
        if (this.#sandbox) this.#sandbox.port.onmessage = null;
        if (outcome?.halt) this.stop();
        resolve(outcome);
      };
      // The program's time starts here, so that a slow start of the sandbox does not count against it.
      const sendPair = () => {
        const error = `Stopped after ${TIME_LIMIT_MS / 1000} seconds: does the loop ever end?`;
        timer = window.setTimeout(() => finish({ steps: [], logs, halt: "timed-out", error }), TIME_LIMIT_MS);
        this.#sandbox?.port.postMessage(pair);
        isSent = true;
      };
      /** @param {MessageEvent<Message>} event */
      const receive = ({ data }) => {
        if (data?.type === "log") logs.push(data.text);
        else if (data?.type === "done") finish({ ...data, logs, steps: data.steps.map((step) => JSON.parse(step)) });
        else if (isSent) return;
        else if (data.type === "loaded") clearTimeout(timer);
        else if (data.type === "ready") sendPair();
        // An error with a line is syntax that this browser refuses, such as an import.
        else finish(data.error && data.line ? notStarted(data.error, data.line) : notStarted(BLOCKED));
      };

      this.#finish = finish;
      if (this.#sandbox) sendPair();
      else {
        const failure = this.#openSandbox(() => {
          timer = window.setTimeout(() => finish(notStarted(BLOCKED)), FRAME_LIMIT_MS);
        });
        if (failure) finish(failure);
      }
      if (this.#sandbox) this.#sandbox.port.onmessage = receive;
    });
  }

  /**
   * Loads the program into a new frame, or returns the outcome that says why it cannot be loaded.
   * @param {() => void} onLoad
   */
  #openSandbox(onLoad) {
    const [frame, { port1, port2 }] = [make("iframe", { hidden: true }), new MessageChannel()];
    try {
      const script = workerScript(this.#code);
      frame.setAttribute("sandbox", "allow-scripts");
      // This throws if the page's policy requires Trusted Types.
      frame.srcdoc = FRAME_HTML;
      frame.onload = () => {
        frame.contentWindow?.postMessage(script, "*", [port2]);
        onLoad();
      };
    } catch (error) {
      if (!(error instanceof SyntaxError)) return notStarted(BLOCKED);
      const { message, loc } = /** @type {SyntaxError & { loc?: { line: number } }} */ (error);
      return notStarted(message.replace(/ \(\d+:\d+\)$/, ""), loc?.line);
    }
    this.#sandbox = { frame, port: port1 };
    document.body.append(frame);
    return undefined;
  }

  /**
   * Ends the worker by removing its frame, and resolves any run in progress to nothing. The next run starts a new one.
   */
  stop() {
    this.#finish?.(undefined);
    this.#sandbox?.frame.remove();
    this.#sandbox?.port.close();
    this.#sandbox = undefined;
  }
}
