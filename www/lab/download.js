// Saves a file, and offers another way to get its contents where a sandbox may forbid downloads.

import { copyText } from "./clipboard.js";
import { make } from "./dom.js";

/**
 * Downloads text, or a canvas as a PNG, under the given file name. A page cannot tell whether a download was blocked,
 * so inside a frame the content is also shown in `fallbackArea`, where the user can copy it.
 * @param {string} name
 * @param {string | HTMLCanvasElement} content
 * @param {Element} [fallbackArea]
 */
export function download(name, content, fallbackArea) {
  /** @param {Blob | null} blob */
  const saveBlob = (blob) => {
    const href = URL.createObjectURL(blob ?? new Blob());
    make("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
  const type = name.endsWith(".svg") ? "image/svg+xml" : "text/plain";
  typeof content === "string" ? saveBlob(new Blob([content], { type })) : content.toBlob(saveBlob);
  if (parent === window && origin !== "null") return;

  const advice = make("p", { className: "help" }, "No download? This frame needs allow-downloads. Meanwhile, ");
  if (typeof content === "string") {
    const text = make("textarea", { value: content, readOnly: true, title: name });
    const button = make("button", {}, "Copy its text");
    button.onclick = async () => button.replaceChildren(await copyText(content, text));
    advice.append(`copy this into a file called ${name}.`);
    fallbackArea?.replaceChildren(advice, text, button);
  } else {
    advice.append("right-click or hold the picture to save or copy it.");
    fallbackArea?.replaceChildren(advice, make("img", { src: content.toDataURL(), alt: "The picture" }));
  }
  fallbackArea?.scrollIntoView({ block: "nearest" });
}
