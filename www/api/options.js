// Checks on the arguments and options that callers pass.

import { codedError, invalidInput } from "./errors.js";

/**
 * Throws unless `options` is left out, or is an object whose keys are all among `names`.
 * @param {unknown} options
 * @param {string[]} names
 */
export function refuseUnknown(options, names) {
  if (options === undefined) return;
  if (typeof options !== "object") throw invalidInput(`the options must be an object, with any of ${names.join(", ")}`);
  for (const name in options) {
    // Most calls in a frame loop give only the first option, and `includes` takes a tenth as long as a query.
    if (name === names[0] || names.includes(name)) continue;
    throw codedError("unknown-option", `${name} is not one of ${names.join(", ")}`);
  }
}

/**
 * Throws if a function that has no options was given some. Any other extra argument is let through, which suits a
 * function that is passed as a callback, as in `texts.map(parse_points)`.
 * @param {string} name The function's name.
 * @param {unknown} extra
 */
export function refuseOptions(name, extra) {
  const [option] = extra?.constructor === Object ? Object.keys(extra) : [];
  if (option !== undefined)
    throw codedError("unknown-option", `${name} was given the option "${option}", but has none`);
}

/**
 * Throws if a function was given any argument beyond its own.
 * @param {string} name The function's name.
 * @param {unknown} extra
 */
export function refuseExtra(name, extra) {
  if (extra === undefined) return;
  refuseOptions(name, extra);
  throw codedError("unknown-option", `${name} was given an argument that it does not take`);
}

/**
 * Returns `value`, and throws if it is not a number.
 * @param {unknown} value
 * @param {string} name What the error calls it.
 */
export function requireNumber(value, name) {
  if (typeof value !== "number") throw invalidInput(`${name} must be a number`);
  return value;
}
