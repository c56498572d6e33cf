// The lesson page.

import "../lab/element.js";
import { find, make } from "../lab/dom.js";
import { home } from "../lab/snippets.js";
import { followAddress, mainLab } from "./address.js";
import { offerCoherence } from "./coherence.js";
import { bindProse } from "./prose.js";
import { offerRace } from "./race.js";

home.page = location.href.split("#")[0];
home.lab = new URL("convex-lab.html", location.href).href;
followAddress(mainLab());
offerRace(find(document, ".race"));
offerCoherence(find(document, ".coherence"));
for (const passage of document.querySelectorAll("p")) if (passage.dataset.lab) bindProse(passage);

// Scrolling on the click, not on the new address, lets Back return to the place in the text.
for (const link of document.querySelectorAll("a[href*='v=1']")) {
  link.addEventListener("click", () => setTimeout(() => mainLab().scrollIntoView()));
}

for (const lab of document.querySelectorAll("figure convex-lab")) {
  const restore = make("button", { type: "button" }, "Restore figure");
  restore.onclick = () => lab.setAttribute("setup", lab.getAttribute("setup") ?? "");
  lab.closest("figure")?.querySelector("figcaption")?.append(" ", restore);
}
