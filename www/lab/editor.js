// The shape editor's sheet.

import { aria, find, offer, suggest } from "./dom.js";

const SNAPS = ["0", "0.1", "0.25", "0.5", "1"];

/**
 * @param {import("./lab.js").Lab} lab
 * @returns {import("./lab.js").View}
 */
export function editorView(lab) {
  const sheet = find(lab.root, ".editor");
  const [target, snap] = ["vertex", "snap"].map((name) => find(sheet, `[name=${name}]`, HTMLSelectElement));
  const [pose, velocity, start, radii] = [".pose", ".velocity", ".start", ".sizes"].map((row) => [
    ...find(sheet, row).querySelectorAll("input"),
  ]);
  let side = "a";

  const isInSpace = () => lab.root.matches(".in-space");
  const shownPose = () => pose.filter((field) => isInSpace() || !field.closest(".spatial"));
  for (const field of pose)
    field.onchange = () =>
      lab.command(
        "pose",
        shownPose()
          .map((each) => each.value)
          .join(),
      );
  for (const field of velocity)
    field.onchange = () => lab.command(`v${side}`, velocity.map((each) => each.value).join());
  const shownRadii = () => radii.filter((field) => !field.parentElement?.hidden);
  for (const field of radii)
    field.onchange = () =>
      lab.command(
        "radii",
        shownRadii()
          .map((each) => each.value)
          .join(),
      );
  find(sheet, ".start button").onclick = () =>
    lab.command("from", start.map((each) => each.value.toLowerCase()).join());
  for (const button of find(sheet, ".pad").querySelectorAll("button")) {
    const [right, up] = button.value.split(",").map(Number);
    const isPan = () => target.value === "view" && (right || up);
    const pan = () =>
      isInSpace()
        ? lab.command("orbit", `${-15 * right},${-15 * up}`)
        : lab.command("pan", `${40 * right},${-40 * up}`);
    button.onclick = () => (isPan() ? pan() : lab.command("nudge", button.value));
  }

  let shownStart = "";
  return ({ world: { editor }, settings, can_undo, can_redo }) => {
    if (!editor) return;
    side = editor.side;
    find(sheet, "[name=to-grid]").hidden = settings.snap === "0";
    for (const tab of find(sheet, ".tabs").querySelectorAll("button")) aria(tab, "pressed", tab.value === side);
    for (const [index, field] of shownPose().entries()) suggest(field, editor.pose[index]);
    find(sheet, "[name=kind]", HTMLSelectElement).value = editor.kind;
    find(sheet, ".sizes").hidden = editor.radii.length === 0;
    find(sheet, ".vertices").hidden = editor.points.length === 0;
    for (const [index, field] of radii.entries()) {
      field.parentElement?.toggleAttribute("hidden", index >= editor.radii.length);
      suggest(field, editor.radii[index] ?? "");
    }
    for (const [index, field] of velocity.entries()) suggest(field, settings[`v${side}`]?.split(",")[index] ?? "");
    if (settings.from && settings.from !== shownStart) {
      shownStart = settings.from;
      for (const [index, field] of start.entries()) field.value = shownStart.replace("cold", "v0,v0").split(",")[index];
    }

    const points = editor.points.map((point, index) => [String(index), `Vertex at ${point}`]);
    const whole = target.value === "view" ? "view" : "shape";
    offer(
      target,
      [["shape", `Shape ${side.toUpperCase()}`], ["view", "The picture"], ...points],
      String(editor.vertex ?? whole),
    );
    const snaps = [...new Set([...SNAPS, settings.snap])].map((size) => [size, size === "0" ? "Off" : size]);
    offer(snap, snaps, settings.snap);
    aria(find(sheet, "[name=undo]"), "disabled", !can_undo);
    aria(find(sheet, "[name=redo]"), "disabled", !can_redo);
    aria(find(sheet, "[name=delete-vertex]"), "disabled", editor.vertex === undefined);
  };
}
