// A second copy of how Tilt's pieces slide. A test plays it against the engine.
/* exported slide */

/** @typedef {{ x: number, y: number }} Place */
/** @typedef {Place & { red: boolean, dropped: boolean }} Piece */

/**
 * Where the pieces are after a tilt, in the same order.
 * @param {string[]} rows the map's digits
 * @param {Piece[]} pieces
 * @param {Place} step
 * @returns {{ pieces: Piece[], outcome: "playing" | "won" | "lost" }}
 */
function slide(rows, pieces, step) {
  const after = pieces.map((piece) => ({ ...piece }));
  /** @param {Place} place */
  const lead = (place) => place.x * step.x + place.y * step.y;
  for (const piece of [...after].sort((one, other) => lead(other) - lead(one))) {
    while (!piece.dropped) {
      const [x, y] = [piece.x + step.x, piece.y + step.y];
      const cell = rows[y]?.[x];
      if (!cell || cell === "2" || after.some((other) => !other.dropped && other.x === x && other.y === y)) break;
      Object.assign(piece, { x, y, dropped: cell === "5" });
    }
  }
  if (after.some((piece) => piece.dropped && !piece.red)) return { pieces: after, outcome: "lost" };
  return { pieces: after, outcome: after.some((piece) => piece.red && !piece.dropped) ? "playing" : "won" };
}
