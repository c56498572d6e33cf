// The keyboard shortcuts of the picture, and the code that hides the lab's keys from the host page's own shortcuts.

/** @type {Record<string, number[]>} How many steps each key moves a shape right, moves it up and turns it left. */
const NUDGES = {
  ArrowLeft: [-1, 0, 0],
  ArrowRight: [1, 0, 0],
  ArrowUp: [0, 1, 0],
  ArrowDown: [0, -1, 0],
  q: [0, 0, 1],
  e: [0, 0, -1],
};

/** @type {Record<string, string[]>} The command that each key sends to the scene, with its argument. */
const COMMANDS = {
  a: ["select", "a"],
  b: ["select", "b"],
  v: ["vertex", "next"],
  w: ["light"],
  j: ["orbit", "10,0"],
  l: ["orbit", "-10,0"],
  i: ["orbit", "0,-10"],
  k: ["orbit", "0,10"],
  Insert: ["add-vertex"],
  Delete: ["delete-vertex"],
  Backspace: ["delete-vertex"],
  "+": ["zoom", "1.4"],
  "=": ["zoom", "1.4"],
  "-": ["zoom", "0.714"],
  0: ["fit"],
};

/**
 * Whether the key was pressed in a form field or a dialog, which handles its own keys.
 * @param {KeyboardEvent} event
 */
const isInFieldOrDialog = ({ target }) =>
  target instanceof Element && target.matches("input, textarea, select, dialog *");

/**
 * Turns key presses into scene commands, and stops the keys that the lab uses from reaching the host page.
 * @param {import("./lab.js").Lab} lab
 */
export function listenToKeys(lab) {
  const { canvas } = lab.stage;

  /**
   * Shows or hides the outline that marks which shape or vertex the keyboard would move.
   * @param {boolean} isShown
   */
  const showSelection = (isShown) => {
    if (lab.scene) lab.core.command("focus", isShown ? "1" : "0");
    lab.redraw();
  };
  canvas.addEventListener("focus", () => canvas.matches(":focus-visible") && showSelection(true));
  canvas.addEventListener("blur", () => showSelection(false));

  canvas.addEventListener("keydown", (event) => {
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const nudge = NUDGES[key]?.map((amount) => amount * (event.shiftKey ? 5 : 1));
    const [name, argument] = nudge ? ["nudge", nudge.join()] : (COMMANDS[key] ?? []);
    if (!name || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    showSelection(true);
    lab.command(name, argument);
  });

  lab.root.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || isInFieldOrDialog(event)) return;
    event.preventDefault();
    lab.command(key === "z" && !event.shiftKey ? "undo" : "redo");
  });

  // To a slide deck or a notebook, a key typed in a shadow root looks like one of its own shortcuts.
  for (const type of /** @type {const} */ (["keydown", "keypress"])) {
    lab.root.addEventListener(type, (event) => {
      const pressesButton = event.target !== canvas && [" ", "Enter"].includes(event.key);
      const isHandledByLab = event.defaultPrevented || isInFieldOrDialog(event) || pressesButton;
      // Behind a lab in full screen, a deck would move on unseen.
      if (lab.host.matches(":fullscreen") || (isHandledByLab && !event.key.startsWith("Page"))) event.stopPropagation();
    });
  }
}
