// Keeps a page's main lab and its address bar in sync. The address holds the scene's link, which can be passed on. The
// history entry holds the whole session, with the student's score, which stays in this tab.

import { labOf } from "../lab/lab.js";
import { holdsMoreThanLink } from "../lab/session.js";

/** @typedef {import("../lab/session.js").Session} Session */

const WRITE_DELAY_MS = 250;
/** The fragment that replaces a setup too long for an address. */
const TOO_LARGE = "too-large-for-a-link";

/** Marks a window's name as one that holds a session. */
const NAME_PREFIX = "convex-lab:";

/**
 * Keeps a session in the name of a sandboxed frame. Such a frame has no storage, and Chromium drops its history entry's
 * state on a reload, but the name survives. A name that the host page gave the frame is left alone.
 * @param {Session} session
 */
function keepInFrameName(session) {
  const isNameFree = window.name === "" || window.name.startsWith(NAME_PREFIX);
  if (parent !== window && origin === "null" && isNameFree) window.name = NAME_PREFIX + JSON.stringify(session);
}

/**
 * The session that was saved for the current address, from the history entry or else from the frame's name.
 * @param {string} fragment
 * @returns {Session | undefined}
 */
function savedSession(fragment) {
  if (history.state?.setup) return history.state;
  if (!window.name.startsWith(`${NAME_PREFIX}{`)) return undefined;
  const session = JSON.parse(window.name.slice(NAME_PREFIX.length));
  return fragment === fragmentFor(session.setup) ? session : undefined;
}

/** @param {string} setup */
const fitsInLink = (setup) => setup.length <= 64 * 1024;
/**
 * The URL fragment for a setup: the setup itself, or a placeholder if it is too long for an address.
 * @param {string} setup
 */
const fragmentFor = (setup) => (fitsInLink(setup) ? setup : TOO_LARGE);

/**
 * Loads the lab's scene from the URL fragment, now and whenever the fragment changes, and writes the user's changes
 * back to it.
 * @param {HTMLElementTagNameMap["convex-lab"]} lab
 */
export function syncWithAddress(lab) {
  const openingSetup = lab.getAttribute("setup") ?? "";
  let shownLink = "";
  /**
   * Saves the lab's session in the current history entry, and in the name of a sandboxed frame. If the history refuses
   * a scene that is too large for a link, the user is warned.
   * @param {boolean} writesAddress Whether to put the scene's link in the address too.
   */
  const saveSession = (writesAddress) => {
    const session = lab.scene && labOf(lab)?.core.session();
    if (!session) return;
    shownLink = session.setup;
    keepInFrameName(session);
    try {
      history.replaceState(session, "", writesAddress ? `#${fragmentFor(shownLink)}` : undefined);
    } catch {
      // A sandbox may refuse the write. Share still gives a link, unless the scene is too large for one.
      if (!fitsInLink(shownLink))
        labOf(lab)?.notify("These shapes will be lost on a reload. Save the setup as a file, under Share.");
    }
  };

  /** Opens the scene that the address or its history entry holds. A jump to an anchor keeps the current scene. */
  const readAddress = () => {
    const fragment = location.hash.slice(1);
    const isAnchor = document.getElementById(fragment) !== null;
    const session = savedSession(fragment);
    // An anchor takes the scene's place in the address, so its history entry keeps the scene for Back and Reload.
    if (isAnchor && (!session || session.setup === shownLink)) return saveSession(false);
    shownLink = session?.setup ?? (fragment || openingSetup);
    const isTooLarge = session && !fitsInLink(session.setup);
    if (session && (isTooLarge || holdsMoreThanLink(session))) {
      lab.addEventListener("ready", () => labOf(lab)?.resume(session), { once: true });
    }
    lab.setAttribute("setup", isTooLarge ? "" : shownLink);
  };
  readAddress();
  addEventListener("hashchange", readAddress);

  // Writes are delayed until the changes pause, because browsers drop or refuse rapid writes to the history.
  let timer = 0;
  lab.addEventListener("change", () => {
    clearTimeout(timer);
    timer = window.setTimeout(() => saveSession(true), WRITE_DELAY_MS);
  });
  addEventListener("hashchange", () => clearTimeout(timer));
}

/** The page's first lab. */
export function mainLab() {
  return document.getElementsByTagName("convex-lab")[0];
}
