// Copies text to the clipboard, also in frames that may not use the clipboard API.

export const COPIED = "Copied.";

/**
 * Copies `text` to the clipboard. If the browser forbids copying, `source`, the element that shows the text, is left
 * selected so that the user can copy it by hand.
 * @param {string} text
 * @param {HTMLElement} source
 * @returns {Promise<string>} The message to show to the user.
 */
export async function copyText(text, source) {
  try {
    await navigator.clipboard.writeText(text);
    return COPIED;
  } catch {
    // A cross-origin iframe is refused the clipboard API, but may still copy its selection.
    if (source instanceof HTMLTextAreaElement) {
      source.focus();
      source.select();
    } else {
      getSelection()?.selectAllChildren(source);
    }
    /** @param {ClipboardEvent} event */
    const supplyText = (event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    addEventListener("copy", supplyText);
    const wasCopied = document.execCommand("copy");
    removeEventListener("copy", supplyText);
    return wasCopied ? COPIED : "The text is selected: copy it with Ctrl+C or your device's menu.";
  }
}
