// The editor's text box of points, and the reading of files that the user drops or picks.

import { find, setAria } from "./dom.js";
import { messageOf } from "./errors.js";

const MAX_FILE_BYTES = 5 << 20;

/**
 * Lets the user set a shape by typing, dropping or picking its points, and returns the view that lists the selected
 * shape's points in the text box.
 * @param {import("./lab.js").Lab} lab
 * @returns {import("./lab.js").View}
 */
export function pointsView(lab) {
  const sheet = find(lab.root, ".editor");
  const textBox = find(sheet, "textarea", HTMLTextAreaElement);
  const [problem, report, swapButton] = [".problem", ".report", "[name=swap]"].map((selector) => find(sheet, selector));
  const picker = find(lab.root, "[type=file]", HTMLInputElement);
  /** @type {Record<string, string | undefined>} For each shape, the typed text that its real points replaced. */
  const savedText = {};
  let side = "a";
  /** The selected shape's real points, as text. */
  let shapeText = "";
  /** The typed text that was last refused. */
  let refusedText = "";
  /** Whether the last undo or redo went to the text box's own history, and not to the scene's. */
  let hasUndoneTyping = false;

  /**
   * Shows a report of what was read, or an error, under the text box, and empty text clears both. While the editor is
   * closed, an error is also shown as a notice over the picture.
   * @param {string} summary
   * @param {string} [error]
   */
  const showOutcome = (summary, error = "") => {
    [report.textContent, problem.textContent] = [summary, error];
    setAria(textBox, "invalid", error !== "");
    if (summary || error) (error ? problem : report).scrollIntoView({ block: "nearest" });
    if (error && lab.root.dataset.sheet !== "editor") lab.notify(error);
  };
  /**
   * Reads shapes or a saved setup into the scene and reports the outcome. Returns whether the bytes were accepted.
   * @param {Uint8Array} bytes
   * @param {string} [fileName]
   */
  const loadBytes = (bytes, fileName) => {
    try {
      const summary = lab.core.take_file(bytes);
      if (!fileName) textBox.value = shapeText;
      lab.showUserChange();
      showOutcome(summary);
      return true;
    } catch (error) {
      showOutcome("", messageOf(fileName && error instanceof Error ? `In ${fileName}, ${error.message}` : error));
      // The picture marks the crossing for which an outline was refused.
      lab.redraw();
      return false;
    }
  };
  /** Reads the text box into the scene, and returns whether its text was accepted. */
  const loadTypedText = () => {
    refusedText = loadBytes(new TextEncoder().encode(textBox.value)) ? "" : textBox.value;
    lab.redraw();
    return refusedText === "";
  };
  /**
   * Reads a file into the scene. One byte over the limit is enough for the scene to refuse a file that is too large.
   * @param {File | undefined} file
   */
  const loadFile = async (file) => {
    const bytes = await file
      ?.slice(0, MAX_FILE_BYTES + 1)
      .arrayBuffer()
      .catch(() => showOutcome("", `${file.name} could not be read. If it is a folder, choose a file inside it.`));
    if (bytes) loadBytes(new Uint8Array(bytes), file?.name);
  };
  /** Puts the shape's real points in the text box, and saves any typed text so that the user can bring it back. */
  const showPoints = () => {
    if (textBox.value !== shapeText) savedText[side] = textBox.value;
    [textBox.value, hasUndoneTyping] = [shapeText, false];
  };

  // Leaving the editor or switching shapes applies the typed text. If the text is refused, the user is kept here to see
  // why, but only on the first attempt.
  const applyBeforeLeaving = () =>
    textBox.value === shapeText || textBox.value === refusedText || !textBox.value.trim() || loadTypedText();
  lab.root.addEventListener("leave-sheet", (event) => applyBeforeLeaving() || event.preventDefault());
  find(sheet, ".tabs").addEventListener("click", (event) => applyBeforeLeaving() || event.stopPropagation(), {
    capture: true,
  });

  textBox.oninput = () => lab.redraw();
  textBox.onkeydown = (event) => {
    const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
    const isUndo = key === "z" && !event.shiftKey;
    if (key === "enter") loadTypedText();
    if (key !== "z" && key !== "y") return;
    // The text box's own history knows nothing of the lists that the lab has put there, and would splice them into
    // older text. So the box undoes only the user's typing, and any other undo goes to the scene.
    const isForTextBox = textBox.value !== shapeText || (hasUndoneTyping && !isUndo);
    hasUndoneTyping = isForTextBox;
    if (isForTextBox) return;
    event.preventDefault();
    lab.command(isUndo ? "undo" : "redo");
  };
  find(sheet, "[name=use]").onclick = loadTypedText;
  find(lab.root, "[name=keep-concave]").addEventListener("click", () => showOutcome(""));
  // Any press closes the picture of a refused outline, even one that drags nothing.
  lab.stage.canvas.addEventListener("pointerdown", () => lab.redraw());
  swapButton.onclick = () => {
    if (textBox.value === shapeText) [textBox.value, savedText[side]] = [savedText[side] ?? shapeText, undefined];
    else showPoints();
    showOutcome("");
    lab.redraw();
  };

  for (const button of lab.root.querySelectorAll("[name=browse]"))
    button.addEventListener("click", () => picker.click());
  picker.onchange = () => {
    find(lab.root, ".share", HTMLDialogElement).close();
    loadFile(picker.files?.[0]);
    picker.value = "";
  };
  const editButton = find(lab.root, ".bar [data-opens=editor]");
  lab.root.ondragover = (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  };
  lab.root.ondrop = (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    // Opening the editor may resize the picture, so the shape under the file is found first.
    if (event.target === lab.stage.canvas) lab.core.select_at(...lab.stage.locate(event));
    if (editButton.offsetParent && lab.root.dataset.sheet !== "editor") editButton.click();
    loadFile(file);
  };

  return ({ world: { editor } }) => {
    if (!editor || lab.isDragging) return;
    const current = lab.core.points_text();
    if (editor.side !== side || current !== shapeText) {
      showPoints();
      [side, shapeText, textBox.value] = [editor.side, current, current];
      showOutcome("");
    }
    swapButton.hidden = textBox.value === shapeText && savedText[side] === undefined;
    swapButton.textContent = textBox.value === shapeText ? "Bring back my text" : "Show the shape's points";
    find(sheet, ".too-large").hidden = !editor.is_too_large;
  };
}
