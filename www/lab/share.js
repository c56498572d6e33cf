// The Share dialog.

import { copy } from "./clipboard.js";
import { find, make, messageOf } from "./dom.js";
import { download } from "./download.js";
import { linkText } from "./fields.js";
import { savePicture } from "./pictures.js";
import { printAllSteps } from "./print.js";
import { home, hostedAt, isLocal, snippets } from "./snippets.js";
import { latex, markdown } from "./table.js";

/** The parts that a link's `hide` field can name. */
const PARTS = {
  menus: "Menus",
  edit: "Edit button",
  share: "Share button",
  options: "Options",
  caption: "Caption",
  controls: "Play and step",
  readouts: "Measurements",
  chart: "Chart",
  code: "Pseudocode",
  table: "Table of steps",
  working: "Working",
};

/**
 * @param {import("./lab.js").Lab} lab
 * @returns {import("./lab.js").View}
 */
export function shareView(lab) {
  const dialog = find(lab.root, ".share", HTMLDialogElement);
  const address = find(dialog, "[type=url]", HTMLInputElement);
  const status = find(dialog, "[role=status]");
  const boxes = Object.keys(PARTS).map((value) => make("input", { type: "checkbox", value }));
  const titles = Object.values(PARTS);
  for (const [index, box] of boxes.entries()) find(dialog, ".parts").append(make("label", {}, box, titles[index]));
  const lock = find(dialog, "[name=lock]", HTMLSelectElement);
  const presents = find(dialog, "[name=presents]", HTMLInputElement);
  let [title, sceneTitle] = ["", ""];

  const update = () => {
    const hidden = boxes.filter((box) => !box.checked).map((box) => box.value);
    /** @type {Record<string, string>} */
    let texts = {};
    try {
      const typed = address.value.trim();
      const choices = linkText({ hide: hidden, lock: lock.value, present: presents.checked });
      texts = snippets(typed ? hostedAt(typed) : home, lab.core.link_with(choices), title);
      status.textContent =
        texts.link.length > 2000 ? "This link is over 2,000 characters, more than some chats allow." : "";
    } catch (error) {
      status.textContent = messageOf(error);
    }
    for (const name of ["link", "iframe", "script"]) {
      find(dialog, `[name=${name}]`, HTMLTextAreaElement).value = texts[name] ?? "";
    }
  };
  dialog.oninput = update;
  find(lab.root, "[name=share]").onclick = () => {
    find(dialog, ".hosting").hidden = !isLocal(home.lab);
    find(dialog, ".rescue").replaceChildren();
    update();
    dialog.showModal();
  };
  for (const row of dialog.querySelectorAll(".snippet")) {
    const field = find(row, "textarea", HTMLTextAreaElement);
    find(row, "button").onclick = async () => {
      if (field.value) status.textContent = await copy(field.value, field);
    };
  }
  for (const format of ["svg", "png"]) find(dialog, `[value=${format}]`).onclick = () => savePicture(lab, format);
  find(dialog, "[name=print]").onclick = () => {
    try {
      printAllSteps(lab, title + sceneTitle);
    } catch (error) {
      status.textContent = messageOf(error);
    }
  };
  for (const [name, format] of Object.entries({ markdown, latex })) {
    find(dialog, `[name=${name}]`).onclick = async () => {
      const field = make("textarea", { value: format(lab.core.table_text()), readOnly: true, title: "The table" });
      find(dialog, ".rescue").replaceChildren(field);
      status.textContent = await copy(field.value, field);
    };
  }

  find(dialog, "[name=save-setup]").onclick = () =>
    download("convex-lab-setup.txt", lab.core.to_setup(), find(dialog, ".rescue"));

  let shownChoices = "";
  return ({ settings, world, heading, preset, presets }) => {
    sceneTitle = preset && `, “${presets.find(([id]) => id === preset)?.[1]}”`;
    title = `Convex Lab: ${world.algorithms.find(([id]) => id === settings.alg)?.[1] ?? heading}`;
    const choices = [settings.hide, settings.lock, settings.present].join(" ");
    if (choices === shownChoices) return;
    shownChoices = choices;
    for (const box of boxes) box.checked = !settings.hide.split(",").includes(box.value);
    [lock.value, presents.checked] = [settings.lock, settings.present === "1"];
  };
}
