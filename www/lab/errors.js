// Words an error for the user. A program decides what to do from an error's `code`, and only shows its message.

/**
 * Returns an error's message as a sentence for the user, with a capital, a full stop and the algorithms' usual names.
 * @param {unknown} error
 */
export function messageOf(error) {
  const text = error instanceof Error ? error.message : String(error);
  return (
    text.replace(/^(sat|mpr)\b|\bgjk\b|^./g, (start) => start.toUpperCase()).replace("Lin-canny", "Lin-Canny") +
    (text.endsWith(".") ? "" : ".")
  );
}
