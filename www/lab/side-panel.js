// The side panel, which in step mode shows one thing at a time: the algorithm, the working or the steps. A narrow lab
// folds it away until the reader asks for it.

import { find, setAria, setRichText } from "./dom.js";
import { hiddenParts } from "./sheets.js";

/** @type {Record<string, string[]>} The parts that each tab holds. A tab is left out when all of them are hidden. */
const PARTS_OF_TAB = { algorithm: ["readouts", "code"], working: ["working"], steps: ["table"] };
/** The parts that the panel holds outside step mode, where it has no tabs. */
const PARTS_IN_MOTION = ["readouts", "chart", "code"];

/**
 * Connects the tabs and the button that folds the panel to the link's `panel` field, and returns the view that shows
 * the chosen tab.
 * @param {import("./lab.js").Lab} lab
 * @returns {import("./lab.js").View}
 */
export function sidePanelView(lab) {
  const { root } = lab;
  const [tabList, sections, foldButton] = [".panel-tabs", ".sections", ".fold"].map((selector) => find(root, selector));
  const tabs = [...tabList.querySelectorAll("button")];
  const offeredTabs = () => tabs.filter((tab) => !tab.hidden);

  /**
   * Switches the panel to a tab and scrolls to its top. Any choice but the working closes an open hint.
   * @param {string} choice A value of the link's `panel` field.
   */
  const choose = (choice) => {
    if (choice !== "working") root.classList.remove("hinting");
    sections.scrollTop = 0;
    lab.command("panel", choice);
  };
  for (const tab of tabs) {
    // Where the panel never folds, the first tab is the default. Naming it would unfold a shared link on a phone.
    tab.onclick = () => choose(tab.value === "algorithm" && !foldButton.offsetParent ? "auto" : tab.value);
  }
  tabList.onkeydown = (event) => {
    const offered = offeredTabs();
    const current = offered.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    const next = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: -1 }[event.key];
    if (next === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    offered.at(next % offered.length)?.focus();
    offered.at(next % offered.length)?.click();
  };
  foldButton.onclick = () => {
    const offered = offeredTabs().map((tab) => tab.value);
    choose(root.matches(".unfolded") ? "auto" : offered.includes("working") ? "working" : offered[0]);
  };

  return ({ settings, walk }) => {
    const hidden = hiddenParts(settings);
    /** @param {string[]} parts */
    const areHidden = (parts) => parts.every((part) => hidden.includes(part));
    for (const tab of tabs) tab.hidden = !walk || areHidden(PARTS_OF_TAB[tab.value]);
    setRichText(tabs[0], hidden.includes("code") ? "Measurements" : "Algorithm");

    // A hint borrows the panel for one question, and leaves the reader's own choice as it is.
    const wanted = root.matches(".hinting") ? "working" : settings.panel;
    const offered = offeredTabs();
    const chosen = offered.find((tab) => tab.value === wanted);
    const shown = chosen ?? offered.at(0);
    for (const tab of tabs) {
      setAria(tab, "selected", tab === shown);
      tab.tabIndex = tab === shown ? 0 : -1;
    }
    root.dataset.tab = shown?.value ?? "";
    tabList.hidden = foldButton.hidden = !shown;
    find(root, ".details").hidden = walk ? !shown : areHidden(PARTS_IN_MOTION);
    shown ? sections.setAttribute("role", "tabpanel") : sections.removeAttribute("role");
    setAria(sections, "labelledby", shown?.id ?? null);

    const isUnfolded = walk ? Boolean(chosen) : root.dataset.sheet === "details";
    root.classList.toggle("unfolded", isUnfolded);
    setAria(foldButton, "expanded", isUnfolded);
    setRichText(
      foldButton,
      `${isUnfolded ? "Hide" : "Show"} the ${hidden.includes("working") ? "details" : "working"}`,
    );
  };
}
