// The explanation of the current step: its sentence, its deciding line, its working, and any question.

import { find, make, renderIfChanged, richTextNodes, setAria, setRichText } from "./dom.js";
import { hiddenParts } from "./sheets.js";
import { equationNodes, workingNodes } from "./working.js";

/**
 * Creates a paragraph for each line of marked-up text.
 * @param {string[]} lines
 */
const paragraphs = (lines) => lines.map((line) => make("p", {}, ...richTextNodes(line)));

/**
 * Highlights a term's feature in the picture while the user points at the term or after they tap it. Returns a function
 * that clears the highlight if its term is no longer on the page.
 * @param {import("./lab.js").Lab} lab
 */
function highlightTermsOnHover(lab) {
  /** @type {HTMLElement | null} */
  let activeTerm = null;
  /**
   * Highlights the term that contains `target`, or restores a script's highlight if there is no such term.
   * @param {EventTarget | null} target
   */
  const highlightTermAt = (target) => {
    const term = target instanceof Element ? target.closest("b") : null;
    if (term === activeTerm || !lab.scene) return;
    activeTerm?.classList.remove("lit");
    activeTerm = term;
    activeTerm?.classList.add("lit");
    lab.core.command("highlight", term?.dataset.term ?? lab.highlighted);
    lab.redraw();
  };
  lab.root.addEventListener("pointerover", ({ target }) => highlightTermAt(target));
  // A touch fires `pointerleave` as soon as the finger lifts, but the tapped term should stay highlighted.
  lab.root.addEventListener("pointerleave", ({ pointerType }) => pointerType === "mouse" && highlightTermAt(null));
  return () => activeTerm?.isConnected === false && highlightTermAt(null);
}

/**
 * Returns the view that shows the current step's sentence and working, and in predict mode its question.
 * @param {import("./lab.js").Lab} lab
 * @returns {import("./lab.js").View}
 */
export function explanationView(lab) {
  const { root } = lab;
  const [remark, caption, deciding, choices, working, givens] = [
    ".remark",
    ".caption",
    ".deciding",
    ".choices",
    ".working",
    ".givens",
  ].map((selector) => find(root, selector));
  const reminders = /** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(".reminder"));
  const dropStaleTerm = highlightTermsOnHover(lab);
  const tipButton = find(remark, ".tip");
  tipButton.onclick = () => setAria(tipButton, "expanded", remark.classList.toggle("tipping"));
  const hintButton = make("button", { className: "reveal" }, "Hint");
  hintButton.onclick = () => {
    root.classList.toggle("hinting");
    lab.redraw();
  };

  return (panel) => {
    const { walk } = panel;
    // A screen reader that announced every frame of a motion or a drag would drown out everything else.
    for (const text of [caption, deciding]) setAria(text, "live", lab.isMoving || lab.isDragging ? "off" : "polite");
    setRichText(caption, panel.caption);
    renderIfChanged(deciding, walk?.working.deciding ?? [], equationNodes);
    setRichText(find(root, ".score"), walk?.score ?? "");

    setRichText(find(remark, "p"), panel.notice ?? "");
    setRichText(find(remark, ".hint"), panel.hint ?? "");
    // A world's advice is to reset the walk, for which the stepper has no button.
    find(remark, "[name=reset]").hidden = !panel.hint || panel.hint !== panel.world.advice;
    const isIntroduction = Boolean(panel.hint) && walk?.step === 1 && panel.hint !== panel.world.advice;
    tipButton.hidden = !isIntroduction;
    remark.classList.toggle("introducing", isIntroduction);
    // A second pane has its title at the top, so the remark moves to the bottom.
    const place = panel.world.tools.includes("second-pane") ? "foot" : "top";
    remark.dataset.at = panel.notice || panel.hint ? place : "";

    const [choicesHadFocus, stepperHadFocus] = [choices, find(root, ".stepper")].map((part) =>
      part.matches(":focus-within"),
    );
    const isNewQuestion = renderIfChanged(choices, walk?.choices && [walk.step, walk.choices], () => [
      ...(walk?.choices ?? []).map((text, index) =>
        make("button", { onclick: () => lab.command("guess", `${index + 1}`) }, ...richTextNodes(text)),
      ),
      ...(walk?.choices ? [hintButton] : []),
    ]);
    if (isNewQuestion) root.classList.remove("hinting");
    hintButton.hidden = hiddenParts(panel.settings).includes("working");
    setAria(hintButton, "pressed", root.matches(".hinting"));
    if (isNewQuestion && (choicesHadFocus || stepperHadFocus)) {
      (choices.querySelector("button") ?? (choicesHadFocus ? find(root, "[name=forward]") : undefined))?.focus();
    }

    const isWorkingWithheld = Boolean(walk?.choices) && !root.matches(".hinting");
    find(root, ".withheld").hidden = !isWorkingWithheld;
    const blocks = (!isWorkingWithheld && walk?.working.blocks) || [];
    if (renderIfChanged(working, blocks, workingNodes) && root.dataset.tab === "working" && !lab.isDragging) {
      find(root, ".sections").scrollTop = 0;
    }
    // A sign is explained only under a working that uses it.
    const written = working.textContent;
    for (const reminder of reminders) reminder.hidden = !written.includes(reminder.dataset.sign ?? "");
    givens.hidden = !walk?.givens.length;
    renderIfChanged(find(givens, "div"), walk?.givens ?? [], paragraphs);
    dropStaleTerm();
  };
}
