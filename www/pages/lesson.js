// The lesson page.

import "../lab/element.js";
import { find, make } from "../lab/dom.js";
import { home } from "../lab/snippets.js";
import { PROGRAMS } from "../workbench/programs.js";
import { mainLab, syncWithAddress } from "./address.js";
import { setUpCoherence } from "./coherence.js";
import { openFoldsWhenNeeded, setUpContents } from "./contents.js";
import { bindProse } from "./prose.js";
import { setUpQuestion } from "./question.js";
import { setUpRace } from "./race.js";

home.page = location.href.split("#")[0];
home.lab = new URL("convex-lab.html", location.href).href;
syncWithAddress(mainLab());
setUpContents(find(document, "nav"));
openFoldsWhenNeeded();
setUpRace(find(document, ".race"));
setUpCoherence(find(document, ".coherence"));
for (const passage of document.querySelectorAll("p")) if (passage.dataset.lab) bindProse(passage);
for (const question of document.querySelectorAll(".question")) setUpQuestion(question);

// A link to a scene scrolls to the main lab. It does so on the click, and not when the address changes, so that Back
// returns to the reader's place in the text.
for (const link of document.querySelectorAll("a[href^='#'][href*='v=1']")) {
  link.addEventListener("click", () => setTimeout(() => mainLab().scrollIntoView()));
}

for (const lab of document.querySelectorAll("figure convex-lab")) {
  const setup = lab.getAttribute("setup") ?? "";
  const restore = make("button", { type: "button" }, "Restore figure");
  restore.onclick = () => lab.setAttribute("setup", setup);
  const link = make("a", { href: `convex-lab.html#${setup}` }, "Open on its own");
  (lab.nextElementSibling ?? lab.parentElement)?.append(make("p", { className: "figure-tools" }, restore, link));
}

for (const listing of document.querySelectorAll("[data-program]")) {
  const id = listing.getAttribute("data-program") ?? "";
  listing.append(
    make("pre", { tabIndex: 0 }, make("code", {}, PROGRAMS[id].code)),
    make("a", { className: "button", href: `workbench.html#${id}` }, "Open in the workbench"),
  );
}
