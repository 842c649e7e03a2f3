// The page's own words and the faces. They come with the page, so it can speak while the host cannot be reached.

/** @import { PageWords } from "./messages.js" */
import { recall, remember } from "./memory.js";
import { part } from "./parts.js";

/** @type {PageWords} */
export const known = JSON.parse(part("words").textContent ?? "");

function browsersLanguage() {
  const stem = (/** @type {string} */ code) => code.toLowerCase().split(/[-_]/)[0];
  const spoken = navigator.languages.map((wish) => Object.keys(known.languages).find((id) => stem(id) === stem(wish)));
  return spoken.find(Boolean) ?? "en";
}

export let language = recall("tongue") in known.languages ? recall("tongue") : browsersLanguage();

/** @param {string} chosen */
export function speak(chosen) {
  language = chosen;
  remember("tongue", chosen);
}

/** @param {string} key */
export const say = (key) => known.languages[language].words[key];

/**
 * @param {HTMLImageElement} image
 * @param {string} face
 */
export function showFace(image, face) {
  if (!image.src.endsWith(`/${face}.svg`)) image.src = `/${face}.svg`;
  image.alt = "";
  image.className = "face";
  image.style.background = known.colours[face];
}
