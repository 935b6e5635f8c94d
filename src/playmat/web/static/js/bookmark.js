/** Where the reader was at a table, kept while its board is asked for again or the page reloads. */

import { keepInTab, keptInTab } from "./memory.js";

/** @import { Hint } from "./coach.js" */
/** @import { Present } from "./messages.js" */
/** @import { Table } from "./table.js" */
/** @typedef {{step?: number, number?: number, picks?: string[], hint?: Hint | null}} Place */

export class Bookmark {
  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.key = `place:${table.id}`;
    // A phone may discard a hidden tab without another word.
    document.addEventListener("visibilitychange", () => document.hidden && this.keep());
    addEventListener("pagehide", () => this.keep());
  }

  keep() {
    const { state, replay, picker, coach, latest } = this.table;
    if (replay.isOpen) keepInTab(this.key, { step: replay.step });
    else if (state === "choosing")
      keepInTab(this.key, { number: latest?.number, picks: picker.picked, hint: coach.given });
  }

  forgetReplay() {
    if (this.step !== undefined) keepInTab(this.key, {});
  }

  /** The step at which a replay was open, if one was. */
  get step() {
    return this.#place.step;
  }

  /** Brings back the hint and the picks in hand, if the game has not moved on. @param {Present} now */
  restore(now) {
    const { number, picks = [], hint } = this.#place;
    // The hint and the picks may name a card of a hand that is hidden again.
    if (number === now.number && now.curtain && (hint || now.curtain.drawn)) return;
    keepInTab(this.key, {});
    if (number !== now.number) return;
    if (hint) this.table.coach.show(hint);
    this.table.picker.takeUp(picks);
  }

  /** @returns {Place} */
  get #place() {
    return keptInTab(this.key, {});
  }
}
