// The menus, the options, and the buttons that run the scene.

import { find, setAria, setChoices, setRichText, setValueUnlessFocused } from "./dom.js";

const SPEEDS = ["0.25", "0.5", "1", "2", "4", "16"];

/**
 * Connects the menus and the playback buttons to the scene, and returns the view that keeps them up to date.
 * @param {import("./lab.js").Lab} lab
 * @returns {import("./lab.js").View}
 */
export function controlsView(lab) {
  const { root } = lab;
  /** @param {string} name */
  const findSelect = (name) => find(root, `select[name=${name}]`, HTMLSelectElement);
  /** @param {string} name */
  const findInput = (name) => find(root, `input[name=${name}]`, HTMLInputElement);
  /** @param {string} name */
  const findButton = (name) => find(root, `button[name=${name}]`);

  // A control with `data-command` sends its name and value to the scene.
  for (const control of root.querySelectorAll("[data-command]")) {
    const field = /** @type {HTMLInputElement} */ (control);
    const type = field.type === "range" ? "input" : field.matches("button") ? "click" : "change";
    field.addEventListener(type, () => {
      lab.command(field.name, field.type === "checkbox" && !field.checked ? field.dataset.off : field.value);
    });
  }

  /** @param {boolean} isPlaying */
  const setPlaying = (isPlaying) => {
    lab.isPausedForReducedMotion = false;
    lab.command("play", isPlaying ? "1" : "0");
  };
  findButton("play").onclick = () => setPlaying(!lab.isMoving);
  findButton("back").onclick = () => lab.act((core) => core.step_back());
  findButton("forward").onclick = () => lab.act((core) => core.step());
  const resetButtons = [...root.querySelectorAll("button")].filter(({ name }) => name === "reset");
  for (const button of resetButtons) button.onclick = () => lab.act((core) => core.reset_cold());
  findButton("leave").onclick = () => {
    lab.core.set_step_mode(false);
    setPlaying(false);
    findButton("mode").focus();
  };
  findButton("mode").onclick = () => {
    lab.act((core) => core.set_step_mode(true));
    findButton("forward").focus();
  };

  return ({ settings, walk, world, ...panel }) => {
    setChoices(findSelect("alg"), world.algorithms, settings.alg);
    setChoices(findSelect("preset"), panel.preset ? panel.presets : [["", "Custom"], ...panel.presets], panel.preset);
    const speeds = [...new Set([...SPEEDS, settings.speed])].map((speed) => [speed, `${speed}×`]);
    setChoices(findSelect("speed"), speeds, settings.speed);
    findSelect("theme").value = settings.theme;
    root.classList.toggle("predicting", settings.predict === "1" && world.tools.includes("predict"));
    find(root, ".direction").hidden = !world.direction;
    setValueUnlessFocused(findInput("dir"), world.direction?.[0] ?? "");
    findInput("dir").placeholder = world.direction?.[1] ?? "";
    root.classList.toggle("second-reframed", settings.view2 !== "fit");
    findInput("axes").checked = settings.axes === "1";

    root.classList.toggle("stepping", Boolean(walk));
    findButton("return").hidden = !panel.way_back;
    setRichText(findButton("return"), panel.way_back ?? "");
    for (const button of resetButtons) setRichText(button, world.reset_label);
    setRichText(findButton("play"), lab.isMoving ? "Pause" : "Play");
    if (!walk) return;
    // A button that reaches the last step keeps the focus with `aria-disabled`, but would lose it with `disabled`.
    setAria(findButton("back"), "disabled", walk.step === 1);
    for (const name of ["forward", "converge"]) setAria(findButton(name), "disabled", walk.step === walk.steps);
    Object.assign(findInput("step"), { max: walk.steps, value: walk.step });
    setRichText(find(root, ".position"), `${walk.step} / ${walk.steps}`);
  };
}
