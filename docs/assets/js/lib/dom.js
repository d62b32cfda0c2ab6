// Making elements. Text always goes in as text nodes, never as markup.

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */
/** @typedef {Node | string | null | undefined | false} Child */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes null and undefined remove one
 * @returns {E}
 */
export function setAttributes(element, attributes) {
  for (const name in attributes) {
    const value = attributes[name];
    if (value === null || value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) {
      element.setAttribute(name, String(value));
    }
  }
  return element;
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Child[]} children
 * @returns {E}
 */
export function fill(element, ...children) {
  if (element.firstChild) element.replaceChildren();
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return furnished(document.createElement(tag), attributes, children);
}

/** @param {string} tag @param {Attributes} attributes @param {Child[]} children */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return furnished(element, attributes, children);
}

/**
 * For a new element, which has nothing to compare or remove. A click makes hundreds of them.
 * @template {Element} E
 * @param {E} element @param {Attributes} attributes @param {Child[]} children
 */
function furnished(element, attributes, children) {
  for (const name in attributes) {
    const value = attributes[name];
    if (value !== null && value !== undefined) element.setAttribute(name, String(value));
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * Like `fill`, but leaves equal children alone: they keep the focus, and are not read out again.
 * @param {Element} element
 * @param {Child[]} children
 */
export function refill(element, ...children) {
  const wanted = [...html("div", {}, ...children).childNodes], present = element.childNodes;
  const same = wanted.length === present.length &&
    wanted.every((child, index) => child.isEqualNode(present[index]));
  if (!same) element.replaceChildren(...wanted);
}
