// The entries under Options that each kind of scene asks for.

import { find, make, renderIfChanged, setValueUnlessFocused } from "./dom.js";

/**
 * Returns the view that creates the scene's own controls under Options, and keeps their values up to date.
 * @param {import("./lab.js").Lab} lab
 * @returns {import("./lab.js").View}
 */
export function optionsView(lab) {
  const container = find(lab.root, ".own-options");

  /**
   * Creates a button, checkbox or number field that sends its command to the scene.
   * @param {import("../../build/core.js").Control} control
   */
  const makeControl = (control) => {
    const { name, label, type } = control;
    if (type === "button") return make("button", { name, onclick: () => lab.command(name) }, label);
    const input = make("input", { name, type });
    input.onchange = () =>
      lab.command(name, type === "number" ? input.value : input.checked ? control.on : control.off);
    return make("label", {}, `${label} `, input);
  };

  return ({ world: { options } }) => {
    renderIfChanged(
      container,
      options.map(({ name }) => name),
      () => options.map(makeControl),
    );
    for (const control of options) {
      const input = find(container, `[name=${control.name}]`, HTMLInputElement);
      if (control.type === "checkbox") input.checked = control.is_on;
      if (control.type !== "number") continue;
      Object.assign(input, { min: control.min ?? "", max: control.max ?? "", step: control.is_whole ? 1 : "any" });
      setValueUnlessFocused(input, control.value);
    }
  };
}
