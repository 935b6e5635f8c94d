/** The coach: a hint during a game, and a review after it. */

import { make, one, within } from "./dom.js";
import { morph } from "./morph.js";
import { ask, tell } from "./notices.js";
import { request } from "./server.js";
import { say } from "./sound.js";

/** @import { Present } from "./messages.js" */
/** @import { Table } from "./table.js" */
/** @typedef {{number: number, action: string, text: string}} Hint */

const dialog = one(document, "dialog.review", HTMLDialogElement);

export class Coach {
  /** Whether the people who share this device have agreed to hints. */
  #agreed = false;
  /** @type {Hint | null} The hint that is on show. */
  given = null;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.advice = one(table.root, ".advice");
  }

  /** @param {Present} now */
  async hint(now) {
    const { table } = this;
    if (!now.my_turn || !this.#isChoosing()) return tell("A hint is for when you have a choice.");
    if (now.curtain) return tell("Show your hand first: a hint may name a card in it.");
    if (now.may_resign.length > 1 && !this.#agreed) {
      this.#agreed = (await ask("Does everybody here agree to hints?", ["We agree"])) !== null;
      if (!this.#agreed) return;
    }
    if (!table.people.latest?.hints_allowed) return table.propose("hints");
    this.#advise("The coach is thinking", true);
    const hint = await table.send("hint");
    if (!hint || hint.number !== table.latest?.number || !this.#isChoosing()) return this.clear();
    this.show(hint);
    say(hint.text);
  }

  /** @param {Hint} hint */
  show(hint) {
    this.#advise(hint.text);
    this.table.picker.suggest(hint.action);
    this.given = hint;
  }

  async review() {
    const { table } = this;
    if (!table.latest?.ending) return tell("A game is reviewed once it is over.");
    const body = one(dialog, "div");
    body.replaceChildren(
      make("p", { className: "is-working" }, "The coach is going over the game"),
    );
    body.onclick = (event) => {
      const button = within(event, "[data-step]");
      if (!button) return;
      dialog.close();
      table.openReplay(Number(button.dataset.step));
      this.#advise(button.previousElementSibling?.textContent ?? "");
    };
    dialog.showModal();
    try {
      morph(body, (await request("POST", `/ui/tables/${table.id}/review`)).html);
    } catch (error) {
      dialog.close();
      tell(error);
    }
  }

  clear() {
    this.given = null;
    this.#advise("");
  }

  #isChoosing() {
    return this.table.state === "choosing" || this.table.state === "curtain";
  }

  /** @param {string} text */
  #advise(text, isWorking = false) {
    this.advice.textContent = text;
    this.advice.classList.toggle("is-working", isWorking);
  }
}
