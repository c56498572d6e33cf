// Small helpers for the lab's markup. Text only ever enters the page as text nodes.

/**
 * @template {Element} [T=HTMLElement]
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} [_type] Only tells the type checker what is found.
 * @returns {T}
 */
export function find(parent, selector, _type) {
  return /** @type {T} */ (parent.querySelector(selector));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number | undefined>} attributes Those that are undefined are left out.
 * @param {(Node | string)[]} children
 */
export function makeSvg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes))
    if (value !== undefined) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/**
 * Nodes for the markup of lesson/words.rs. A pair of coordinates is kept on one line.
 * @param {string} text
 * @returns {(Node | string)[]}
 */
export function rich(text) {
  return text.split(/(\{[ABW]:.*?\}|_\w|\([−\d][−\d.,e ]*\)|\(0 < t < 1\))/).map((piece, index) => {
    if (index % 2 === 0) return piece;
    if (piece[0] === "(") return make("span", { className: "tuple" }, piece);
    if (piece[0] === "_") return make("sub", {}, piece[1]);
    const term = make("b", { className: piece[1].toLowerCase() }, ...rich(piece.slice(3, -1)));
    term.dataset.term = `${piece[1]}.${piece.slice(3, -1).split("_")[0]}`;
    return term;
  });
}

/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/**
 * Rebuilds an element's children only if what they show has changed, which spares selections and screen readers.
 * @template T
 * @param {Element} element
 * @param {T} content
 * @param {(content: T) => (Node | string)[]} build
 */
export function fill(element, content, build) {
  const key = JSON.stringify(content);
  if (shown.get(element) === key) return false;
  shown.set(element, key);
  element.replaceChildren(...build(content));
  return true;
}

/**
 * @param {Element} element
 * @param {string} text
 */
export const write = (element, text) => fill(element, text, rich);

/**
 * @param {HTMLSelectElement} select
 * @param {string[][]} choices Each a value, its title, and perhaps the heading that it stands under.
 * @param {string} value
 */
export function offer(select, choices, value) {
  /** @param {string | undefined} heading */
  const under = (heading) =>
    choices.filter((choice) => choice[2] === heading).map(([id, title]) => new Option(title, id));
  fill(select, choices, () => {
    const headings = [...new Set(choices.flatMap((choice) => choice[2] ?? []))];
    return [...under(undefined), ...headings.map((label) => make("optgroup", { label }, ...under(label)))];
  });
  if (select.value !== value) select.value = value;
}

/**
 * Shows a value in a field, unless the user is typing there.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {string} value
 */
export function suggest(field, value) {
  if (!field.matches(":focus") && field.value !== value) field.value = value;
}

/**
 * Firefox 115 lacks the properties that reflect these attributes.
 * @param {Element} element
 * @param {string} name
 * @param {string | boolean | null} value
 */
export function aria(element, name, value) {
  value === null ? element.removeAttribute(`aria-${name}`) : element.setAttribute(`aria-${name}`, String(value));
}

/** @typedef {string | { tag: string, attributes: string[][], children: Markup[] }} Markup */

/**
 * Builds markup that the build has parsed. Unlike `innerHTML`, this needs no Trusted Types policy.
 * @param {Markup} markup
 * @returns {Node | string}
 */
export function build(markup) {
  if (typeof markup === "string") return markup;
  const { tag, attributes, children } = markup;
  const element = ["svg", "path"].includes(tag) ? makeSvg(tag, {}) : document.createElement(tag);
  for (const [name, value] of attributes) element.setAttribute(name, value);
  element.append(...children.map(build));
  return element;
}

/** Unlike a `<style>`, this needs no leave from a Content-Security-Policy. @param {string} css */
export function sheetOf(css) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}

/** Lets the page paint and take input, in the middle of long work. */
export const breathe = () => new Promise((resolve) => setTimeout(resolve));

/** @param {unknown} error */
export function messageOf(error) {
  const text = error instanceof Error ? error.message : String(error);
  return (
    text.replace(/^(sat|mpr)\b|\bgjk\b|^./g, (start) => start.toUpperCase()).replace("Lin-canny", "Lin-Canny") +
    (text.endsWith(".") ? "" : ".")
  );
}
