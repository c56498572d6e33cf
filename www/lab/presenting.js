// Presenting mode, which fills the screen and steps with a presenter's clicker.

import { find } from "./dom.js";

/**
 * Connects the buttons that start and stop presenting, and returns the view that offers full screen.
 * @param {import("./lab.js").Lab} lab
 * @returns {import("./lab.js").View}
 */
export function presentingView(lab) {
  const { root, host } = lab;
  const fullScreenButton = find(root, "[name=full-screen]");
  // If the browser refuses full screen, the lab presents within its own box.
  const enterFullScreen = () => host.requestFullscreen?.().catch(() => {});
  const isFullScreen = () => host.matches(":fullscreen");

  fullScreenButton.onclick = enterFullScreen;
  find(root, "[name=present]").onclick = () => {
    find(root, ".options .close").click();
    lab.core.set_step_mode(true);
    lab.command("present", "1");
    enterFullScreen();
    find(root, "[name=forward]").focus();
  };
  const stopPresenting = () => {
    if (isFullScreen()) document.exitFullscreen();
    lab.command("present", "0");
    find(root, "canvas").focus();
  };
  find(root, "[name=stop-presenting]").onclick = stopPresenting;
  host.addEventListener("fullscreenchange", () => lab.redraw());

  return ({ settings }) => {
    if (settings.present !== "1") return;
    fullScreenButton.hidden = !document.fullscreenEnabled || isFullScreen();
  };
}

/**
 * Steps a lab that is being presented on PageDown or PageUp, wherever the focus is. Past the first or last step, the
 * key is left to the page or the slide deck, unless the lab fills the screen and would hide what they do.
 * @param {import("./lab.js").Lab} lab
 * @param {KeyboardEvent} event
 */
export function stepOnClickerKey(lab, event) {
  const isFullScreen = lab.host.matches(":fullscreen");
  if (isFullScreen && !event.composedPath().includes(lab.host)) event.stopPropagation();
  const direction = { PageDown: 1, PageUp: -1 }[event.key];
  if (!direction || !lab.scene || !lab.root.matches(".presenting") || event.ctrlKey || event.metaKey) return;
  // A slide deck keeps the neighbouring slides on screen but hidden, and their labs must not step.
  const isInTextBoxOrDialog = event
    .composedPath()
    .some((node) => node instanceof Element && node.matches("textarea, dialog"));
  if (isInTextBoxOrDialog || lab.host.closest("[hidden], [aria-hidden=true]")) return;
  const { walk } = lab.core.panel();
  const isAtEnd = direction > 0 ? walk && walk.step === walk.steps : !walk || (walk.step === 1 && !walk.choices);
  if (isAtEnd) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  lab.act((core) => (direction < 0 ? core.step_back() : walk ? core.step() : core.set_step_mode(true)));
}
