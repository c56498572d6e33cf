// Link fields as a script gives them.

/** What false and true mean, where that is not 0 and 1. */
const SWITCHES = new Map([
  ["step", ["off", "1"]],
  ["lock", ["none", "all"]],
]);

/**
 * @param {unknown} value
 * @param {string} key
 * @returns {string}
 */
function textOf(value, key) {
  if (typeof value === "boolean") return (SWITCHES.get(key) ?? ["0", "1"])[Number(value)];
  if (typeof value === "number" || (typeof value === "string" && !value.includes("&"))) return `${value}`;
  if (!Array.isArray(value)) {
    throw new Error(`"${key}" must be a number, a boolean, a list, or text as a link has it`);
  }
  if (value.length === 0 && ["hide", "lock"].includes(key)) return "none";
  return value.map((each) => textOf(each, key)).join(Array.isArray(value[0]) ? ";" : ",");
}

/**
 * `{ b: [[5, 1], [7, 0]], play: false }` as `b=5,1;7,0&play=0`.
 * @param {unknown} fields
 */
export function linkText(fields) {
  if (typeof fields !== "object" || fields === null || Array.isArray(fields)) {
    throw new Error("set takes an object of link fields, like { step: 2 }");
  }
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  return given.map(([key, value]) => `${encodeURIComponent(key)}=${textOf(value, key)}`).join("&");
}
