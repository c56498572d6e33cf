// The script of convex-lab.html, which shows only the lab and is the page that an iframe embeds.

import "../lab/element.js";
import { home } from "../lab/snippets.js";
import { mainLab, syncWithAddress } from "./address.js";

if (/^(https?|file):/.test(location.href)) home.lab = location.href.split("#")[0];
syncWithAddress(mainLab());

// Once an iframe has the focus, a presenter's clicker no longer reaches the deck. reveal.js accepts these messages.
addEventListener("keydown", (event) => {
  const method = { PageDown: "next", PageUp: "prev" }[event.key];
  if (method && parent !== window) parent.postMessage(JSON.stringify({ method, args: [] }), "*");
});

// reveal.js sends these messages when the slide is entered and left. The focus has to follow, because only a frame that
// has the focus receives a clicker's keys.
addEventListener("message", ({ data, source }) => {
  if (data === "slide:start" && source === parent && /[#&]present=1\b/.test(location.hash)) focus();
  if (data === "slide:stop" && source === parent && document.hasFocus()) parent.focus();
});
