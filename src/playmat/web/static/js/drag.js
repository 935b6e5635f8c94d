/** Dragging a piece is two picks: the piece, then what it is dropped on. */

import { centre, shift, within } from "./dom.js";

/** @import { Piece } from "./dom.js" */
/** @import { Picker } from "./picker.js" */

const SLACK = 8;

/** @param {Picker} picker */
export function allowDragging(picker) {
  picker.board.addEventListener("dragstart", (event) => event.preventDefault());
  picker.board.addEventListener("pointerdown", (event) => {
    const piece = within(event, "[data-carry][role=button]");
    if (piece && event.isPrimary && event.button === 0) follow(picker, piece, event);
  });
}

/**
 * @param {Picker} picker
 * @param {Piece} piece
 * @param {PointerEvent} grab
 */
function follow(picker, piece, grab) {
  const id = piece.dataset.pick ?? "";
  const over = new AbortController();
  /** @type {{x: number, y: number} | undefined} */
  let home;
  let rest = "";

  /** @param {PointerEvent} event */
  const move = (event) => {
    if (!home) {
      if (Math.hypot(event.x - grab.x, event.y - grab.y) < SLACK) return;
      if (!picker.isInHand(id) && !picker.pick(id)) return over.abort();
      rest = piece.style.translate;
      piece.style.translate = "";
      home = centre(piece.getBoundingClientRect());
      piece.classList.add("is-carried");
      picker.board.classList.add("is-carrying");
    }
    piece.style.translate = shift(piece, event.x - home.x, event.y - home.y);
  };

  /** @param {PointerEvent} event */
  const drop = (event) => {
    over.abort();
    if (!home) return;
    // Looked for first, since a board may widen its targets while a piece is carried.
    const target = document
      .elementsFromPoint(event.x, event.y)
      .filter((top) => !piece.contains(top))
      .map((top) => top.closest(".can-pick, [data-cancels-drop]"))
      .find((candidate) => candidate)
      ?.getAttribute("data-pick");
    piece.classList.remove("is-carried");
    picker.board.classList.remove("is-carrying");
    swallowClick();
    if (event.type === "pointerup" && target) picker.pick(target);
    else piece.style.translate = rest;
  };

  addEventListener("pointermove", move, over);
  addEventListener("pointerup", drop, over);
  addEventListener("pointercancel", drop, over);
}

/** A mouse ends a drag with a click, which would put the piece back. */
function swallowClick() {
  const passed = new AbortController();
  addEventListener("click", (event) => event.stopPropagation(), {
    capture: true,
    signal: passed.signal,
  });
  setTimeout(() => passed.abort());
}
