// The lab on paper: the step on show when its page is printed, and a handout of all the steps.

import { PRINT } from "../paint/roles.js";
import { paintSvg } from "../paint/svg.js";
import styles from "../styles/handout.css";
import { aria, find, make, rich, sheetOf } from "./dom.js";
import { fillTable } from "./walk.js";

/** The text's width on A4 or Letter, in pixels. */
const WIDTH = 660;
/** As many as the panel's table holds. */
const MAX_STEPS = 100;
/** Leaves the handout alone on the paper, whatever the host page's own layout. */
const ALONE = `@media print {
  @page { margin: 14mm }
  html, body { all: revert !important; color-scheme: light !important; background: white !important }
  body > :not([data-convex-lab-handout]) { display: none !important }
}`;

/** @param {string} text */
const paragraph = (text, className = "") => make("p", { className }, ...rich(text));

/** @param {string[]} texts */
const lines = (texts) => make("div", { className: "lines" }, ...texts.map((text) => paragraph(text)));

/**
 * The picture and the sentence of the step on show.
 * @param {import("../../build/core.js").CoreScene} core
 */
export function printedStep(core) {
  const { caption, walk, code, settings } = core.panel();
  const [marks, height] = core.figure(WIDTH);
  const picture = paintSvg(marks, PRINT, [WIDTH, height]);
  aria(picture, "hidden", true);
  const step = make("section", { className: "printed-step" }, picture);
  if (settings.hide.split(",").includes("caption")) return step;
  const line = walk?.line === undefined ? "" : ` · line ${walk.line + 1}: ${code[walk.line]}`;
  if (walk) step.prepend(paragraph(`Step ${walk.step} of ${walk.steps}${line}`, "number"));
  step.append(paragraph(caption));
  return step;
}

/**
 * @param {import("../../build/core.js").CoreScene} core A copy, which is moved through its steps.
 * @param {string} title
 */
function handoutOf(core, title) {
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
  const code = make("ol", {}, ...core.panel().code.map((line) => make("li", {}, ...rich(line))));
  const steps = walk.rows.map((_, index) => {
    core.command("step", `${index + 1}`);
    const step = printedStep(core);
    step.append(lines(core.panel().walk?.working ?? []));
    return step;
  });
  return [make("h1", {}, title), make("div", { className: "opening" }, code, lines(walk.givens)), ...steps, table];
}

/**
 * Shows the handout over the page, and prints it. It stays open, as a sandbox may forbid printing.
 * @param {import("./lab.js").Lab} lab
 * @param {string} title
 */
export function printAllSteps(lab, title) {
  const core = lab.core.copy();
  const dialog = make("dialog", {});
  try {
    dialog.append(...handoutOf(core, title));
  } finally {
    core.free();
  }
  const again = make("button", { onclick: () => print() }, "Print");
  const close = make("button", { onclick: () => dialog.close() }, "Close");
  const advice = parent === window ? "" : "No print dialog? This frame needs allow-modals.";
  dialog.prepend(make("div", { className: "actions" }, make("span", {}, advice), again, close));
  aria(dialog, "label", "Handout");
  // A slide deck would take the keys that scroll the handout.
  dialog.onkeydown = (event) => event.stopPropagation();

  const [holder, alone] = [make("div", {}), sheetOf(ALONE)];
  holder.dataset.convexLabHandout = "";
  Object.assign(holder.attachShadow({ mode: "open" }), { adoptedStyleSheets: [sheetOf(styles)] }).append(dialog);
  document.body.append(holder);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, alone];
  dialog.onclose = () => {
    holder.remove();
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((sheet) => sheet !== alone);
  };
  find(lab.root, ".share", HTMLDialogElement).close();
  dialog.showModal();
  print();
}
