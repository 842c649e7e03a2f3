// Small helpers for the page's elements. Words only ever go in as text.

/** @param {string} id */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Leaves a text alone that has not changed, so that a screen reader does not say it again.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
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
    const child = parent.children[index] ?? parent.appendChild(document.createElement(tag));
    fill(/** @type {HTMLElementTagNameMap[Tag]} */ (child), item);
  });
}

/**
 * @param {HTMLImageElement} image
 * @param {import("./messages.js").Face} face
 */
export function showFace(image, face) {
  if (!image.src.endsWith(`/${face.id}.svg`)) image.src = `/${face.id}.svg`;
  image.className = "face";
  image.style.background = face.colour;
}
