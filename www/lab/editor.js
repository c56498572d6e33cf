// The shape editor, apart from its text box of points, which is in points.js.

import { find, setAria, setChoices, setValueUnlessFocused } from "./dom.js";

const SNAP_SIZES = ["0", "0.1", "0.25", "0.5", "1"];

/**
 * Connects the editor's fields and buttons to the scene, and returns the view that shows the selected shape in them.
 * @param {import("./lab.js").Lab} lab
 * @returns {import("./lab.js").View}
 */
export function editorView(lab) {
  const sheet = find(lab.root, ".editor");
  const [targetMenu, snapMenu] = ["vertex", "snap"].map((name) => find(sheet, `[name=${name}]`, HTMLSelectElement));
  const [poseFields, velocityFields, startFields, radiusFields] = [".pose", ".velocity", ".start", ".sizes"].map(
    (row) => [...find(sheet, row).querySelectorAll("input")],
  );
  let side = "a";

  const isInSpace = () => lab.root.matches(".in-space");
  const visiblePoseFields = () => poseFields.filter((field) => isInSpace() || !field.closest(".spatial"));
  for (const field of poseFields)
    field.onchange = () =>
      lab.command(
        "pose",
        visiblePoseFields()
          .map((each) => each.value)
          .join(),
      );
  for (const field of velocityFields)
    field.onchange = () => lab.command(`v${side}`, velocityFields.map((each) => each.value).join());
  const rayRows = ["origin", "direction"].map((name) => ({
    name,
    fields: [...find(sheet, `[data-field=${name}]`).querySelectorAll("input")],
  }));
  for (const { name, fields } of rayRows)
    for (const field of fields) field.onchange = () => lab.command(name, fields.map((each) => each.value).join());
  const visibleRadiusFields = () => radiusFields.filter((field) => !field.parentElement?.hidden);
  for (const field of radiusFields)
    field.onchange = () =>
      lab.command(
        "radii",
        visibleRadiusFields()
          .map((each) => each.value)
          .join(),
      );
  find(sheet, ".start button").onclick = () =>
    lab.command("from", startFields.map((each) => each.value.toLowerCase()).join());
  for (const button of find(sheet, ".pad").querySelectorAll("button")) {
    const [right, up] = button.value.split(",").map(Number);
    const movesCamera = () => targetMenu.value === "view" && (right || up);
    /** Moves the camera in the direction of the button: it orbits in 3D and pans in 2D. */
    const moveCamera = () =>
      isInSpace()
        ? lab.command("orbit", `${-15 * right},${-15 * up}`)
        : lab.command("pan", `${40 * right},${-40 * up}`);
    button.onclick = () => (movesCamera() ? moveCamera() : lab.command("nudge", button.value));
  }

  let shownStart = "";
  return ({ world: { editor }, settings, can_undo, can_redo }) => {
    if (!editor) return;
    side = editor.side;
    const isRay = editor.kind === "ray";
    find(sheet, "[name=to-grid]").hidden = settings.snap === "0";
    for (const tab of find(sheet, ".tabs").querySelectorAll("button")) setAria(tab, "pressed", tab.value === side);
    for (const [index, field] of visiblePoseFields().entries()) setValueUnlessFocused(field, editor.pose[index]);
    find(sheet, "[name=kind]", HTMLSelectElement).value = editor.kind;
    // Safari shows hidden options anyway, so they are disabled too.
    for (const name of ["hidden", "disabled"]) find(sheet, ".solids").toggleAttribute(name, !editor.takes_solids);
    find(sheet, ".sizes").hidden = editor.radii.length === 0;
    find(sheet, ".vertices").hidden = editor.points.length === 0;
    for (const [index, field] of radiusFields.entries()) {
      field.parentElement?.toggleAttribute("hidden", index >= editor.radii.length);
      setValueUnlessFocused(field, editor.radii[index] ?? "");
    }
    for (const [index, field] of velocityFields.entries())
      setValueUnlessFocused(field, settings[`v${side}`]?.split(",")[index] ?? "");
    sheet.classList.toggle("editing-ray", isRay);
    for (const { name, fields } of rayRows)
      for (const [index, field] of fields.entries())
        setValueUnlessFocused(field, settings[name]?.split(",")[index] ?? "");
    if (settings.from && settings.from !== shownStart) {
      shownStart = settings.from;
      for (const [index, field] of startFields.entries())
        field.value = shownStart.replace("cold", "v0,v0").split(",")[index];
    }

    const vertexChoices = editor.points.map((point, index) => [String(index), `Vertex at ${point}`]);
    const nonVertexTarget = targetMenu.value === "view" ? "view" : "shape";
    setChoices(
      targetMenu,
      [["shape", isRay ? "The ray" : `Shape ${side.toUpperCase()}`], ["view", "The picture"], ...vertexChoices],
      String(editor.vertex ?? nonVertexTarget),
    );
    const snapChoices = [...new Set([...SNAP_SIZES, settings.snap])].map((size) => [size, size === "0" ? "Off" : size]);
    setChoices(snapMenu, snapChoices, settings.snap);
    setAria(find(sheet, "[name=undo]"), "disabled", !can_undo);
    setAria(find(sheet, "[name=redo]"), "disabled", !can_redo);
    setAria(find(sheet, "[name=delete-vertex]"), "disabled", editor.vertex === undefined);
  };
}
