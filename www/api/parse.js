// Reads points or a shape from text or from a file.

import { read_points, read_shape } from "../../build/core.js";
import { started } from "./core.js";
import { invalidInput } from "./errors.js";
import { refuseOptions } from "./options.js";
import { unflatten } from "./points.js";

const MAX_BYTES = 5 << 20;

/**
 * @param {string | Uint8Array} source
 * @param {unknown} [extra]
 */
export function parse_points(source, extra) {
  const flat = read_points(checkedBytes("parse_points", source, extra));
  return unflatten(flat.subarray(0, -1), flat[flat.length - 1]);
}

/**
 * @param {string | Uint8Array} source
 * @param {unknown} [extra]
 * @returns {import("./types.js").ParsedShape}
 */
export function parse_shape(source, extra) {
  return read_shape(checkedBytes("parse_shape", source, extra));
}

/**
 * Checks the arguments of the function called `name`, and returns the source as bytes.
 * @param {string} name
 * @param {string | Uint8Array} source
 * @param {unknown} extra
 */
function checkedBytes(name, source, extra) {
  refuseOptions(name, extra);
  const isText = typeof source === "string";
  if (!isText && source?.[Symbol.toStringTag] !== "Uint8Array") {
    throw invalidInput(`${name} takes a string, like "0 0\\n4 0\\n2 3", or the bytes of a file as a Uint8Array`);
  }
  started();
  // The module's memory never shrinks, so no more is copied in than it takes to pass the limit.
  return isText ? new TextEncoder().encode(source.slice(0, MAX_BYTES + 1)) : source.subarray(0, MAX_BYTES + 1);
}
