// Passes presses and drags on the canvas to the scene.

/**
 * Passes the pointer's hovering, taps and drags on the canvas to the scene, in the picture's pixels.
 * @param {import("./lab.js").Lab} lab
 */
export function listenToPointer(lab) {
  const { stage } = lab;
  const { canvas } = stage;
  /** @type {number | undefined} The id of the pointer that is dragging. */
  let draggingPointer;

  /**
   * Stops the page from scrolling if a touch begins on something that can be dragged.
   * @param {TouchEvent} event
   */
  const preventScrollOnShape = (event) => {
    const cursor = lab.core.cursor_at(...stage.locate(event.changedTouches[0]));
    if (cursor && cursor !== "pointer") event.preventDefault();
  };
  canvas.addEventListener("touchstart", preventScrollOnShape, { passive: false });

  let pressedAt = [0, 0];
  /**
   * A finger on the background may be about to scroll the page, so it drags nothing until it has clearly moved
   * sideways.
   */
  let mayScroll = false;
  canvas.addEventListener("click", (event) => {
    const [x, y] = stage.locate(event);
    if (Math.hypot(x - pressedAt[0], y - pressedAt[1]) < 8 && lab.core.tap(x, y)) lab.showUserChange();
  });

  canvas.addEventListener("pointerdown", (event) => {
    pressedAt = stage.locate(event);
    if (lab.core.point_at(...stage.locate(event))) lab.redraw();
    if (lab.isDragging || event.button !== 0 || !lab.core.press(...stage.locate(event), event.pointerType === "touch"))
      return;
    draggingPointer = event.pointerId;
    mayScroll = event.pointerType === "touch" && !lab.core.cursor_at(...stage.locate(event));
    lab.isDragging = true;
    canvas.setPointerCapture(draggingPointer);
    // A slide deck would take the drag for a swipe.
    event.stopPropagation();
    lab.redraw();
  });

  canvas.addEventListener("pointermove", (event) => {
    if (lab.isDragging && event.pointerId === draggingPointer) {
      const [x, y] = stage.locate(event);
      mayScroll &&= Math.abs(x - pressedAt[0]) < 8 + Math.abs(y - pressedAt[1]);
      if (!mayScroll) lab.core.drag(x, y);
      event.stopPropagation();
      lab.redraw();
    } else if (!lab.isDragging) {
      if (lab.core.point_at(...stage.locate(event))) lab.redraw();
      canvas.style.cursor = lab.core.cursor_at(...stage.locate(event));
    }
  });

  /**
   * Ends the drag as a user's action, if the event is from the pointer that is dragging.
   * @param {PointerEvent} event
   */
  const endDrag = (event) => {
    if (event.pointerId !== draggingPointer) return;
    draggingPointer = undefined;
    lab.isDragging = false;
    lab.act((core) => core.release());
  };
  for (const type of /** @type {const} */ (["pointerup", "pointercancel", "lostpointercapture"])) {
    canvas.addEventListener(type, endDrag);
  }
}
