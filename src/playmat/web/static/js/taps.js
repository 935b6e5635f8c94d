/**
 * Keeps a tap from doing what was not meant, on every page.
 *
 * A second tap on the same spot does nothing. A finger that drums on one spot goes on working the
 * controls that it has worked, but a new one that comes up under it is held for a moment. A field,
 * and whatever lies in an element marked `data-repeats`, takes every tap.
 */

import { within } from "./dom.js";
import { keepInTab, keptInTab } from "./memory.js";

/** @typedef {{x: number, y: number, time: number}} Press */

const SAME_SPOT = 24;
const DOUBLE_TAP = 400;
/** The longest gap between the taps of a finger that drums. */
const DRUMMING = 700;
const HELD = 1200;
const CONTROLS = "button, a, summary, label, input, select, textarea, [data-pick], [data-zoom]";
const REPEATABLE = "[data-repeats], input, select, textarea";

/** Taps on one spot, each soon after the last. */
class Run {
  #taps = 1;
  /** @type {Set<string>} What each control that these taps have worked says. */
  #worked = new Set();
  #workedAt;
  /** @type {number | undefined} When a new control was first held. */
  #heldAt;
  #repeats;

  /**
   * @param {Press} press
   * @param {Element | null} control
   */
  constructor(press, control) {
    this.last = press;
    this.#workedAt = press.time;
    this.#repeats = Boolean(control?.closest(REPEATABLE));
    if (control) this.#worked.add(meaning(control));
  }

  /** @param {Press} press */
  goesOnWith({ x, y, time }) {
    const gap = time - this.last.time;
    return gap >= 0 && gap < DRUMMING && Math.hypot(x - this.last.x, y - this.last.y) < SAME_SPOT;
  }

  /**
   * Counts another tap, and says whether it is meant.
   * @param {Press} press
   * @param {Element | null} control
   */
  allows(press, control) {
    const { time } = press;
    const isDouble = time - this.last.time < DOUBLE_TAP;
    this.last = press;
    this.#taps += 1;
    if (!control) return !isDouble;
    if (this.#repeats && control.closest(REPEATABLE)) return true;
    if (this.#worked.has(meaning(control))) {
      if (time - this.#workedAt < DOUBLE_TAP) return false;
    } else if (isDouble || this.#taps > 2) {
      this.#heldAt ??= time;
      if (time - this.#heldAt < HELD) return false;
    }
    this.#worked.add(meaning(control));
    [this.#workedAt, this.#heldAt] = [time, undefined];
    this.#repeats = Boolean(control.closest(REPEATABLE));
    return true;
  }
}

/** @param {Element} control */
function meaning(control) {
  return control.getAttribute("data-pick") ?? control.textContent ?? "";
}

/** The tap that led to this page may be repeated on it. */
const before = keptInTab("tap", /** @type {Press | null} */ (null));
let run = before && new Run(before, null);
/** @type {Press | null} The press whose click is still to come. */
let pressed = null;
let isSpent = false;

/** The press that is under way was a drag or a long press, so it is not a tap too. */
export function spendPress() {
  isSpent = true;
}

/**
 * @param {Press} press
 * @param {Element | null} control
 */
function isMeant(press, control) {
  keepInTab("tap", press);
  if (run?.goesOnWith(press)) return run.allows(press, control);
  run = new Run(press, control);
  return true;
}

/** @param {PointerEvent} event */
function onPress({ x, y, timeStamp }) {
  [pressed, isSpent] = [{ x, y, time: performance.timeOrigin + timeStamp }, false];
}

/** @param {MouseEvent} event */
function onClick(event) {
  const press = pressed;
  pressed = null;
  // A click of no count comes from a key, a screen reader or a script.
  if (!press || !event.detail || (!isSpent && isMeant(press, within(event, CONTROLS)))) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Enter that is held down would press each button that the focus moves on to. @param {KeyboardEvent} event */
function onKey(event) {
  if (!event.repeat || !["Enter", " "].includes(event.key) || within(event, REPEATABLE)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

addEventListener("pointerdown", onPress, { capture: true });
addEventListener("click", onClick, { capture: true });
addEventListener("keydown", onKey, { capture: true });
