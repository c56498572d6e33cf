// Finding one's way round the lesson: the contents list, and the folds that an anchor or the printer must open.

import { find } from "../lab/dom.js";

/** The width from which the contents list has a column of its own, as in www/styles/lesson.css. */
const WIDE_SCREEN = "(min-width: 1100px)";

/**
 * Keeps the list open on a wide screen, closes it after a choice on a narrow one, and marks the section being read.
 * @param {HTMLElement} contents
 */
export function setUpContents(contents) {
  const [fold, wideScreen] = [find(contents, "details", HTMLDetailsElement), matchMedia(WIDE_SCREEN)];
  const resetFold = () => {
    fold.open = wideScreen.matches;
  };
  resetFold();
  wideScreen.addEventListener("change", resetFold);
  const links = [...find(contents, "ol").querySelectorAll("a")];
  for (const link of links) {
    link.addEventListener("click", resetFold);
    // The margins leave one line across the screen, a fifth of the way down, and only one section can be on it.
    const observer = new IntersectionObserver(
      (entries) => link.setAttribute("aria-current", `${entries[entries.length - 1].isIntersecting}`),
      { rootMargin: "-20% 0px -80%" },
    );
    observer.observe(find(document, link.hash).parentElement ?? document.body);
  }
}

/** Opens the fold that the address points into, now and whenever the address changes, and every fold for printing. */
export function openFoldsWhenNeeded() {
  const openTarget = () => {
    const fold = document.getElementById(location.hash.slice(1))?.closest("details");
    if (!fold || fold.open) return;
    fold.open = true;
    fold.scrollIntoView();
  };
  openTarget();
  addEventListener("hashchange", openTarget);

  addEventListener("beforeprint", () => {
    const closed = [...find(document, "article").querySelectorAll("details")].filter(
      (fold) => !fold.open && !fold.closest(".experiment"),
    );
    for (const fold of closed) fold.open = true;
    const closeAgain = () => {
      for (const fold of closed) fold.open = false;
    };
    addEventListener("afterprint", closeAgain, { once: true });
  });
}
