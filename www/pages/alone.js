// The lab alone in its window, as an iframe shows it.

import "../lab/element.js";
import { home } from "../lab/snippets.js";
import { followAddress, mainLab } from "./address.js";

if (/^(https?|file):/.test(location.href)) home.lab = location.href.split("#")[0];
followAddress(mainLab());

// Once an iframe has the focus, a presenter's clicker no longer reaches the deck. reveal.js accepts these messages.
addEventListener("keydown", (event) => {
  const method = { PageDown: "next", PageUp: "prev" }[event.key];
  if (method && parent !== window) parent.postMessage(JSON.stringify({ method, args: [] }), "*");
});

// It sends these on entering and leaving the slide. Only a frame that has the focus hears a clicker.
addEventListener("message", ({ data, source }) => {
  if (data === "slide:start" && source === parent && /[#&]present=1\b/.test(location.hash)) focus();
  if (data === "slide:stop" && source === parent && document.hasFocus()) parent.focus();
});
