// Small helpers for the page's elements. Words only ever go in as text.

/** @param {string} id */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const field = (id) => /** @type {HTMLInputElement} */ (part(id));

/**
 * Leaves a text alone that has not changed, so that a screen reader does not say it again.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Writes a text's first line, and its others small below that.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function writeWithDetail(element, text) {
  const [label, ...details] = text.split("\n");
  if (element.textContent === label + details.join(" ")) return;
  element.textContent = label;
  if (details.length > 0) write(child(element, "small"), details.join(" "));
}

/**
 * The parent's child of that kind, which is added if there is none.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {HTMLElement} parent
 * @param {Tag} tag
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function child(parent, tag) {
  return parent.querySelector(tag) ?? parent.appendChild(document.createElement(tag));
}

/**
 * Gives a parent a child for each item. Children that are there stay, and with them the keyboard's place.
 * @template Item
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {HTMLElement} parent
 * @param {Tag} tag
 * @param {Item[]} items
 * @param {(child: HTMLElementTagNameMap[Tag], item: Item) => void} fill
 */
export function list(parent, tag, items, fill) {
  while (parent.children.length > items.length) parent.lastElementChild?.remove();
  items.forEach((item, index) => {
    const each = parent.children[index] ?? parent.appendChild(document.createElement(tag));
    fill(/** @type {HTMLElementTagNameMap[Tag]} */ (each), item);
  });
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {string | boolean | undefined} value with undefined, the attribute goes
 */
export function attribute(element, name, value) {
  if (value === undefined) element.removeAttribute(name);
  else element.setAttribute(name, String(value));
}
