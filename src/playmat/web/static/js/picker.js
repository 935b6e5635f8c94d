/** Narrows what is on offer as the reader picks elements of the board. It knows no rules. */

import { all, centre, make, one, shift, within } from "./dom.js";
import { dismiss, tell } from "./notices.js";
import { zoom } from "./zoom.js";

/** @import { Piece } from "./dom.js" */
/** @import { Choice } from "./messages.js" */
/**
 * Something that the reader can do now: the picks, then the button if it has one.
 * @typedef {Pick<Choice, "picks" | "button"> & Partial<Choice> & {take: () => void}} Offer
 */

export class Picker {
  /** @type {Offer[]} */
  #offers = [];
  /** @type {string[]} */
  #picked = [];
  #prompt = "";
  /** @type {Offer | undefined} */
  #hinted;
  /** Whether the reader was last in this table by keyboard, so that the focus should follow. */
  #byKeyboard = false;

  /** @param {HTMLElement} table */
  constructor(table) {
    this.table = table;
    this.board = one(table, ".board");
    this.buttons = one(table, ".buttons");
    table.addEventListener("keydown", () => (this.#byKeyboard = true));
    addEventListener("pointerdown", () => (this.#byKeyboard = false));
    this.board.addEventListener("click", (event) => {
      const piece = within(event, "[data-pick]") ?? within(event, "[data-zoom]");
      if (piece) this.press(piece);
    });
    for (const type of ["pointerover", "focusin"]) {
      table.addEventListener(type, (event) => {
        const near = within(event, ".can-pick, .buttons button");
        this.#preview(near?.dataset.pick ?? near?.textContent);
      });
    }
  }

  /**
   * @param {string} prompt
   * @param {Offer[]} offers
   */
  offer(prompt, offers = []) {
    this.#prompt = prompt;
    this.#offers = offers;
    this.#hinted = undefined;
    this.#picked = [];
    this.#draw();
    this.#bringIntoSight();
  }

  /** Points out the picks and the button that make an action. @param {string} action */
  suggest(action) {
    const fitting = this.#offers.filter((offer) => offer.actions?.[0] === action);
    // A longer run would commit to later actions, about which the coach has said nothing.
    this.#hinted = fitting.find((offer) => offer.actions?.length === 1) ?? fitting[0];
    this.#picked = [];
    this.#draw();
  }

  /** A click, a tap or a key on an element of the board. @param {Piece} piece */
  press(piece) {
    const { pick = "", carry } = piece.dataset;
    // What can be carried may be stuck only because its choices are not yet on offer.
    const why = carry && !this.#offers.length ? undefined : piece.dataset.why;
    if (this.pick(pick)) return this.#bringIntoSight();
    if (pick === this.#picked.at(-1)) this.putBack();
    else if (piece.dataset.zoom) zoom(piece);
    else if (why) tell(why);
    else this.putBack();
  }

  /** Goes on with the picks so far, or starts again from this one. @param {string} id */
  pick(id) {
    if (!this.#next(this.#picked).has(id)) {
      if (id === this.#picked.at(-1) || !this.#next([]).has(id)) return false;
      this.#picked = [];
    }
    dismiss();
    this.#picked.push(id);
    const made = this.#complete().find((offer) => !offer.button);
    if (made) this.#take(made);
    else this.#draw();
    return true;
  }

  /** @param {string | undefined} id */
  isInHand(id) {
    return this.#picked[0] === id;
  }

  /** Whether anything was in hand. */
  putBack() {
    const held = this.#picked.splice(0).length > 0;
    if (held) this.#draw();
    return held;
  }

  /** @param {string[]} picked */
  #remaining(picked) {
    return this.#offers.filter((offer) => picked.every((id, index) => offer.picks[index] === id));
  }

  /** @param {string[]} picked */
  #next(picked) {
    return new Set(this.#remaining(picked).flatMap((offer) => offer.picks[picked.length] ?? []));
  }

  #complete() {
    return this.#remaining(this.#picked).filter(
      ({ picks }) => picks.length === this.#picked.length,
    );
  }

  /** @param {Offer} offer */
  #take(offer) {
    // A dragged piece stays where it was dropped, and glides on from there in the next frame.
    this.#offers = [];
    this.#mark();
    this.#picked = [];
    this.#drawBar();
    offer.take();
  }

  /** @param {string | undefined} id */
  #piece(id) {
    return all(this.board, "[data-pick]").find((piece) => piece.dataset.pick === id);
  }

  #draw() {
    this.#mark();
    this.#carry();
    this.#drawBar();
    this.#preview(this.#picked.at(-1));
    const focus = document.activeElement;
    const isAdrift = focus === document.body || this.board.contains(focus);
    if (this.#byKeyboard && isAdrift && !focus?.matches(".can-pick")) {
      const onward = all(this.table, ".buttons .main, .can-pick, .buttons button");
      (onward.find((next) => next.matches(".main")) ?? onward[0])?.focus();
    }
  }

  /** On a board that is taller than the screen, some of what can be picked stays on show. */
  #bringIntoSight() {
    const picks = all(this.board, ".can-pick");
    if (!picks.length || this.board.offsetHeight <= innerHeight) return;
    const foot = innerHeight - one(this.table, ".bar").offsetHeight;
    const heights = picks.map((piece) => centre(piece.getBoundingClientRect()).y);
    if (!heights.some((y) => y > 0 && y < foot)) picks[0]?.scrollIntoView({ block: "center" });
  }

  #mark() {
    const next = this.#next(this.#picked);
    const starts = this.#next([]);
    all(this.board, "[data-pick]").forEach((piece, index) => {
      const id = piece.dataset.pick ?? "";
      const isPicked = this.#picked.includes(id);
      const answers = next.has(id) || starts.has(id) || isPicked;
      piece.classList.toggle("can-pick", next.has(id));
      piece.classList.toggle("is-picked", isPicked);
      piece.classList.toggle("is-hinted", !isPicked && !!this.#hinted?.picks.includes(id));
      piece.setAttribute("role", answers ? "button" : "img");
      if (answers) piece.setAttribute("aria-pressed", `${isPicked}`);
      else piece.removeAttribute("aria-pressed");
      piece.tabIndex = next.has(id) || (!next.size && !index) ? 0 : -1;
    });
  }

  /** A piece that hops is shown on the last square that was picked for it. */
  #carry() {
    for (const piece of all(this.board, "[data-carry]")) piece.style.removeProperty("translate");
    const [piece, square] = [this.#piece(this.#picked[0]), this.#piece(this.#picked.at(-1))];
    if (piece?.dataset.carry !== "hop" || !square || square === piece) return;
    const [from, to] = [
      centre(piece.getBoundingClientRect()),
      centre(square.getBoundingClientRect()),
    ];
    piece.style.translate = shift(piece, to.x - from.x, to.y - from.y);
  }

  #drawBar() {
    const inHand = this.#piece(this.#picked.at(-1));
    const offers = this.#complete();
    const prompt = one(this.table, ".prompt");
    const words = inHand?.dataset.then ?? this.#prompt;
    if (prompt.textContent !== words) prompt.textContent = words;
    const notes = new Set(offers.flatMap((offer) => offer.note || []));
    one(this.table, ".note").textContent = [...notes].join("\n");
    /** @type {(label: string, className: string, onclick: () => void) => HTMLElement} */
    const button = (label, className, onclick) => make("button", { className, onclick }, label);
    this.buttons.replaceChildren(
      ...offers.map((offer) =>
        button(offer.button ?? "", this.#look(offer), () => this.#take(offer)),
      ),
      ...(inHand?.dataset.zoom ? [button("Read card", "quiet", () => zoom(inHand))] : []),
      ...(inHand ? [button("Put back", "quiet", () => this.putBack())] : []),
    );
  }

  /** @param {Offer} offer */
  #look(offer) {
    return `${offer.main ? "main" : ""} ${offer === this.#hinted ? "is-hinted" : ""}`.trim();
  }

  /** @param {string | null | undefined} id */
  #preview(id) {
    for (const preview of all(this.board, "[data-preview]")) {
      const shown = preview.dataset.preview === (id ?? this.#picked.at(-1));
      preview.classList.toggle("is-previewed", shown && this.#offers.length > 0);
    }
  }
}
