// Feature names, and the codes that stand for them in WebAssembly: four times the index, plus the kind.

import { invalidInput } from "./errors.js";

const KINDS = "vef";
const KIND_OF_LETTER = Int8Array.from({ length: 128 }, (_, letter) => KINDS.indexOf(String.fromCharCode(letter)));
const CACHED_NAMES = 8192;
/** @type {string[]} Building a string costs about as much as a whole query, so the usual names are cached. */
const names = [];

/** @param {number} code */
const buildName = (code) => KINDS.charAt(code & 3) + (code >> 2);

/** @param {number} code */
export function featureName(code) {
  return code < names.length ? names[code] : newName(code);
}

/**
 * The name of a feature that is not cached yet. Unless its code is too large, the cache is filled up to that code.
 * @param {number} code
 */
function newName(code) {
  if (code >= CACHED_NAMES) return buildName(code);
  while (names.length <= code) names.push(buildName(names.length));
  return names[code];
}

/**
 * Returns the code of a feature name such as "e12", and throws on any other value. It builds no string, as it runs
 * twice in every warm query.
 * @param {unknown} name
 */
export function featureCode(name) {
  const text = typeof name === "string" && name.length > 1 && name.length < 10 ? name : "?";
  const kind = KIND_OF_LETTER[text.charCodeAt(0)] ?? -1;
  let index = kind < 0 ? -1 : 0;
  for (let at = 1; index >= 0 && at < text.length; at++) {
    const digit = text.charCodeAt(at) - 48;
    index = digit >= 0 && digit <= 9 ? 10 * index + digit : -1;
  }
  if (index >= 0) return 4 * index + kind;
  throw invalidInput(`start has "${String(name).slice(0, 32)}", which is not a feature like "v0" or "e2"`);
}
