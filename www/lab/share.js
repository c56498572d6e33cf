// The Share dialog.

import { copyText } from "./clipboard.js";
import { find, make } from "./dom.js";
import { download } from "./download.js";
import { messageOf } from "./errors.js";
import { linkText } from "./fields.js";
import { latexTable, latexWorking } from "./latex.js";
import { savePicture } from "./pictures.js";
import { printAllSteps } from "./print.js";
import { home, hostedAt, isLocal, makeSnippets } from "./snippets.js";
import { markdown, rowsOf } from "./table.js";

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
 * Connects the Share dialog's links, embed code and exports, and returns the view that copies the scene's settings into
 * its controls.
 * @param {import("./lab.js").Lab} lab
 * @returns {import("./lab.js").View}
 */
export function shareView(lab) {
  const dialog = find(lab.root, ".share", HTMLDialogElement);
  const address = find(dialog, "[type=url]", HTMLInputElement);
  const status = find(dialog, "[role=status]");
  const partCheckboxes = Object.keys(PARTS).map((value) => make("input", { type: "checkbox", value }));
  const titles = Object.values(PARTS);
  for (const [index, checkbox] of partCheckboxes.entries())
    find(dialog, ".parts").append(make("label", {}, checkbox, titles[index]));
  const lockMenu = find(dialog, "[name=lock]", HTMLSelectElement);
  const presentCheckbox = find(dialog, "[name=presents]", HTMLInputElement);
  const playCheckbox = find(dialog, "[name=plays]", HTMLInputElement);
  let [title, sceneTitle] = ["", ""];

  /** Rewrites the link and the two embed snippets from the scene and the dialog's choices. */
  const updateSnippets = () => {
    const hidden = partCheckboxes.filter((checkbox) => !checkbox.checked).map((checkbox) => checkbox.value);
    /** @type {Record<string, string>} */
    let texts = {};
    try {
      const typed = address.value.trim();
      const choices = linkText({
        hide: hidden,
        lock: lockMenu.value,
        present: presentCheckbox.checked,
        play: playCheckbox.checked,
      });
      texts = makeSnippets(typed ? hostedAt(typed) : home, lab.core.link_with(choices), title);
      status.textContent =
        texts.link.length > 2000 ? "This link is over 2,000 characters, more than some chats allow." : "";
    } catch (error) {
      status.textContent = messageOf(error);
    }
    for (const name of ["link", "iframe", "script"]) {
      find(dialog, `[name=${name}]`, HTMLTextAreaElement).value = texts[name] ?? "";
    }
  };
  dialog.oninput = updateSnippets;
  find(lab.root, "[name=share]").onclick = () => {
    find(dialog, ".hosting").hidden = !isLocal(home.lab);
    find(dialog, ".rescue").replaceChildren();
    // Step mode already holds the frame still, so it needs no choice, and its link keeps the scene's own `play`.
    const { walk, settings } = lab.core.panel();
    find(dialog, ".plays").hidden = Boolean(walk);
    find(dialog, "[name=latex-working]").hidden = !walk;
    playCheckbox.checked = Boolean(walk) && settings.play === "1";
    updateSnippets();
    dialog.showModal();
  };
  for (const row of dialog.querySelectorAll(".snippet")) {
    const field = find(row, "textarea", HTMLTextAreaElement);
    find(row, "button").onclick = async () => {
      if (field.value) status.textContent = await copyText(field.value, field);
    };
  }
  const themedCheckbox = find(dialog, "[name=themed]", HTMLInputElement);
  for (const format of ["svg", "png"]) {
    find(dialog, `[value=${format}]`).onclick = () => savePicture(lab, format, themedCheckbox.checked);
  }
  find(dialog, "[name=print]").onclick = () => {
    try {
      printAllSteps(lab, title + sceneTitle);
    } catch (error) {
      status.textContent = messageOf(error);
    }
  };
  const textExports = {
    markdown: () => markdown(lab.core.table_text()),
    latex: () => latexTable(rowsOf(lab.core.table_markup())),
    "latex-working": () => {
      const { caption, walk } = lab.core.panel();
      return latexWorking(caption, walk?.working.blocks ?? []);
    },
  };
  for (const [name, write] of Object.entries(textExports)) {
    find(dialog, `[name=${name}]`).onclick = async () => {
      const field = make("textarea", { value: write(), readOnly: true, title: "The copied text" });
      find(dialog, ".rescue").replaceChildren(field);
      status.textContent = await copyText(field.value, field);
    };
  }

  find(dialog, "[name=save-setup]").onclick = () => {
    const setup = lab.core.setup_with(linkText({ play: playCheckbox.checked }));
    download("convex-lab-setup.txt", setup, find(dialog, ".rescue"));
  };

  let shownChoices = "";
  return ({ settings, world, heading, preset, presets }) => {
    sceneTitle = preset && `, “${presets.find(([id]) => id === preset)?.[1]}”`;
    title = `Convex Lab: ${world.algorithms.find(([id]) => id === settings.alg)?.[1] ?? heading}`;
    const choices = [settings.hide, settings.lock, settings.present].join(" ");
    if (choices === shownChoices) return;
    shownChoices = choices;
    for (const checkbox of partCheckboxes) checkbox.checked = !settings.hide.split(",").includes(checkbox.value);
    [lockMenu.value, presentCheckbox.checked] = [settings.lock, settings.present === "1"];
  };
}
