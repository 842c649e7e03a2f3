// Finds the size and the line breaks at which an entry fills its cell.

const smallest = 12;
const lineHeight = 1.1;

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

/** @param {string} text in ems. It is measured because letters and phones' fonts differ widely */
const widthOf = (text) => ruler.measureText(text).width / 100;

/** @param {string} text a phrase needs the narrower letters */
export const weightOf = (text) => (text.split(" ").length > 2 ? 400 : 700);

/**
 * In the fewest even parts that fit, so that no syllable is left alone.
 * @param {string} word
 * @param {number} room in ems
 */
function evenParts(word, room) {
  const letters = word.match(/.(?:\p{M}|\p{Emoji_Modifier}|\u200D.)*/gu) ?? [];
  for (let count = 1; count <= Math.max(1, letters.length / 2); count += 1) {
    const edge = (/** @type {number} */ index) => Math.round((index * letters.length) / count);
    const parts = Array.from({ length: count }, (_, index) => letters.slice(edge(index), edge(index + 1)).join(""));
    if (parts.every((each) => widthOf(each) <= room)) return parts;
  }
  return [word];
}

/**
 * @param {string} text
 * @param {number} room in ems
 * @param {boolean} breaksWords
 */
function wrapped(text, room, breaksWords) {
  /** @type {string[]} */
  const lines = [];
  for (const word of text.split(" ")) {
    const joined = `${lines[lines.length - 1]} ${word}`;
    if (lines.length > 0 && widthOf(joined) <= room) lines[lines.length - 1] = joined;
    else lines.push(...(breaksWords ? evenParts(word, room) : [word]));
  }
  return lines;
}

/**
 * Without the first words that it shares with another, which would make their cells look alike.
 * @param {string} text
 * @param {string[]} others
 */
function ownPart(text, others) {
  const words = text.split(" ");
  const shared = (/** @type {string} */ other) => words.findIndex((word, index) => word !== other.split(" ")[index]);
  const skipped = Math.max(0, ...others.map(shared));
  return skipped > 1 ? `…${words.slice(skipped).join(" ")}` : text;
}

/**
 * A word is broken only as a last resort. What does not fit even so is cut, and is not `whole`.
 * @param {string} text
 * @param {string[]} others on the same card
 * @param {{ width: number, height: number, font: string }} cell the font is a family
 */
export function fit(text, others, { width, height, font }) {
  ruler.font = `${weightOf(text)} 100px ${font}`;
  const largest = Math.max(smallest, Math.floor(Math.min(width, height) * (/^\S\S?$/u.test(text) ? 0.45 : 0.3)));
  for (const breaksWords of [false, true]) {
    const fitting = [];
    for (let size = largest; size >= smallest; size -= 1) {
      const lines = wrapped(text, width / size, breaksWords);
      const fits = lines.length * size * lineHeight <= height && lines.every((line) => widthOf(line) * size <= width);
      if (fits) fitting.push({ size, lines, isWhole: true });
    }
    if (breaksWords) fitting.sort((one, other) => one.lines.length - other.lines.length);
    if (fitting.length > 0) return fitting[0];
  }
  const room = width / smallest;
  const all = wrapped(ownPart(text, others), room, true);
  const lines = all.slice(0, Math.max(1, height / smallest / lineHeight));
  if (lines.length < all.length) {
    const last = [...(lines.pop() ?? "")];
    while (last.length > 1 && widthOf(`${last.join("")}…`) > room) last.pop();
    lines.push(`${last.join("")}…`);
  }
  return { size: smallest, lines, isWhole: false };
}
