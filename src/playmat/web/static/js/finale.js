/** The picture of the winner that covers the board when a game ends. */

import { make, one } from "./dom.js";

/** @import { GameOver } from "./messages.js" */

export class Finale {
  /** @param {HTMLElement} table */
  constructor(table) {
    this.root = one(table, ".finale");
    this.root.onclick = () => (this.root.hidden = true);
  }

  /**
   * Once it has been put away, it stays away until the game ends anew.
   * @param {GameOver | null} ending
   * @param {boolean} isAnimated
   */
  show(ending, isAnimated) {
    const { root } = this;
    root.classList.toggle("is-new", isAnimated);
    if (!ending) return void (root.hidden = false);
    root.classList.toggle("is-won", !ending.lost && !ending.is_draw);
    const winners = one(root, ".winners");
    winners.replaceChildren(...ending.pictures.map((src) => make("img", { src, alt: "" })));
    if (ending.pictures.length) delete winners.dataset.icon;
    else winners.dataset.icon = ending.is_draw ? "draw" : "trophy";
    one(root, ".verdict").textContent = ending.text;
    one(root, ".final-score").textContent = ending.score;
  }
}
