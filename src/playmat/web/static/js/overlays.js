/** A tap outside an open pile or menu closes it, and goes no further. */

import { all, within } from "./dom.js";

/** @type {HTMLElement[]} What was open, and was missed by the latest press. */
let missed = [];

/** @param {HTMLElement} overlay */
function close(overlay) {
  if (overlay instanceof HTMLDetailsElement) overlay.open = false;
  else if (overlay.isConnected) overlay.togglePopover(false);
}

const opened = () => all(document, ".menu[open], :popover-open", HTMLElement);

/** Says whether anything was open. */
export function closeOverlays() {
  const overlays = opened();
  for (const overlay of overlays) {
    const hadFocus = overlay.contains(document.activeElement);
    close(overlay);
    if (hadFocus) overlay.querySelector("summary")?.focus();
  }
  return overlays.length > 0;
}

export function watchOverlays() {
  document.addEventListener("pointerdown", onPress, { capture: true });
  document.addEventListener("click", onClick, { capture: true });
}

/** @param {PointerEvent} event */
function onPress(event) {
  const outside = opened().filter((overlay) => !event.composedPath().includes(overlay));
  missed = within(event, "dialog") ? [] : outside;
  if (missed.length) event.stopPropagation();
}

/** @param {MouseEvent} event */
function onClick(event) {
  const closing = missed.splice(0);
  if (!closing.length || !event.detail) return;
  for (const overlay of closing) close(overlay);
  if (within(event, ".menu > summary")) return;
  event.preventDefault();
  event.stopPropagation();
}
