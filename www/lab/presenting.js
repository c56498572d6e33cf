// Presenting mode: the full screen, type that fits, and a clicker.

import { find } from "./dom.js";

/** Long working shrinks to fit, because a clicker cannot scroll. */
const SHRINKS = [1, 0.92, 0.84, 0.76, 0.68, 0.6];
/** Below this many pixels, scrolling is the lesser evil. */
const MIN_FONT = 14;

/**
 * @param {import("./lab.js").Lab} lab
 * @returns {import("./lab.js").View}
 */
export function presentingView(lab) {
  const { root, host } = lab;
  const [telling, fullScreen] = [".telling", "[name=full-screen]"].map((selector) => find(root, selector));
  // Where the full screen is refused, the lab fills its own box.
  const fillScreen = () => host.requestFullscreen?.().catch(() => {});
  const isFullScreen = () => host.matches(":fullscreen");

  fullScreen.onclick = fillScreen;
  find(root, "[name=present]").onclick = () => {
    find(root, ".options .close").click();
    lab.core.set_step_mode(true);
    lab.command("present", "1");
    fillScreen();
    find(root, "[name=forward]").focus();
  };
  const leave = () => {
    if (isFullScreen()) document.exitFullscreen();
    lab.command("present", "0");
    find(root, "canvas").focus();
  };
  find(root, "[name=stop-presenting]").onclick = leave;
  host.addEventListener("fullscreenchange", () => lab.redraw());

  let fitted = "";
  return ({ settings }) => {
    if (settings.present !== "1") return;
    fullScreen.hidden = !document.fullscreenEnabled || isFullScreen();
    const content = JSON.stringify([telling.clientWidth, telling.clientHeight, telling.textContent]);
    if (content === fitted) return;
    fitted = content;
    for (const shrink of SHRINKS) {
      telling.style.setProperty("--shrink", `${shrink}`);
      const isSmall = Number.parseFloat(getComputedStyle(telling).fontSize) * 0.92 < MIN_FONT;
      if (isSmall || telling.scrollHeight <= telling.clientHeight) break;
    }
  };
}

/**
 * Steps a lab that is being presented, wherever the focus is. Past either end, the key is left to the page or the deck.
 * @param {import("./lab.js").Lab} lab
 * @param {KeyboardEvent} event
 */
export function followClicker(lab, event) {
  const direction = { PageDown: 1, PageUp: -1 }[event.key];
  if (!direction || !lab.scene || !lab.root.matches(".presenting") || event.ctrlKey || event.metaKey) return;
  // A deck keeps the slides beside the present one on screen, but hidden.
  const isBusy = event.composedPath().some((node) => node instanceof Element && node.matches("textarea, dialog"));
  if (isBusy || lab.host.closest("[hidden], [aria-hidden=true]")) return;
  const { walk } = lab.core.panel();
  const isAtEnd = direction > 0 ? walk && walk.step === walk.steps : !walk || (walk.step === 1 && !walk.choices);
  if (isAtEnd) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  lab.act((core) => (direction < 0 ? core.step_back() : walk ? core.step() : core.set_step_mode(true)));
}
