// The exercises page. It keeps its form's settings in the address, and shows the problem sheets or their answer key.

import { init } from "../api/core.js";
import { MAX_SEED, movesOf } from "../api/exercise.js";
import { METHODS } from "../exercises/methods.js";
import { MAX_CLASS_SIZE, problemFor, problemsCsv } from "../exercises/problems.js";
import { makeKeyPage, makeProblemSheet } from "../exercises/sheets.js";
import { find, yieldToBrowser } from "../lab/dom.js";
import { download } from "../lab/download.js";
import { messageOf } from "../lab/errors.js";

/** @typedef {import("../exercises/problems.js").Request} Request */

const DEFAULTS = { alg: "lin-canny", size: "30", seed: "1" };
/** The longest that the page works without taking input. */
const SLICE_MS = 30;

const form = find(document, "#request", HTMLFormElement);
const actions = find(document, "#actions", HTMLFieldSetElement);
const [status, pages, printButton] = ["#status", "#pages", "#print"].map((id) => find(document, id));
/**
 * Finds the form's field with this name.
 * @param {string} name
 */
const field = (name) => find(form, `[name="${name}"]`, HTMLInputElement);
/**
 * Finds the radio button that chooses the "sheets", the "key" or the key with its "working".
 * @param {string} name
 */
const radioButton = (name) => find(actions, `[value="${name}"]`, HTMLInputElement);
/** The address of convex-lab.html beside this page, or "" if this page has no ordinary address. */
const labAddress = () => (/^(https?|file):/.test(location.href) ? new URL("convex-lab.html", location.href).href : "");

/** @type {{ request: Request, problems: import("../exercises/problems.js").Problem[] } | undefined} */
let current;
/** Counts the layouts, so that one still in progress can tell that a newer one has replaced it. */
let latestLayout = 0;

/** @param {string} text */
function showStatus(text, isError = false) {
  [status.textContent, status.className] = [text, isError ? "wrong" : ""];
}

/**
 * Clears the pages, cancels any layout in progress, and shows the error.
 * @param {unknown} error
 */
function showError(error) {
  [current, actions.disabled, latestLayout] = [undefined, true, latestLayout + 1];
  pages.replaceChildren();
  showStatus(messageOf(error), true);
}

/**
 * Reads the whole number in the field `name`. Throws an error that calls the field `title` if the number is not in
 * range.
 * @param {string} name
 * @param {string} title
 * @param {number} min
 * @param {number} most
 */
function readWholeNumber(name, title, min, most) {
  const text = field(name).value.trim();
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= most) return Number(text);
  throw new Error(`${title} must be a whole number from ${min} to ${most}`);
}

/**
 * Reads the settings from the form, and throws if one is not valid.
 * @returns {Request}
 */
function readForm() {
  const algorithm = /** @type {Request["algorithm"]} */ (field("alg").value);
  const { least, most } = movesOf(algorithm);
  return {
    algorithm,
    moves: readWholeNumber("moves", "moves", least, most),
    size: readWholeNumber("size", "the class size", 1, MAX_CLASS_SIZE),
    seed: readWholeNumber("seed", "the seed", 0, MAX_SEED),
  };
}

/**
 * Fills the page with the sheets or the key, generating problems as needed, and stops if a newer layout begins. The one
 * not chosen is not in the document at all, so it cannot be printed by mistake.
 */
async function layOut() {
  if (!current) return;
  const [{ request, problems }, thisLayout, isKey] = [current, ++latestLayout, !radioButton("sheets").checked];
  const showsWorking = radioButton("working").checked;
  printButton.textContent = isKey ? "Print the key" : "Print the sheets";
  const buttons = actions.querySelectorAll("button");
  for (const button of buttons) button.disabled = true;
  pages.replaceChildren();
  showStatus(isKey ? "Making the key…" : "Making the sheets…");
  for (let index = 0, sliceStart = performance.now(); index < request.size; index++) {
    problems[index] ??= problemFor(request, index + 1);
    pages.append(isKey ? makeKeyPage(problems[index], showsWorking) : makeProblemSheet(problems[index]));
    if (performance.now() - sliceStart > SLICE_MS) {
      await yieldToBrowser();
      if (thisLayout !== latestLayout) return;
      sliceStart = performance.now();
    }
  }
  for (const button of buttons) button.disabled = false;
  const sheets = request.size === 1 ? "1 sheet" : `${request.size} sheets`;
  showStatus(isKey ? `The key to ${sheets} is ready.` : `${sheets} ready.`);
}

/**
 * Shows the problem sheets for new settings, and points the practice link at a problem of the same kind.
 * @param {Request} request
 */
function showSheets(request) {
  const practice = problemFor(request, 0).link.replace(/v=1$/, "predict=1&v=1");
  find(document, "#practice", HTMLAnchorElement).href = `convex-lab.html#${practice}`;
  // The lab has no questions about building A − B.
  find(document, "#practice-note").hidden = request.algorithm === "minkowski";
  [current, actions.disabled, radioButton("sheets").checked] = [{ request, problems: [] }, false, true];
  return layOut();
}

/** Shows the range of moves that the chosen algorithm allows, and resets the field to its default. */
function resetMovesField() {
  const { least, usual, most } = movesOf(field("alg").value);
  find(document, "#moves-range").textContent = `(${least} to ${most})`;
  field("moves").value = String(usual);
}

/**
 * Fills the form from the URL fragment and shows those sheets. Throws if the fragment has an unknown or invalid
 * setting.
 */
async function openAddress() {
  const given = { ...DEFAULTS, ...Object.fromEntries(new URLSearchParams(location.hash.slice(1))) };
  const isKnown = Object.hasOwn(METHODS, given.alg);
  field("alg").value = isKnown ? given.alg : DEFAULTS.alg;
  resetMovesField();
  const { alg: _, ...numbers } = { moves: field("moves").value, ...given };
  for (const name of /** @type {const} */ (["moves", "size", "seed"])) field(name).value = numbers[name];
  if (!isKnown) throw new Error(`in this address, alg must be one of ${Object.keys(METHODS).join(", ")}`);
  const unknown = Object.keys(given).find((name) => name !== "moves" && !Object.hasOwn(DEFAULTS, name));
  if (unknown !== undefined) throw new Error(`in this address, "${unknown.slice(0, 32)}" is not a setting`);
  await showSheets(readForm());
}

/** Saves the form's settings in the address, and shows their sheets. */
async function submit() {
  const request = readForm();
  const { algorithm, moves, size, seed } = request;
  try {
    history.replaceState(null, "", `#alg=${algorithm}&moves=${moves}&size=${size}&seed=${seed}`);
  } catch {
    // A sandbox refuses the write, which does no harm because the form still shows the settings.
  }
  await showSheets(request);
}

/** Opens the print dialog, or says what a sandbox needs, since a sandbox ignores the request without an error. */
function printPages() {
  let isPrinting = false;
  const notePrinting = () => {
    isPrinting = true;
  };
  addEventListener("beforeprint", notePrinting);
  print();
  removeEventListener("beforeprint", notePrinting);
  if (!isPrinting && parent !== window)
    showStatus("No print dialog? This frame needs allow-modals. Or open the page in a tab of its own.", true);
}

function downloadCsv() {
  if (!current) return;
  const { request, problems } = current;
  const name = `exercises-${request.algorithm}-${request.moves}-moves-seed-${request.seed}.csv`;
  download(name, problemsCsv(problems, labAddress()), find(document, "#rescue"));
}

field("alg").append(
  ...Object.entries(METHODS).map(([name, { title, menuTitle }]) => new Option(menuTitle ?? title, name)),
);
find(document, "#size-range").textContent = `(1 to ${MAX_CLASS_SIZE})`;
field("alg").addEventListener("change", resetMovesField);
// A sandbox without allow-forms never fires `submit`. Enter in a field clicks this button too.
find(form, "[type=submit]").addEventListener("click", (event) => {
  event.preventDefault();
  init().then(submit).catch(showError);
});
actions.addEventListener("change", () => layOut().catch(showError));
printButton.addEventListener("click", printPages);
find(document, "#csv").addEventListener("click", downloadCsv);

/** Starts WebAssembly, and then shows the sheets that the address asks for. */
const start = () => init().then(openAddress).catch(showError);
addEventListener("hashchange", start);
start();
