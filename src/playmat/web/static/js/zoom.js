/** A card at reading size, with its keywords explained. */

import { make, one, within } from "./dom.js";
import { SLACK } from "./drag.js";
import { spendPress } from "./taps.js";

/** @import { Piece } from "./dom.js" */

/** A mouse that is only passing over a card enlarges nothing. */
const LINGER = 150;
const LONG_PRESS = 450;
let lingering = 0;

const dialog = one(document, "dialog.zoom", HTMLDialogElement);
dialog.onclick = () => dialog.close();
// Android follows a long press with its own menu, which by then is aimed at the enlarged card.
dialog.addEventListener("contextmenu", (event) => event.preventDefault());

/** @param {Piece} card */
export function zoom(card) {
  one(dialog, "div").replaceChildren(...enlarged(card));
  if (!dialog.open) dialog.showModal();
}

/** A long press or a right click enlarges a card, and a mouse that rests on it shows it at the side.
 * @param {HTMLElement} table
 */
export function allowZooming(table) {
  const [board, glance] = [one(table, ".board"), one(table, ".glance")];
  /** @param {Piece} card */
  const show = (card) => {
    glance.replaceChildren(...enlarged(card));
    glance.hidden = false;
  };
  board.addEventListener("contextmenu", (event) => {
    const card = cardAt(event);
    if (!card) return;
    event.preventDefault();
    zoom(card);
  });
  board.addEventListener("pointerdown", (event) => {
    const card = event.pointerType !== "mouse" && event.isPrimary && cardAt(event);
    if (card) zoomIfHeld(card, event);
  });
  board.addEventListener("pointerover", (event) => {
    const card = event.pointerType === "mouse" ? within(event, "[data-zoom]") : null;
    clearTimeout(lingering);
    if (!card) glance.hidden = true;
    else lingering = setTimeout(() => show(card), LINGER);
  });
  board.addEventListener("pointerleave", () => {
    clearTimeout(lingering);
    glance.hidden = true;
  });
}

/** A target may have been widened over the card. @param {MouseEvent} event */
function cardAt(event) {
  const beneath = document
    .elementsFromPoint(event.x, event.y)
    .map((top) => /** @type {Piece | null} */ (top.closest("[data-zoom]")));
  return within(event, "[data-zoom]") ?? beneath.find(Boolean);
}

/**
 * @param {Piece} card
 * @param {PointerEvent} press
 */
function zoomIfHeld(card, press) {
  const over = new AbortController();
  const timer = setTimeout(() => {
    spendPress();
    zoom(card);
  }, LONG_PRESS);
  over.signal.onabort = () => clearTimeout(timer);
  addEventListener(
    "pointermove",
    ({ x, y }) => Math.hypot(x - press.x, y - press.y) >= SLACK && over.abort(),
    over,
  );
  for (const type of ["pointerup", "pointercancel"])
    addEventListener(type, () => over.abort(), over);
}

/** No card stays on show once the device is passed on. @param {HTMLElement} table */
export function unzoom(table) {
  clearTimeout(lingering);
  dialog.close();
  one(table, ".glance").hidden = true;
}

/** @param {Piece} card */
function enlarged(card) {
  const { zoom: src = "", why, explain = "" } = card.dataset;
  const terms = explain.split("\n").filter(Boolean);
  const meanings = terms.map((line) => {
    const [term = "", ...meaning] = line.split(": ");
    return make("p", {}, make("strong", {}, `${term}. `), meaning.join(": "));
  });
  const refusal = why ? [make("p", { className: "why" }, why)] : [];
  const alt = card.getAttribute("aria-label") ?? "";
  return [make("img", { src, alt }), make("div", {}, ...refusal, ...meanings)];
}
