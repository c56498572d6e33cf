// Keeps a student's predict score, and the way back from a pair to its crowd, through a reload of the page.

/** @typedef {import("../../build/core.js").Session} Session */

/**
 * Whether a session holds anything that the scene's link does not.
 * @param {Session} session
 */
export const holdsMoreThanLink = (session) => session.score.asked > 0 || Boolean(session.origin);

/**
 * The place of a window among nested frames, as its index in each ancestor. It is empty for the top window.
 * @param {Window} view
 * @returns {number[]}
 */
function framePath(view) {
  const { parent } = view;
  if (parent === view) return [];
  return [...framePath(parent), Array.from({ length: parent.length }, (_, index) => parent[index]).indexOf(view)];
}

/** Whether the reader may have come back to this page, as opposed to following a link to it. */
function mayBeReturning() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  // A frame is not told that the page around it was reloaded.
  return parent !== window || navigation?.type !== "navigate";
}

/**
 * One lab's entry in the tab's `sessionStorage`. Storage throws in a sandbox and when it is full, and the lab then
 * works without it.
 */
export class StoredSession {
  #key;
  #setup;

  /**
   * @param {HTMLElement} host The `<convex-lab>` element.
   * @param {string} setup The link that the element has opened. A session that began from another link is ignored.
   */
  constructor(host, setup) {
    // All the labs and frames of one site share the tab's storage, so the key says where this lab is.
    const place = host.id || [...document.querySelectorAll(host.localName)].indexOf(host);
    this.#key = `convex-lab.session ${JSON.stringify([location.pathname + location.search, framePath(window), place])}`;
    this.#setup = setup;
  }

  /**
   * The session that this lab had before the page was reloaded, if there was one.
   * @returns {Session | undefined}
   */
  read() {
    try {
      const entry = JSON.parse(sessionStorage.getItem(this.#key) ?? "{}");
      return mayBeReturning() && entry.setup === this.#setup ? entry.session : undefined;
    } catch {
      return undefined;
    }
  }

  /**
   * Stores a session that has a score or a way back, and otherwise clears the entry.
   * @param {Session} session
   */
  write(session) {
    try {
      sessionStorage.removeItem(this.#key);
      if (holdsMoreThanLink(session))
        sessionStorage.setItem(this.#key, JSON.stringify({ setup: this.#setup, session }));
    } catch {
      // The lab's own pages have other places for the session, in pages/address.js.
    }
  }
}
