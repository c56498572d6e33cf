// The workbench page, which runs a student's program beside a lab that draws and judges the program's steps.

import "../lab/element.js";
import { hull } from "../api/cases.js";
import { algorithmOf, checking, linkTo } from "../api/check.js";
import { init } from "../api/core.js";
import { find, make } from "../lab/dom.js";
import { download } from "../lab/download.js";
import { messageOf } from "../lab/errors.js";
import { fillTable } from "../lab/steps.js";
import { Draft, storage } from "../workbench/drafts.js";
import { makeEditor } from "../workbench/editor.js";
import { readJsonSteps } from "../workbench/lines.js";
import { Picture } from "../workbench/picture.js";
import { PROGRAMS } from "../workbench/programs.js";
import { Runner } from "../workbench/runner.js";
import { stepsOf, verdictOnPastedSteps, verdictOnRun } from "../workbench/verdicts.js";
import { mainLab } from "./address.js";

/**
 * What the results on the page are about. Work that has waited for something must check that its subject is still the
 * current one before it shows anything.
 * @typedef {object} Subject
 * @property {Runner} [runner] The program as it was when Run or Check was pressed.
 * @property {boolean} [isPasted] Whether the subject is the pasted steps.
 * @property {boolean} [isBusy] Whether a run or a check is in progress.
 * @property {string} [pair] The shapes that were in the picture when the verdict was given, as JSON.
 */

const [main, verdict, output, tally, exampleButton, viewButton] = [
  "main",
  "#verdict",
  "#console",
  "#tally",
  "#example",
  "#view",
].map((selector) => find(document, selector));
const [menu, versionsMenu] = ["#program", "#versions"].map((id) => find(document, id, HTMLSelectElement));
const pastedSteps = find(document, "#lines", HTMLTextAreaElement);
const picker = find(document, "#file", HTMLInputElement);
const picture = new Picture(mainLab());
const editor = makeEditor(find(document, "#editor"), onEdit);
/** @type {Draft} */
let draft;
/** @type {Subject} */
let subject = {};

/** The vertices of the two shapes in the picture as JSON, which tells whether they have changed. */
const shownPair = () => JSON.stringify(picture.pair ?? null);

/**
 * Shows a verdict, and marks its line in the editor or clears the mark if it has none.
 * @param {import("../workbench/verdicts.js").Verdict} shown
 */
function showVerdict({ text, tone, line }) {
  [verdict.textContent, verdict.className] = [text, tone ?? ""];
  editor.markLine(line);
}

/**
 * Chooses what a narrow screen shows, as it has room for only one of the two. A wide screen shows both.
 * @param {"code" | "picture"} view
 */
function showView(view) {
  const focused = document.activeElement;
  main.dataset.view = view;
  viewButton.textContent = view === "code" ? "Show the picture" : "Show the code";
  if (view === "code") editor.scrollToMark();
  if (focused && getComputedStyle(focused).visibility === "hidden") viewButton.focus();
}

/**
 * Makes `next` the subject and returns it. The old subject's program is stopped, its output and tally are cleared, and
 * `text` replaces its verdict.
 * @param {Subject} next
 * @param {string} text
 */
function changeSubject(next, text) {
  subject.runner?.stop();
  subject = next;
  [output.textContent, tally.hidden, exampleButton.hidden] = ["", true, true];
  showVerdict({ text });
  return next;
}

/**
 * Runs the program on the shapes in the picture. If they move before it replies, the reply is dropped and the program
 * runs again, so that a run is only ever judged on its own pair. Resolves to nothing if the subject has changed.
 * @param {Subject} own
 * @returns {Promise<import("../workbench/runner.js").Outcome | undefined>}
 */
async function runUntilShapesRest(own) {
  for (;;) {
    const refusal = await picture.loading;
    if (own !== subject) return undefined;
    if (!picture.pair) throw new Error(refusal ?? "A program needs two polygons, of three vertices or more.");
    // A program gets its vertices counter-clockwise, and the picture must number them in the same way.
    const ordered = picture.pair.map(hull);
    if (JSON.stringify(ordered) !== shownPair()) await picture.open(linkTo(ordered, "gjk"));
    const { pair } = picture;
    if (own !== subject || !pair) continue;
    const outcome = await own.runner?.run(pair);
    if (own !== subject) return undefined;
    if (JSON.stringify(pair) === shownPair()) return outcome;
  }
}

/**
 * Does a subject's work, during which a change of shapes starts no other, and then records the pair that its verdict is
 * about. An error that the work throws becomes the verdict.
 * @param {Subject} own
 * @param {() => Promise<void>} work
 */
async function whileBusy(own, work) {
  own.isBusy = true;
  try {
    await work();
  } catch (error) {
    if (own === subject) showVerdict({ text: messageOf(error), tone: "wrong" });
  }
  [own.isBusy, own.pair] = [false, shownPair()];
}

/**
 * Runs the program on the shapes in the picture, and shows its console output and the verdict on its steps.
 * @param {Subject} own
 * @param {boolean} mayChangeView False for a run that a drag set off, which must leave the picture in view.
 */
function runOnShownPair(own, mayChangeView) {
  showVerdict({ text: "Running…" });
  return whileBusy(own, async () => {
    const outcome = await runUntilShapesRest(own);
    if (!outcome) return;
    output.textContent = outcome.logs.join("\n");
    const wrongStep = picture.review(stepsOf(outcome));
    showVerdict(verdictOnRun(outcome, wrongStep));
    if (mayChangeView && (wrongStep || outcome.error !== undefined)) showView(wrongStep ? "picture" : "code");
  });
}

/**
 * Shows the button that loads a failing pair into the picture and runs the program on it.
 * @param {number[][][]} pair
 */
function offerExample(pair) {
  exampleButton.hidden = false;
  exampleButton.onclick = () => {
    subject.runner?.stop();
    subject = { runner: subject.runner };
    picture.open(linkTo(pair, "gjk"));
    runOnShownPair(subject, true);
  };
}

/** Marks the program on 400 seeded pairs, shows the tally for each kind of pair, and offers the smallest failure. */
function checkProgram() {
  const own = changeSubject({ runner: new Runner(editor.code) }, "Checking…");
  showView("code");
  return whileBusy(own, async () => {
    await init();
    if (own !== subject) return;
    const check = checking(400, 1);
    let next = check.next();
    while (!next.done) {
      const outcome = await own.runner?.run(next.value);
      if (!outcome || own !== subject) return;
      if (outcome.halt) {
        output.textContent = outcome.logs.join("\n");
        if (outcome.halt === "timed-out") offerExample(next.value);
        return showVerdict(verdictOnRun(outcome));
      }
      next = check.next(outcome);
    }
    const { tried, failed, kinds, example } = next.value;
    const rows = Object.entries(kinds).map(([name, counts]) => [name, ...Object.values(counts).map(String)]);
    fillTable(tally, ["Kind of pair", "Tried", "Failed"], rows);
    tally.hidden = false;
    if (!example) return showVerdict({ text: `Right on all ${tried} pairs.`, tone: "right" });
    // The rest is arithmetic, which makes sense only beside the pair's picture.
    const [firstSentence] = example.text.split(/(?<=\.) /);
    showVerdict({ text: `Wrong on ${failed} of ${tried} pairs. On the smallest: ${firstSentence}`, tone: "wrong" });
    offerExample([example.a, example.b]);
  });
}

/** Judges the steps that were pasted as JSON lines, on the shapes that they give or else on those in the picture. */
function judgePastedSteps() {
  const own = changeSubject({ isPasted: true }, "");
  return whileBusy(own, async () => {
    const { steps, lines, skipped, pair } = readJsonSteps(pastedSteps.value);
    if (pair && JSON.stringify(pair.map(hull)) !== JSON.stringify(pair))
      throw new Error("a and b must be convex and counter-clockwise, with no point repeated or along an edge");
    const refusal = await (pair ? picture.open(linkTo(pair, algorithmOf({ steps }))) : picture.loading);
    if (own !== subject) return;
    if (refusal && !mainLab().scene) throw new Error(refusal);
    const wrongStep = picture.review(steps);
    const { text, tone } = verdictOnPastedSteps(steps, lines, wrongStep);
    showVerdict({ text: skipped ? `${text} Lines skipped, as they hold no step: ${skipped}.` : text, tone });
    if (wrongStep) showView("picture");
  });
}

/**
 * Withdraws a verdict whose shapes have changed, and runs the program again unless the steps were pasted. The run waits
 * for the `change` event that ends a drag, because it may have to reload the picture.
 * @param {Event} event
 */
function onPictureChange({ type }) {
  if (subject.isBusy || subject.pair === undefined || subject.pair === shownPair()) return;
  if (!subject.runner) changeSubject({}, "The shapes have changed since the pasted steps were judged.");
  else if (type === "change") runOnShownPair(subject, false);
  else {
    // No pair equals this, so the run takes place even if the drag ends where it began.
    subject.pair = "moving";
    showVerdict({ text: "The shapes have changed." });
  }
}

/**
 * Saves the draft, and withdraws a verdict on the code as it was. The console's output and the picture stay, because
 * the student is probably working from them.
 * @param {string} code
 */
function onEdit(code) {
  const wasOutdated = draft.isOutdated;
  draft.save(code);
  if (wasOutdated) showVersions();
  if (!subject.runner) return;
  const logs = output.textContent;
  changeSubject({}, "The program has changed since its last run. Press Run.");
  output.textContent = logs;
}

/** Lists the draft's earlier versions in their menu, which is hidden while there are none. */
function showVersions() {
  const { versions } = draft;
  const options = versions.map(({ reason, time }) => {
    const when = new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    return make("option", {}, `${reason}, ${when}`);
  });
  versionsMenu.replaceChildren(make("option", {}, "Earlier versions"), ...options);
  versionsMenu.hidden = versions.length === 0;
  versionsMenu.onchange = () => replaceCode(versions[versionsMenu.selectedIndex - 1].code, "Before going back");
}

/**
 * Replaces the editor's code, withdraws the verdict and shows the editor. Any work that was there is kept as an earlier
 * version.
 * @param {string} code
 * @param {string} reason The version's name in the menu.
 */
function replaceCode(code, reason) {
  const isKept = code !== editor.code && draft.keepVersion(editor.code, reason);
  changeSubject({}, isKept ? "The code that was here is kept under “Earlier versions”." : "");
  editor.replace(code);
  showVersions();
  showView("code");
}

/**
 * Shows a program's draft as it is now stored.
 * @param {string} id
 * @param {string} text What to say in place of a verdict.
 */
function openDraft(id, text) {
  changeSubject({}, text);
  draft = new Draft(id, PROGRAMS[id].code);
  editor.open(draft.code);
  showVersions();
}

/**
 * Opens a program, or the user's draft of it, with its pair of shapes. It does not run the program.
 * @param {string} id
 */
function openProgram(id) {
  menu.value = id;
  storage.set("chosen", id);
  openDraft(id, "Until you press Run, the picture shows the built-in algorithm at its first step.");
  picture.open(`${PROGRAMS[id].fields}&step=1&axes=1&v=1`);
}

/** Opens the program that the URL fragment names. Without one, the page starts with the program last chosen. */
function followAddress() {
  const named = location.hash.slice(1);
  const id = [named, draft?.id, storage.get("chosen")].find((each) => Object.hasOwn(PROGRAMS, each ?? "")) ?? "gjk";
  if (id !== draft?.id) openProgram(id);
  if (named && named !== id) changeSubject({}, `There is no program called “${named.slice(0, 40)}”. See the menu.`);
}

/**
 * Judges a file that holds steps as JSON lines, and puts any other file in the editor as a program.
 * @param {File | undefined} file
 */
async function openFile(file) {
  if (!file) return;
  if (file.size > 1e6) return showVerdict({ text: "That file is over the limit of 1 MB.", tone: "wrong" });
  const text = await file.text();
  if (!/^\s*\{.*"kind"/m.test(text)) return replaceCode(text, `Before opening ${file.name}`);
  [pastedSteps.value, find(document, "#other", HTMLDetailsElement).open] = [text, true];
  return judgePastedSteps();
}

menu.append(...Object.entries(PROGRAMS).map(([value, { title }]) => make("option", { value }, title)));
menu.onchange = () => {
  openProgram(menu.value);
  try {
    history.replaceState(null, "", `#${menu.value}`);
  } catch {
    // A sandbox may refuse the write, which does no harm because the menu shows the program.
  }
};
addEventListener("hashchange", followAddress);
followAddress();
showView("code");

addEventListener("storage", () => {
  if (draft.isOutdated) openDraft(draft.id, "Another tab has changed this program, and this is its latest code.");
  else showVersions();
});
for (const type of ["change", "update"]) mainLab().addEventListener(type, onPictureChange);
mainLab().addEventListener("error", () => showView("picture"));
pastedSteps.oninput = () => subject.isPasted && changeSubject({}, "");
picker.onchange = () => {
  openFile(picker.files?.[0]);
  // Otherwise, choosing the same file again would not count as a change.
  picker.value = "";
};

/** @type {Record<string, () => unknown>} */
const ACTIONS = {
  run: () => runOnShownPair(changeSubject({ runner: new Runner(editor.code) }, ""), true),
  check: checkProgram,
  judge: judgePastedSteps,
  view: () => showView(main.dataset.view === "code" ? "picture" : "code"),
  open: () => picker.click(),
  save: () => download(`${draft.id}.js`, editor.code, find(document, "#rescue")),
  reset: () => replaceCode(PROGRAMS[draft.id].code, "Before starting again"),
};
for (const [id, action] of Object.entries(ACTIONS)) find(document, `#${id}`).onclick = action;

const bench = find(document, ".bench");
bench.addEventListener(
  "keydown",
  (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.stopPropagation();
    (event.target === pastedSteps ? judgePastedSteps : ACTIONS.run)();
  },
  { capture: true },
);
bench.addEventListener("dragover", (event) => event.preventDefault());
bench.addEventListener(
  "drop",
  (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    openFile(event.dataTransfer.files[0]);
  },
  { capture: true },
);
