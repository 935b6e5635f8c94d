/** Stepping back and forth through a game, from one line of its log to the next. */

import { all, one, within } from "./dom.js";

/** @import { Log } from "./log.js" */

export class Replay {
  /** @type {number[]} */
  #steps = [];

  /**
   * @param {HTMLElement} table
   * @param {Log} log
   * @param {{look(step: number): void, leave(): void, playOn(step: number, levels: string[]): void}} on
   */
  constructor(table, log, on) {
    this.log = log;
    this.on = on;
    this.controls = one(table, ".replay");
    this.slider = one(this.controls, "input", HTMLInputElement);
    this.slider.oninput = () => this.#look();
    for (const button of all(this.controls, "[data-step]")) {
      button.onclick = () => {
        this.slider.valueAsNumber += Number(button.dataset.step);
        this.#look();
      };
    }
    one(this.controls, "[data-leave]").onclick = () => on.leave();
    const playOn = one(this.controls, "[data-levels]");
    playOn.onclick = () => on.playOn(this.step, playOn.dataset.levels?.split(" ") ?? []);
    table.addEventListener("click", (event) => {
      const line = this.isOpen && within(event, ".log p");
      if (line) this.open(Number(line.dataset.step));
    });
  }

  /** How far through the game the reader is, in words. */
  get place() {
    const [move, last] = [this.log.moveAt(this.step), this.log.moveAt(Infinity)];
    return move ? `Move ${move} of ${last}` : "The start of the game";
  }

  get step() {
    return this.#steps[this.slider.valueAsNumber] ?? 0;
  }

  get isOpen() {
    return !this.controls.hidden;
  }

  /** Opens at a step, or at the start. */
  open(step = 0) {
    this.#steps = [...new Set([0, step, ...this.log.lines.map((line) => line.step)])];
    this.#steps.sort((a, b) => a - b);
    this.slider.max = `${this.#steps.length - 1}`;
    this.slider.valueAsNumber = this.#steps.indexOf(step);
    this.controls.hidden = false;
    this.slider.focus({ preventScroll: true });
    this.#look();
  }

  close() {
    this.controls.hidden = true;
  }

  #look() {
    this.log.point(this.step);
    this.slider.ariaValueText = this.log.caption.textContent || "The start";
    this.on.look(this.step);
  }
}
