// Converts the link fields that a script passes to `set` into the text of a link.

import { invalidInput } from "../api/errors.js";

/** How `false` and `true` are written for the fields that do not use 0 and 1. */
const BOOLEAN_SPELLINGS = new Map([
  ["step", ["off", "1"]],
  ["lock", ["none", "all"]],
]);

/**
 * Writes the value of the field `key` as it appears in a link. Throws if a link cannot hold such a value.
 * @param {unknown} value
 * @param {string} key
 * @returns {string}
 */
function valueText(value, key) {
  if (typeof value === "boolean") return (BOOLEAN_SPELLINGS.get(key) ?? ["0", "1"])[Number(value)];
  if (typeof value === "number" || (typeof value === "string" && !value.includes("&"))) return `${value}`;
  if (!Array.isArray(value)) {
    throw invalidInput(`"${key}" must be a number, a boolean, a list, or text as a link has it`);
  }
  if (value.length === 0 && ["hide", "lock"].includes(key)) return "none";
  return value.map((each) => valueText(each, key)).join(Array.isArray(value[0]) ? ";" : ",");
}

/**
 * Writes an object of fields as link text. For example, `{ b: [[5, 1], [7, 0]], play: false }` becomes
 * `b=5,1;7,0&play=0`.
 * @param {unknown} fields
 */
export function linkText(fields) {
  if (typeof fields !== "object" || fields === null || Array.isArray(fields)) {
    throw invalidInput("set takes an object of link fields, like { step: 2 }");
  }
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  return given.map(([key, value]) => `${encodeURIComponent(key)}=${valueText(value, key)}`).join("&");
}
