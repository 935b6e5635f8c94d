/** The board by keyboard. */

import { all, centre, within } from "./dom.js";
import { zoom } from "./zoom.js";

/** @import { Piece } from "./dom.js" */
/** @import { Picker } from "./picker.js" */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Picker} picker */
export function allowKeys(picker) {
  picker.board.addEventListener("keydown", (event) => {
    const piece = within(event, "[data-pick]");
    const arrow = ARROWS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow && event.target === picker.board) all(picker.board, "[tabindex='0']")[0]?.focus();
    else if (!piece) return;
    else if (arrow) neighbour(picker.board, piece, arrow)?.focus();
    else if (event.key === "Enter" || event.key === " ") picker.press(piece);
    else if (event.key.toLowerCase() === "z" && piece.dataset.zoom) zoom(piece);
    else return;
    event.preventDefault();
  });
}

/**
 * The nearest pick in a direction. Of two diagonal ones it is the one that can be picked, or else
 * the clockwise one, so that the four arrows reach all four.
 * @param {HTMLElement} board
 * @param {Piece} piece
 * @param {[number, number]} direction
 */
function neighbour(board, piece, [right, down]) {
  const here = centre(piece.getBoundingClientRect());
  const ranked = all(board, "[data-pick]").flatMap((other) => {
    const box = other.getBoundingClientRect();
    const [x, y] = [centre(box).x - here.x, centre(box).y - here.y];
    const [ahead, clockwise] = [x * right + y * down, y * right - x * down];
    const astray = Math.max(0, Math.abs(clockwise) - 1.1 * ahead);
    const favour = (other.matches(".can-pick") ? 0.1 : 0) + (clockwise > 4 ? 0.04 : 0);
    const distance = (Math.hypot(x, y) + 3 * astray) * (1 - favour);
    return ahead > 4 && box.width ? [{ other, distance }] : [];
  });
  return ranked.sort((a, b) => a.distance - b.distance)[0]?.other;
}
