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
  return fill(setAttributes(document.createElement(tag), attributes), ...children);
}

/** @param {string} tag @param {Attributes} attributes @param {Child[]} children */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return fill(setAttributes(element, attributes), ...children);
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

/**
 * Makes an element's children look like these, which stay where they are. It changes only what
 * differs, as a new element costs far more to style and lay out than a changed one.
 * @param {Node} element
 * @param {ArrayLike<Node>} models without listeners, which a copy would lack
 */
export function imitate(element, models) {
  let present = element.firstChild;
  for (let index = 0; index < models.length; index++) {
    const model = models[index], next = present?.nextSibling ?? null;
    if (!present) element.appendChild(model.cloneNode(true));
    else if (present.nodeName !== model.nodeName) present.replaceWith(model.cloneNode(true));
    else if (!present.isEqualNode(model)) alter(present, model);
    present = next;
  }
  while (element.childNodes.length > models.length) element.lastChild?.remove();
}

/** @param {Node} node @param {Node} model of the same kind */
function alter(node, model) {
  if (node instanceof Element && model instanceof Element) {
    /** @type {Attributes} */
    const attributes = {};
    for (const name of node.getAttributeNames()) attributes[name] = null;
    for (const name of model.getAttributeNames()) attributes[name] = model.getAttribute(name);
    imitate(setAttributes(node, attributes), model.childNodes);
  } else node.nodeValue = model.nodeValue;
}
