// The exercises page: a form, kept in the address, and the sheets or the key that it asks for.

import { init } from "../api/core.js";
import { MAX_SEED, movesOf } from "../api/exercise.js";
import { METHODS } from "../exercises/methods.js";
import { MAX_CLASS, problemFor, problemsCsv } from "../exercises/problems.js";
import { key, sheet } from "../exercises/sheets.js";
import { breathe, find, messageOf } from "../lab/dom.js";
import { download } from "../lab/download.js";

/** @typedef {import("../exercises/problems.js").Request} Request */

const DEFAULTS = { alg: "lin-canny", size: "30", seed: "1" };
/** The longest that the page works without taking input. */
const SLICE_MS = 30;

const form = find(document, "#request", HTMLFormElement);
const actions = find(document, "#actions", HTMLFieldSetElement);
const [status, pages, printButton] = ["#status", "#pages", "#print"].map((id) => find(document, id));
/** @param {string} name */
const field = (name) => find(form, `[name="${name}"]`, HTMLInputElement);
/** @param {string} name */
const part = (name) => find(actions, `[value="${name}"]`, HTMLInputElement);
const labAddress = () => (/^(https?|file):/.test(location.href) ? new URL("convex-lab.html", location.href).href : "");

/** @type {{ request: Request, problems: import("../exercises/problems.js").Problem[] } | undefined} */
let current;
/** Counts the requests, so that one still being laid out can tell that it is no longer wanted. */
let turn = 0;

/** @param {string} text */
function say(text, isError = false) {
  [status.textContent, status.className] = [text, isError ? "wrong" : ""];
}

/** @param {unknown} error */
function refuse(error) {
  [current, actions.disabled, turn] = [undefined, true, turn + 1];
  pages.replaceChildren();
  say(messageOf(error), true);
}

/**
 * @param {string} name
 * @param {string} title
 * @param {number} least
 * @param {number} most
 */
function whole(name, title, least, most) {
  const text = field(name).value.trim();
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new Error(`${title} must be a whole number from ${least} to ${most}`);
}

/** @returns {Request} */
function readForm() {
  const algorithm = /** @type {Request["algorithm"]} */ (field("alg").value);
  return {
    algorithm,
    moves: whole("moves", "moves", 0, movesOf(algorithm).most),
    size: whole("size", "the class size", 1, MAX_CLASS),
    seed: whole("seed", "the seed", 0, MAX_SEED),
  };
}

/** Lays out the sheets or the key. The other is not in the document at all, so it cannot be printed by mistake. */
async function layOut() {
  if (!current) return;
  const [{ request, problems }, own, isKey] = [current, ++turn, part("key").checked];
  printButton.textContent = isKey ? "Print the key" : "Print the sheets";
  const buttons = actions.querySelectorAll("button");
  for (const button of buttons) button.disabled = true;
  pages.replaceChildren();
  say(isKey ? "Making the key…" : "Making the sheets…");
  for (let index = 0, rested = performance.now(); index < request.size; index++) {
    problems[index] ??= problemFor(request, index + 1);
    pages.append((isKey ? key : sheet)(problems[index]));
    if (performance.now() - rested > SLICE_MS) {
      await breathe();
      if (own !== turn) return;
      rested = performance.now();
    }
  }
  for (const button of buttons) button.disabled = false;
  const sheets = request.size === 1 ? "1 sheet" : `${request.size} sheets`;
  say(isKey ? `The key to ${sheets} is ready.` : `${sheets} ready.`);
}

/** @param {Request} request */
function show(request) {
  const practice = problemFor(request, 0).link.replace(/v=1$/, "predict=1&v=1");
  find(document, "#practice", HTMLAnchorElement).href = `convex-lab.html#${practice}`;
  [current, actions.disabled, part("sheets").checked] = [{ request, problems: [] }, false, true];
  return layOut();
}

function offerMoves() {
  const { usual, most } = movesOf(field("alg").value);
  find(document, "#moves-range").textContent = `(0 to ${most})`;
  field("moves").value = String(usual);
}

async function openAddress() {
  const given = { ...DEFAULTS, ...Object.fromEntries(new URLSearchParams(location.hash.slice(1))) };
  const isKnown = Object.hasOwn(METHODS, given.alg);
  field("alg").value = isKnown ? given.alg : DEFAULTS.alg;
  offerMoves();
  const { alg: _, ...numbers } = { moves: field("moves").value, ...given };
  for (const name of /** @type {const} */ (["moves", "size", "seed"])) field(name).value = numbers[name];
  if (!isKnown) throw new Error(`in this address, alg must be one of ${Object.keys(METHODS).join(", ")}`);
  const unknown = Object.keys(given).find((name) => name !== "moves" && !Object.hasOwn(DEFAULTS, name));
  if (unknown !== undefined) throw new Error(`in this address, "${unknown.slice(0, 32)}" is not a setting`);
  await show(readForm());
}

async function submit() {
  const request = readForm();
  const { algorithm, moves, size, seed } = request;
  try {
    history.replaceState(null, "", `#alg=${algorithm}&moves=${moves}&size=${size}&seed=${seed}`);
  } catch {
    // A sandbox refuses the write, and the form still shows the settings.
  }
  await show(request);
}

function saveCsv() {
  if (!current) return;
  const { request, problems } = current;
  const name = `exercises-${request.algorithm}-${request.moves}-moves-seed-${request.seed}.csv`;
  download(name, problemsCsv(problems, labAddress()), find(document, "#rescue"));
}

field("alg").append(...Object.entries(METHODS).map(([name, { title }]) => new Option(title, name)));
find(document, "#size-range").textContent = `(1 to ${MAX_CLASS})`;
field("alg").addEventListener("change", offerMoves);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  init().then(submit).catch(refuse);
});
actions.addEventListener("change", () => layOut().catch(refuse));
printButton.addEventListener("click", () => print());
find(document, "#csv").addEventListener("click", saveCsv);

const start = () => init().then(openAddress).catch(refuse);
addEventListener("hashchange", start);
start();
