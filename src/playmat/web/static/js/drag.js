/** Dragging a piece is two picks: the piece, then what it is dropped on. */

import { centre, shift, within } from "./dom.js";
import { tell } from "./notices.js";
import { spendPress } from "./taps.js";

/** @import { Piece } from "./dom.js" */
/** @import { Picker } from "./picker.js" */

/** How far a finger may stray, and still be tapping. */
export const SLACK = 8;
/** A finger that covers this many pixels in its last so many milliseconds is swiping. */
const SWIPE = { pixels: 30, time: 80 };

/** @param {Picker} picker */
export function allowDragging(picker) {
  picker.board.addEventListener("dragstart", (event) => event.preventDefault());
  picker.board.addEventListener("pointerdown", (event) => {
    const piece = within(event, "[data-pick]");
    if (piece && event.isPrimary && event.button === 0) follow(picker, piece, event);
  });
}

/**
 * @param {Picker} picker
 * @param {Piece} piece
 * @param {PointerEvent} grab
 */
function follow(picker, piece, grab) {
  const { pick: id = "", carry, why } = piece.dataset;
  const over = new AbortController();
  const trail = [grab];
  /** @type {{x: number, y: number} | undefined} */
  let home;
  let rest = "";

  /** @param {PointerEvent} event */
  const move = (event) => {
    if (!home) {
      if (Math.hypot(event.x - grab.x, event.y - grab.y) < SLACK) return;
      if (document.querySelector("dialog[open]")) return over.abort();
      if (carry === undefined || !picker.lift(id)) {
        if (piece.role !== "button" && !isInScroller(piece)) picker.refuse(why);
        return over.abort();
      }
      spendPress();
      rest = piece.style.translate;
      piece.classList.remove("is-sliding");
      piece.style.translate = "";
      home = centre(piece.getBoundingClientRect());
      piece.classList.add("is-carried");
      picker.board.classList.add("is-carrying");
    }
    trail.push(event);
    piece.style.translate = shift(piece, event.x - home.x, event.y - home.y);
  };

  /** @param {PointerEvent} event */
  const drop = (event) => {
    over.abort();
    if (!home) return;
    // Looked for first, since a board may widen its targets while a piece is carried.
    const target = event.type === "pointerup" ? targetOf(picker, piece, event) : undefined;
    piece.classList.remove("is-carried");
    picker.board.classList.remove("is-carrying");
    if (carry !== "hop" && isSwipe(trail, event)) {
      if (target && picker.isNext(target)) tell("To play it, stop where it goes, then let go.");
    } else if (target !== undefined && picker.drop(target)) return;
    piece.style.translate = rest;
  };

  addEventListener("pointermove", move, over);
  addEventListener("pointerup", drop, over);
  addEventListener("pointercancel", drop, over);
}

/**
 * The pick that a piece is dropped on: "" for the bare board, and undefined to put it back.
 * @param {Picker} picker
 * @param {Piece} piece
 * @param {PointerEvent} event
 */
function targetOf(picker, piece, { x, y }) {
  const stack = document.elementsFromPoint(x, y).filter((top) => !piece.contains(top));
  const found = stack.flatMap((top) => top.closest("[data-pick], [data-cancels-drop]") ?? []);
  const picks = found.map((each) => each.getAttribute("data-pick") ?? undefined);
  // What is seen under the finger counts before a target that has been widened over it.
  const seen = picks[found.findIndex((each) => holds(each, x, y))];
  if (seen && (picker.isNext(seen) || picker.objection(seen))) return seen;
  const taker = found.findIndex((each) => each.matches(".can-pick, [data-cancels-drop]"));
  if (taker >= 0) return picks[taker];
  const isAtHome = stack.slice(0, 2).includes(piece.parentElement ?? piece);
  return isAtHome || !stack.includes(picker.board) ? undefined : (seen ?? "");
}

/**
 * @param {Element} element
 * @param {number} x
 * @param {number} y
 */
function holds(element, x, y) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return left <= x && x <= right && top <= y && y <= bottom;
}

/**
 * A swipe leaves the glass at speed, where a drag slows down over its target.
 * @param {PointerEvent[]} trail
 * @param {PointerEvent} end
 */
function isSwipe(trail, end) {
  const late = trail.find(({ timeStamp }) => end.timeStamp - timeStamp <= SWIPE.time) ?? end;
  return end.pointerType !== "mouse" && Math.hypot(end.x - late.x, end.y - late.y) >= SWIPE.pixels;
}

/** @param {Element} piece */
function isInScroller(piece) {
  for (let box = piece.parentElement; box; box = box.parentElement) {
    const overflows = box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth;
    if (overflows && /auto|scroll/.test(getComputedStyle(box).overflow)) return true;
  }
  return false;
}
