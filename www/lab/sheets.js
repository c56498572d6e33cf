// Decides which parts of the lab are visible. The author of a link can hide parts, and the reader can open one side
// sheet at a time: the editor, the options or the details.

import { find, setAria } from "./dom.js";

/**
 * The parts of the lab that a link hides. Hiding the caption hides the working too.
 * @param {Record<string, string>} settings
 */
export function hiddenParts(settings) {
  const parts = settings.hide.split(",");
  return parts.includes("caption") ? [...parts, "working"] : parts;
}

/**
 * Connects the buttons that open and close side sheets and dialogs, and returns the view that hides the parts and tools
 * that the scene does not use.
 * @param {import("./lab.js").Lab} lab
 * @returns {import("./lab.js").View}
 */
export function sheetsView(lab) {
  const { root } = lab;
  const openers = [...root.querySelectorAll("button")].filter((button) => button.dataset.opens);

  /**
   * Opens the named side sheet, or closes the open one if the name is empty. Opening the editor pauses the motion.
   * @param {string} sheet
   */
  const openSheet = (sheet) => {
    root.dataset.sheet = sheet;
    for (const opener of openers) setAria(opener, "expanded", opener.dataset.opens === sheet);
    lab.core.command("editing", sheet === "editor" ? "1" : "0");
    sheet === "editor" ? lab.command("play", "0") : lab.redraw();
  };
  for (const opener of openers) {
    opener.onclick = () => {
      if (!root.dispatchEvent(new Event("leave-sheet", { cancelable: true }))) return;
      openSheet(opener.matches("[aria-expanded=true]") ? "" : (opener.dataset.opens ?? ""));
      // The focus moves into the sheet, which comes much later in the tab order than its button.
      root
        .querySelector(`.${root.dataset.sheet || "none"}.form`)
        ?.querySelector("button")
        ?.focus({ preventScroll: true });
    };
  }
  /**
   * Closes the open side sheet, unless a `leave-sheet` listener objects, and returns the focus to the sheet's button.
   */
  const closeSheet = () => {
    if (!root.dispatchEvent(new Event("leave-sheet", { cancelable: true }))) return;
    const expandedOpeners = openers.filter((opener) => opener.matches("[aria-expanded=true]"));
    openSheet("");
    (expandedOpeners.find((opener) => opener.offsetParent) ?? find(root, "canvas")).focus();
  };
  for (const button of root.querySelectorAll(".side .close")) button.addEventListener("click", closeSheet);
  for (const dialog of root.querySelectorAll("dialog")) {
    dialog.onclose = () => lab.redraw();
    find(dialog, ".close").onclick = () => dialog.close();
  }
  root.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !root.dataset.sheet || root.querySelector("dialog[open]")) return;
    event.preventDefault();
    closeSheet();
  });

  return ({ settings, is_reframed, world }) => {
    root.classList.toggle("in-space", world.is_in_space);
    root.parentElement?.classList.toggle("bare", world.tools.includes("bare"));
    root.classList.toggle("reframed", is_reframed);
    if (!world.tools.includes("editor") && root.dataset.sheet === "editor") openSheet("");
    const hidden = hiddenParts(settings);
    root.classList.toggle("terse", hidden.includes("working"));
    root.classList.toggle("silent", hidden.includes("caption"));
    // Nothing is shown or hidden during a drag, because a new button could move the picture under the finger.
    for (const element of lab.isDragging ? [] : root.querySelectorAll("[data-part], [data-tool]")) {
      const { part, tool } = /** @type {HTMLElement} */ (element).dataset;
      // An element that belongs to several parts is hidden only when all of them are.
      const isHidden = part?.split(" ").every((each) => hidden.includes(each));
      element.classList.toggle("omitted", Boolean(isHidden || (tool && !world.tools.includes(tool))));
    }
    root.parentElement?.setAttribute("data-theme", settings.theme);
  };
}
