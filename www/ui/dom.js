// Elements are built from nodes and text, never from markup, so users' text stays text.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 * @param {...(Node | string)} children
 */
export function element(tag, attributes = {}, ...children) {
  return assemble(document.createElement(tag), attributes, children);
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Record<string, string>} [attributes]
 * @param {...Node} children
 */
export function svg(tag, attributes = {}, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return assemble(node, attributes, children);
}

/**
 * @template {Element} Built
 * @param {Built} node
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
function assemble(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

/**
 * An element that the document's own markup holds.
 * @param {string} selector
 */
export function find(selector) {
  const node = document.querySelector(selector);
  if (!(node instanceof HTMLElement)) throw new Error(`The page has no ${selector}.`);
  return node;
}

/**
 * Leaves equal text alone: rewriting it would cost a layout, and a live region would speak again.
 * @param {Node} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * Whether an event belongs to a field that is being typed in.
 * @param {Event} event
 */
export function isTyping({ target }) {
  return target instanceof Element && target.matches("textarea, input:read-write, .code");
}

/** Whether a dialog or a menu is open, and so has the user's attention. */
export function isCovered() {
  return document.querySelector("dialog[open], :popover-open") !== null;
}

/** Groups the digits of a count or a step. */
export const grouped = new Intl.NumberFormat("en").format;
