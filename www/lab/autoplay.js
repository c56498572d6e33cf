// Lets a run play itself, staying on each step for as long as it takes to read.

import { find, setAria, setRichText } from "./dom.js";

/** The time to take in a step's picture. */
const LOOKING_MS = 1500;
/** The time to read one character of a step's text, at about 250 words a minute. */
const READING_MS = 40;

/**
 * Connects the stepper's Play button, and returns the view that schedules the next step. Playing stops at the answer,
 * and as soon as anything else changes the step.
 * @param {import("./lab.js").Lab} lab
 * @returns {import("./lab.js").View}
 */
export function autoplayView(lab) {
  const [button, telling] = ["[name=autoplay]", ".telling"].map((selector) => find(lab.root, selector));
  /** @type {{ scene: unknown, step: number } | undefined} Where the playing run has got to. */
  let playing;
  let timer = 0;

  button.onclick = () => {
    const { walk } = lab.core.panel();
    if (!walk) return;
    const step = walk.step === walk.steps ? 1 : walk.step;
    playing = playing ? undefined : { scene: lab.scene, step };
    step === walk.step ? lab.redraw() : lab.command("step", `${step}`);
  };

  const advance = () => {
    timer = 0;
    if (!playing || playing.scene !== lab.scene) return;
    // The redraw comes once the lab can be seen, and starts the step's time again.
    if (lab.isHeld || document.hidden) return lab.redraw();
    playing.step++;
    lab.act((core) => core.step());
  };

  return ({ walk, settings }) => {
    const isInterrupted = playing?.scene !== lab.scene || playing?.step !== walk?.step;
    if (isInterrupted || walk?.step === walk?.steps || lab.root.matches(".predicting")) {
      clearTimeout(timer);
      [playing, timer] = [undefined, 0];
    } else {
      const duration = LOOKING_MS + READING_MS * (telling.textContent ?? "").length;
      timer ||= window.setTimeout(advance, duration / Number(settings.speed));
    }
    setRichText(button, playing ? "Pause" : "Play");
    setAria(button, "label", `${playing ? "Pause" : "Play"} the steps`);
  };
}
