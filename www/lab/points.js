// The editor's box of points, and the files that are dropped or picked.

import { aria, find, messageOf } from "./dom.js";

const MAX_FILE_BYTES = 5 << 20;

/**
 * @param {import("./lab.js").Lab} lab
 * @returns {import("./lab.js").View}
 */
export function pointsView(lab) {
  const sheet = find(lab.root, ".editor");
  const box = find(sheet, "textarea", HTMLTextAreaElement);
  const [problem, report, swap] = [".problem", ".report", "[name=swap]"].map((selector) => find(sheet, selector));
  const picker = find(lab.root, "[type=file]", HTMLInputElement);
  /** @type {Record<string, string | undefined>} For each shape, typed text that has made way for its real points. */
  const putAside = {};
  let [side, points, refused, hasUndone] = ["a", "", "", false];

  /** @param {string} told @param {string} [error] */
  const tell = (told, error = "") => {
    [report.textContent, problem.textContent] = [told, error];
    aria(box, "invalid", error !== "");
    if (told || error) (error ? problem : report).scrollIntoView({ block: "nearest" });
    if (error && lab.root.dataset.sheet !== "editor") lab.notify(error);
  };
  /** @param {Uint8Array} bytes @param {string} [fileName] */
  const use = (bytes, fileName) => {
    try {
      const told = lab.core.take_file(bytes);
      if (!fileName) box.value = points;
      lab.changed();
      tell(told);
      return true;
    } catch (error) {
      tell("", messageOf(fileName && error instanceof Error ? `In ${fileName}, ${error.message}` : error));
      return false;
    }
  };
  const useTyped = () => {
    refused = use(new TextEncoder().encode(box.value)) ? "" : box.value;
    lab.redraw();
    return refused === "";
  };
  /** @param {File | undefined} file */
  const useFile = async (file) => {
    const bytes = await file
      ?.slice(0, MAX_FILE_BYTES + 1)
      .arrayBuffer()
      .catch(() => new ArrayBuffer(0));
    if (bytes) use(new Uint8Array(bytes), file?.name);
  };
  const showPoints = () => {
    if (box.value !== points) putAside[side] = box.value;
    [box.value, hasUndone] = [points, false];
  };

  // Leaving the box means its text. If that is refused, the user stays to see why, but only once.
  const mayLeave = () => box.value === points || box.value === refused || !box.value.trim() || useTyped();
  lab.root.addEventListener("leave-sheet", (event) => mayLeave() || event.preventDefault());
  find(sheet, ".tabs").addEventListener("click", (event) => mayLeave() || event.stopPropagation(), { capture: true });

  box.oninput = () => lab.redraw();
  box.onkeydown = (event) => {
    const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
    const isUndo = key === "z" && !event.shiftKey;
    if (key === "enter") useTyped();
    if (key !== "z" && key !== "y") return;
    // The box's own history knows nothing of lists that the lab has put there, and would splice them into older text.
    const isOwn = box.value !== points || (hasUndone && !isUndo);
    hasUndone = isOwn;
    if (isOwn) return;
    event.preventDefault();
    lab.command(isUndo ? "undo" : "redo");
  };
  find(sheet, "[name=use]").onclick = useTyped;
  find(lab.root, "[name=keep-concave]").addEventListener("click", () => tell(""));
  swap.onclick = () => {
    if (box.value === points) [box.value, putAside[side]] = [putAside[side] ?? points, undefined];
    else showPoints();
    tell("");
    lab.redraw();
  };

  for (const button of lab.root.querySelectorAll("[name=browse]"))
    button.addEventListener("click", () => picker.click());
  picker.onchange = () => {
    find(lab.root, ".share", HTMLDialogElement).close();
    useFile(picker.files?.[0]);
    picker.value = "";
  };
  const opener = find(lab.root, ".bar [data-opens=editor]");
  lab.root.ondragover = (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  };
  lab.root.ondrop = (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    // Opening the editor may resize the picture, so the shape under the file is found first.
    if (event.target === lab.stage.canvas) lab.core.select_at(...lab.stage.locate(event));
    if (opener.offsetParent && lab.root.dataset.sheet !== "editor") opener.click();
    useFile(file);
  };

  return ({ world: { editor } }) => {
    if (!editor || lab.isDragging) return;
    const current = lab.core.points_text();
    if (editor.side !== side || current !== points) {
      showPoints();
      [side, points, box.value] = [editor.side, current, current];
      tell("");
    }
    swap.hidden = box.value === points && putAside[side] === undefined;
    swap.textContent = box.value === points ? "Bring back my text" : "Show the shape's points";
    find(sheet, ".too-large").hidden = !editor.is_too_large;
  };
}
