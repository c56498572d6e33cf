// Small helpers that build and update the page. They insert text only as text nodes, and never as HTML.

/**
 * Returns the first descendant of `parent` that matches the selector. The caller knows that there is one.
 * @template {Element} [T=HTMLElement]
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} [_type] The element's class, which only the type checker uses.
 * @returns {T}
 */
export function find(parent, selector, _type) {
  return /** @type {T} */ (parent.querySelector(selector));
}

/**
 * Creates an HTML element with the given properties and children.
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
 * Creates an SVG element with the given attributes and children.
 * @param {string} tag
 * @param {Record<string, string | number | undefined>} attributes An undefined attribute is left out.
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
 * Converts text in the markup of lesson/words.rs to DOM nodes: `{A:v2}` becomes a coloured term that can be
 * highlighted, `_A` becomes a subscript, and a tuple of coordinates is kept on one line.
 * @param {string} text
 * @returns {(Node | string)[]}
 */
export function richTextNodes(text) {
  return text.split(/(\{[ABW]:.*?\}|_\d+|_\w|\([−\d][−\d.,e ]*\)|\(0 < t < 1\))/).map((piece, index) => {
    if (index % 2 === 0) return piece;
    if (piece[0] === "(") return make("span", { className: "tuple" }, piece);
    if (piece[0] === "_") return make("sub", {}, piece.slice(1));
    const term = make("b", { className: piece[1].toLowerCase() }, ...richTextNodes(piece.slice(3, -1)));
    term.dataset.term = `${piece[1]}.${piece.slice(3, -1).replace(/_\D?/, "")}`;
    return term;
  });
}

/**
 * The content that each element last rendered, as JSON.
 * @type {WeakMap<Element, string>}
 */
const renderedContent = new WeakMap();

/**
 * Replaces an element's children with `render(content)`, unless it already shows that content. Rebuilding without need
 * would clear the user's selection and make screen readers repeat themselves. Returns whether it rebuilt.
 * @template T
 * @param {Element} element
 * @param {T} content
 * @param {(content: T) => (Node | string)[]} render
 */
export function renderIfChanged(element, content, render) {
  const key = JSON.stringify(content);
  if (renderedContent.get(element) === key) return false;
  renderedContent.set(element, key);
  element.replaceChildren(...render(content));
  return true;
}

/**
 * Shows marked-up text in an element, and returns whether the text has changed.
 * @param {Element} element
 * @param {string} text
 */
export const setRichText = (element, text) => renderIfChanged(element, text, richTextNodes);

/**
 * Sets the options of a `<select>`, and selects the one that has the given value.
 * @param {HTMLSelectElement} select
 * @param {string[][]} choices Each choice is a value, a title and, optionally, the heading of its group.
 * @param {string} value
 */
export function setChoices(select, choices, value) {
  /** @param {string | undefined} heading */
  const optionsInGroup = (heading) =>
    choices.filter((choice) => choice[2] === heading).map(([id, title]) => new Option(title, id));
  renderIfChanged(select, choices, () => {
    const headings = [...new Set(choices.flatMap((choice) => choice[2] ?? []))];
    return [
      ...optionsInGroup(undefined),
      ...headings.map((label) => make("optgroup", { label }, ...optionsInGroup(label))),
    ];
  });
  if (select.value !== value) select.value = value;
}

/**
 * Shows a value in a field, unless the user is typing there.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {string} value
 */
export function setValueUnlessFocused(field, value) {
  if (!field.matches(":focus") && field.value !== value) field.value = value;
}

/**
 * Sets the attribute `aria-NAME`, or removes it if the value is null. Firefox 115 lacks properties like `ariaLabel`,
 * which would do the same.
 * @param {Element} element
 * @param {string} name
 * @param {string | boolean | null} value
 */
export function setAria(element, name, value) {
  value === null ? element.removeAttribute(`aria-${name}`) : element.setAttribute(`aria-${name}`, String(value));
}

/** @typedef {string | { tag: string, attributes: string[][], children: Markup[] }} Markup */

/**
 * Creates DOM nodes from HTML that the bundler has already parsed. Unlike `innerHTML`, this needs no Trusted Types
 * policy.
 * @param {Markup} markup
 * @returns {Node | string}
 */
export function buildMarkup(markup) {
  if (typeof markup === "string") return markup;
  const { tag, attributes, children } = markup;
  const element = ["svg", "path"].includes(tag) ? makeSvg(tag, {}) : document.createElement(tag);
  for (const [name, value] of attributes) element.setAttribute(name, value);
  element.append(...children.map(buildMarkup));
  return element;
}

/**
 * Creates a style sheet to adopt. A Content-Security-Policy can block a `<style>` element, but not such a sheet.
 * @param {string} css
 */
export function makeStyleSheet(css) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}

/** Waits for the next task, so that the page can paint and take input in the middle of long work. */
export const yieldToBrowser = () => new Promise((resolve) => setTimeout(resolve));
