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
    if (!piece || event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow) neighbour(picker.board, piece, arrow)?.focus();
    else if (event.key === "Enter" || event.key === " ") picker.press(piece);
    else if (event.key.toLowerCase() === "z" && piece.dataset.zoom) zoom(piece);
    else return;
    event.preventDefault();
  });
}

/**
 * The nearest pick in a direction, favouring those that are straight ahead.
 * @param {HTMLElement} board
 * @param {Piece} piece
 * @param {[number, number]} direction
 */
function neighbour(board, piece, [right, down]) {
  const here = centre(piece.getBoundingClientRect());
  const ranked = all(board, "[data-pick]").flatMap((other) => {
    const { x, y } = centre(other.getBoundingClientRect());
    const ahead = (x - here.x) * right + (y - here.y) * down;
    const aside = Math.abs((x - here.x) * down + (y - here.y) * right);
    return ahead > 4 ? [{ other, distance: ahead + 2 * aside }] : [];
  });
  return ranked.sort((a, b) => a.distance - b.distance)[0]?.other;
}
