// What is said of the current step: its line, its sentence, its working, and any question.

import { aria, fill, find, make, rich, write } from "./dom.js";

/** @param {string[]} lines */
const paragraphs = (lines) => lines.map((line) => make("p", {}, ...rich(line)));

/**
 * Pointing at a term, or tapping it, lights it in the picture.
 * @param {import("./lab.js").Lab} lab
 */
function lightTerms(lab) {
  /** @type {HTMLElement | null} */
  let lit = null;
  /** @param {EventTarget | null} target */
  const light = (target) => {
    const term = target instanceof Element ? target.closest("b") : null;
    if (term === lit || !lab.scene) return;
    lit?.classList.remove("lit");
    lit = term;
    lit?.classList.add("lit");
    lab.core.command("highlight", term?.dataset.term ?? lab.highlighted);
    lab.redraw();
  };
  lab.root.addEventListener("pointerover", ({ target }) => light(target));
  // A finger leaves as soon as it lifts, and its term should stay lit.
  lab.root.addEventListener("pointerleave", ({ pointerType }) => pointerType === "mouse" && light(null));
  return () => lit?.isConnected === false && light(null);
}

/**
 * @param {import("./lab.js").Lab} lab
 * @returns {import("./lab.js").View}
 */
export function tellingView(lab) {
  const { root } = lab;
  const [telling, caption, choices, working, givens] = [".telling", ".caption", ".choices", ".working", ".givens"].map(
    (selector) => find(root, selector),
  );
  const dropStaleTerm = lightTerms(lab);
  const hint = make("button", { className: "reveal" }, "Hint");
  hint.onclick = () => {
    aria(hint, "pressed", !hint.matches("[aria-pressed=true]"));
    lab.redraw();
  };

  return (panel) => {
    const { walk } = panel;
    // Announcing every frame of a motion or a drag would drown out all else.
    aria(caption, "live", lab.isMoving || lab.isDragging ? "off" : "polite");
    if (write(caption, panel.caption)) telling.scrollTop = 0;
    telling.tabIndex = walk ? 0 : -1;
    write(find(root, ".remark p"), panel.notice ?? "");
    // A second pane has its title at the top.
    find(root, ".remark").dataset.at = !panel.notice ? "" : panel.world.tools.includes("second-pane") ? "foot" : "top";
    write(find(root, ".hint"), panel.hint ?? "");
    write(find(root, ".score"), walk?.score ?? "");
    write(find(root, ".lit-line"), walk?.line === undefined ? "" : `${walk.line + 1}. ${panel.code[walk.line]}`);

    const [hadFocus, wasStepped] = [choices, find(root, ".stepper")].map((part) => part.matches(":focus-within"));
    const isNewQuestion = fill(choices, walk?.choices && [walk.step, walk.choices], () => [
      ...(walk?.choices ?? []).map((text, index) =>
        make("button", { onclick: () => lab.command("guess", `${index + 1}`) }, ...rich(text)),
      ),
      ...(walk?.choices ? [hint] : []),
    ]);
    if (isNewQuestion) aria(hint, "pressed", "false");
    if (isNewQuestion && (hadFocus || wasStepped)) {
      (choices.querySelector("button") ?? (hadFocus ? find(root, "[name=forward]") : undefined))?.focus();
    }

    const isWithheld = walk?.choices && !hint.matches("[aria-pressed=true]");
    fill(working, (isWithheld ? walk.givens : walk?.working) ?? [], paragraphs);
    givens.hidden = !walk?.givens.length;
    fill(find(givens, "div"), walk?.givens ?? [], paragraphs);
    dropStaleTerm();
  };
}
