/** What a deck holds, as a cost curve and as a list. */

import { all, make } from "../dom.js";
import { counted } from "./words.js";

/**
 * @import { DeckCard } from "./messages.js"
 * @typedef {DeckCard & {copies: number}} Held
 */

const TOP_COST = 9;

/** @param {Held[]} cards */
const total = (cards) => cards.reduce((sum, card) => sum + card.copies, 0);

/**
 * @param {HTMLElement} curve
 * @param {Held[]} held
 */
export function showCurve(curve, held) {
  const bars = Array.from({ length: TOP_COST + 1 }, (_, cost) =>
    total(held.filter((card) => card.cost !== null && Math.min(card.cost, TOP_COST) === cost)),
  );
  const tallest = Math.max(4, ...bars);
  curve.replaceChildren(
    ...bars.map((copies, cost) => {
      const label = cost === TOP_COST ? `${cost}+` : `${cost}`;
      const item = make(
        "li",
        {},
        make("span", { className: "unseen" }, `Cost ${label}: ${counted(copies, "card")}`),
        make("b", { ariaHidden: "true" }, `${copies || ""}`),
        make("i", {}),
        make("small", { ariaHidden: "true" }, label),
      );
      item.style.setProperty("--share", `${copies / tallest}`);
      return item;
    }),
  );
}

/**
 * @param {HTMLElement} list
 * @param {Held[]} held
 * @param {string[]} unknownLines
 * @param {{step(card: DeckCard, by: number): void, dropLine(index: number): void}} on
 */
export function showList(list, held, unknownLines, on) {
  const focused = all(list, "button").findIndex((button) => button === document.activeElement);
  /** @type {(sign: string, ariaLabel: string, onclick: () => void) => HTMLElement} */
  const button = (sign, ariaLabel, onclick) =>
    make("button", { type: "button", className: "quiet", ariaLabel, onclick }, sign);
  /** @param {Held} card */
  const line = (card) =>
    make(
      "li",
      {},
      make("b", {}, `${card.copies}`),
      make("span", {}, card.name),
      button("−", `Take out ${card.name}`, () => on.step(card, -1)),
      button("+", `One more ${card.name}`, () => on.step(card, 1)),
    );
  const groups = [...new Set(held.map((card) => card.group))].flatMap((group) => {
    const cards = held.filter((card) => card.group === group);
    cards.sort((a, b) => (a.cost ?? 0) - (b.cost ?? 0));
    return [make("h2", {}, `${group} · ${total(cards)}`), make("ul", {}, ...cards.map(line))];
  });
  const unread = unknownLines.map((text, index) =>
    make(
      "li",
      {},
      make("span", {}, text),
      button("✕", `Take out ${text}`, () => on.dropLine(index)),
    ),
  );
  if (unread.length) groups.unshift(make("h2", {}, "Not in this set"), make("ul", {}, ...unread));
  list.replaceChildren(...groups);
  const buttons = all(list, "button");
  if (focused >= 0) (buttons[focused] ?? buttons.at(-2))?.focus({ preventScroll: true });
}
