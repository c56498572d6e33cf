// Prints the lab: the current step when its page is printed, or a handout of all the steps.

import { PRINT } from "../paint/roles.js";
import { paintSvg } from "../paint/svg.js";
import styles from "../styles/handout.css";
import { find, make, makeStyleSheet, richTextNodes, setAria } from "./dom.js";
import { fillTable } from "./steps.js";
import { equationNodes, workingNodes } from "./working.js";

/** The text's width on A4 or Letter, in pixels. */
const WIDTH = 660;
/** A handout holds as many steps as the panel's table does. */
const MAX_STEPS = 100;
/** Styles for the host page that print only the handout, whatever the page's own layout is. */
const HANDOUT_ONLY_CSS = `@media print {
  @page { margin: 14mm }
  html, body { all: revert !important; color-scheme: light !important; background: white !important }
  body > :not([data-convex-lab-handout]) { display: none !important }
}`;

/**
 * Creates a paragraph from marked-up text.
 * @param {string} text
 */
const paragraph = (text, className = "") => make("p", { className }, ...richTextNodes(text));

/**
 * Creates a block with a paragraph for each line of marked-up text.
 * @param {string[]} texts
 */
const lineBlock = (texts) => make("div", { className: "lines" }, ...texts.map((text) => paragraph(text)));

/**
 * Creates a printable section with the picture, the sentence and the deciding line of the current step. Text that the
 * scene's link hides is left out.
 * @param {import("../../build/core.js").CoreScene} core
 */
export function makePrintedStep(core) {
  const { caption, walk, code, settings } = core.panel();
  const [marks, height] = core.figure(WIDTH);
  const picture = paintSvg(marks, PRINT, [WIDTH, height]);
  setAria(picture, "hidden", true);
  const step = make("section", { className: "printed-step" }, picture);
  if (settings.hide.split(",").includes("caption")) return step;
  const line = walk?.line === undefined ? "" : ` · line ${walk.line + 1}: ${code[walk.line]}`;
  if (walk && walk.steps > 1) step.prepend(paragraph(`Step ${walk.step} of ${walk.steps}${line}`, "number"));
  step.append(paragraph(caption));
  if (walk && !settings.hide.split(",").includes("working")) {
    step.append(make("p", { className: "decided-by" }, ...equationNodes(walk.working.deciding)));
  }
  return step;
}

/**
 * Creates the elements of a handout: its title, the pseudocode, every step and the table. Throws if the run has too
 * many steps.
 * @param {import("../../build/core.js").CoreScene} core A copy of the scene, because this function changes it.
 * @param {string} title
 */
function makeHandout(core, title) {
  core.command("predict", "0");
  core.command("hide", "none");
  core.set_step_mode(true);
  core.command("converge", "");
  const { walk } = core.panel();
  if (!walk || walk.steps > MAX_STEPS) {
    throw new Error(`a handout holds at most ${MAX_STEPS} steps, and this run has ${walk?.steps}`);
  }
  const table = make("table", {});
  fillTable(table, walk.columns, walk.rows);
  core.command("step", "1");
  const code = make("ol", {}, ...core.panel().code.map((line) => make("li", {}, ...richTextNodes(line))));
  const steps = walk.rows.map((_, index) => {
    core.command("step", `${index + 1}`);
    const step = makePrintedStep(core);
    step.append(make("div", { className: "working" }, ...workingNodes(core.panel().walk?.working.blocks ?? [])));
    return step;
  });
  return [make("h1", {}, title), make("div", { className: "opening" }, code, lineBlock(walk.givens)), ...steps, table];
}

/**
 * Shows a handout of all the steps over the page, and prints it. The handout stays open, because a sandbox may forbid
 * printing.
 * @param {import("./lab.js").Lab} lab
 * @param {string} title
 */
export function printAllSteps(lab, title) {
  const core = lab.core.copy();
  const dialog = make("dialog", {});
  try {
    dialog.append(...makeHandout(core, title));
  } finally {
    core.free();
  }
  const printButton = make("button", { onclick: () => print() }, "Print");
  const closeButton = make("button", { onclick: () => dialog.close() }, "Close");
  const advice = parent === window ? "" : "No print dialog? This frame needs allow-modals.";
  dialog.prepend(make("div", { className: "actions" }, make("span", {}, advice), printButton, closeButton));
  setAria(dialog, "label", "Handout");
  // A slide deck would take the keys that scroll the handout.
  dialog.onkeydown = (event) => event.stopPropagation();

  const [container, handoutOnly] = [make("div", {}), makeStyleSheet(HANDOUT_ONLY_CSS)];
  container.dataset.convexLabHandout = "";
  Object.assign(container.attachShadow({ mode: "open" }), { adoptedStyleSheets: [makeStyleSheet(styles)] }).append(
    dialog,
  );
  document.body.append(container);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, handoutOnly];
  dialog.onclose = () => {
    container.remove();
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((sheet) => sheet !== handoutOnly);
  };
  find(lab.root, ".share", HTMLDialogElement).close();
  dialog.showModal();
  print();
}
