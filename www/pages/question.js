// The quick question at the end of a section. Each choice is a button with a `data-reply`, and the right one also has
// `data-right`.

import { make } from "../lab/dom.js";

/**
 * Makes each of a question's choices show its reply when pressed, marked as right or wrong.
 * @param {Element} question
 */
export function setUpQuestion(question) {
  const reply = make("output", {});
  question.append(reply);
  const choices = [...question.querySelectorAll("button")];
  for (const choice of choices) {
    choice.onclick = () => {
      const isRight = "right" in choice.dataset;
      for (const each of choices) each.setAttribute("aria-pressed", `${each === choice}`);
      reply.className = isRight ? "right" : "wrong";
      reply.replaceChildren(make("b", {}, isRight ? "Right. " : "Not quite. "), choice.dataset.reply ?? "");
    };
  }
}
