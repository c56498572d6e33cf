// Zooms the picture when the user pinches it. One finger and the plain mouse wheel still scroll the page.

/**
 * Makes a pinch on a touch screen or a trackpad zoom and pan the picture.
 * @param {import("./lab.js").Lab} lab
 */
export function listenToGestures(lab) {
  const { stage } = lab;
  const { canvas } = stage;

  /** @type {{ middle: number[], spread: number } | undefined} */
  let pinch;
  /**
   * Zooms and pans by how far two fingers have moved since the last event, or ends the pinch when one lifts.
   * @param {TouchEvent} event
   */
  const followPinch = (event) => {
    const previous = pinch;
    pinch = undefined;
    if (event.targetTouches.length !== 2 || !event.cancelable) return previous && lab.showUserChange();
    event.preventDefault();
    lab.core.release();
    const [[x1, y1], [x2, y2]] = [...event.targetTouches].map((touch) => stage.locate(touch));
    pinch = { middle: [(x1 + x2) / 2, (y1 + y2) / 2], spread: Math.hypot(x2 - x1, y2 - y1) + 1 };
    if (!previous) return;
    const shift = pinch.middle.map((value, axis) => value - previous.middle[axis]);
    lab.core.command("pinch", [pinch.spread / previous.spread, pinch.middle, shift].join());
    lab.redraw();
  };
  for (const type of /** @type {const} */ (["touchstart", "touchmove", "touchend", "touchcancel"])) {
    canvas.addEventListener(type, followPinch, { passive: false });
  }

  // A trackpad's pinch arrives as a wheel event with Ctrl held. It zooms the picture only while the picture has the
  // focus, and otherwise zooms the page as usual.
  /** @param {WheelEvent} event */
  const zoomByWheel = (event) => {
    if (!event.ctrlKey || !canvas.matches(":focus")) return;
    event.preventDefault();
    lab.command("pinch", [1.01 ** -Math.max(-25, Math.min(25, event.deltaY)), stage.locate(event), 0, 0].join());
  };
  canvas.addEventListener("wheel", zoomByWheel, { passive: false });
}
