/** Moves the reader's own piece before the server has answered. The next frame puts it right. */

import { centre, shift } from "./dom.js";

/** @import { Piece } from "./dom.js" */

/**
 * @param {Piece} piece
 * @param {Piece} target
 */
export function slide(piece, target) {
  const shown = getComputedStyle(piece).translate;
  putHome(piece);
  const [from, to] = [piece.getBoundingClientRect(), target.getBoundingClientRect()];
  if (!to.width) return;
  const way = shift(piece, centre(to).x - centre(from).x, centre(to).y - centre(from).y);
  piece.style.translate = shown;
  piece.getBoundingClientRect(); // The transition starts from the last style that was measured.
  piece.classList.add("is-sliding");
  piece.style.translate = way;
}

/** @param {Piece} piece */
export function putHome(piece) {
  piece.classList.remove("is-sliding");
  piece.style.removeProperty("translate");
}
