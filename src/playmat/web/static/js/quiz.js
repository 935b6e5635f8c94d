/** A sum that the reader works out before the board shows its answer. */

import { all, make } from "./dom.js";
import { keepInTab, keptInTab } from "./memory.js";
import { morph } from "./morph.js";
import { dismiss, tell } from "./notices.js";
import { play, say } from "./sound.js";

/** @import { Tap } from "./messages.js" */
/** @import { Picker } from "./picker.js" */

const RUB_OUT = "⌫";
const WRONG = "Not quite. Try again.";

/**
 * @param {Picker} picker
 * @param {Tap} tap
 * @param {() => void} take
 */
export function quiz(picker, tap, take) {
  // A tablet's own keyboard would cover half of the board, and its digits are small.
  const isTouched = matchMedia("(pointer: coarse)").matches;
  const input = make("input", {
    inputMode: isTouched ? "none" : "numeric",
    ariaLabel: tap.prompt,
    autocomplete: "off",
  });
  const begun = keptInTab("sum", { prompt: "", typed: "" });
  if (begun.prompt === tap.prompt) input.value = begun.typed;
  input.oninput = () => keepInTab("sum", { prompt: tap.prompt, typed: input.value });
  const form = make("form", {}, input, make("button", { className: "main" }, tap.button));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const right = input.value.trim() !== "" && Number(input.value) === tap.answer;
    keepInTab("sum", null);
    play(right ? "good" : "bad");
    if (right) return (dismiss(), take());
    tell(WRONG);
    say(`${WRONG} ${tap.prompt}`);
    input.value = "";
    input.focus();
  });
  for (const [name, html] of tap.shows) {
    for (const part of all(picker.board, `[data-part="${name}"]`)) morph(part, html);
  }
  picker.offer(tap.prompt, [{ picks: [], button: "Show me", take }]);
  picker.buttons.prepend(...(isTouched ? [keypad(input)] : []), form);
  input.focus();
}

/** @param {HTMLInputElement} input */
function keypad(input) {
  const keys = [..."1234567890", RUB_OUT].map((key) => {
    const onclick = () => {
      input.value = key === RUB_OUT ? input.value.slice(0, -1) : input.value + key;
      input.dispatchEvent(new Event("input"));
    };
    return make("button", { onclick, ariaLabel: key === RUB_OUT ? "Rub out" : key }, key);
  });
  const pad = make("div", { className: "keypad" }, ...keys);
  pad.dataset.repeats = "";
  return pad;
}
