/** Animates a board from one frame to the next. `sdk/picture.py` lists the attributes. */

import { all, centre, shift } from "./dom.js";
import { morph } from "./morph.js";

/** @import { Piece } from "./dom.js" */
/** @typedef {Map<string, {piece: Piece, box: DOMRect, parent: Element | null, byHand: boolean}>} Places */

export const AT_REST = { held: 0, still: 0 };

const GLIDE = 380;
const HOP = 230;
const GLIMPSE = { offset: [0, 0.08, 0.86, 1], opacity: [0, 1, 1, 0] };
const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Record<string, {frames: PropertyIndexedKeyframes, time: number, holds?: boolean, easing?: string}>} */
const EFFECTS = {
  spin: { frames: { rotate: ["-1080deg", "0deg"] }, time: 1100, holds: true },
  roll: { frames: { rotate: ["-540deg", "0deg"], scale: [0.4, 1.25, 1] }, time: 700, holds: true },
  flip: { frames: { scale: ["0 1", "1 1"] }, time: 350 },
  shake: { frames: { rotate: ["0deg", "-7deg", "6deg", "-4deg", "0deg"] }, time: 450 },
  // Two totals meet once the dice have stopped. Each comes from its `--away`, which a board sets.
  prevail: { frames: collision("0 0", 1.35, "0deg"), time: 2000, holds: true, easing: "linear" },
  rebound: {
    frames: collision("var(--away)", 0.6, "25deg"),
    time: 2000,
    holds: true,
    easing: "linear",
  },
  pulse: { frames: { scale: [1, 1.22, 1] }, time: 450 },
  charge: { frames: { translate: ["0 0", "var(--charge)", "0 0"] }, time: 500 },
  shrink: { frames: { scale: [4, 3.6, 1] }, time: 800 },
  topple: { frames: { offset: [0], rotate: ["0deg"], translate: ["0 0"] }, time: 600 },
  pop: {
    frames: { offset: [0, 0.3, 0.6, 1], opacity: [0, 0, 1, 1], scale: [0.3, 0.3, 1.9, 1] },
    time: 800,
    easing: "linear",
  },
  transform: {
    frames: { rotate: ["var(--turn)", "var(--turn)", "0deg", "0deg"], scale: [1, 1.5, 1.7, 1] },
    time: 750,
    easing: "ease-in-out",
  },
  assemble: { frames: { opacity: [0, 1], translate: ["var(--away)", "0 0"] }, time: 450 },
  vanish: { frames: { opacity: [1, 1, 0, 0] }, time: 750, easing: "ease-in-out" },
  reveal: { frames: GLIMPSE, time: 1400, easing: "linear" },
  showcase: { frames: GLIMPSE, time: 2000, easing: "linear" },
  linger: {
    frames: { offset: [0, 1], visibility: ["visible", "visible"], opacity: [1, 0] },
    time: 400,
  },
};

export class Motion {
  /** @type {Animation[]} */
  #running = [];
  /** @type {Element[]} */
  #leaving = [];
  #speed = 1;
  #held = 0;

  /** @param {HTMLElement} board */
  constructor(board) {
    this.board = board;
  }

  /**
   * Shows a frame. Gives the milliseconds until its spins have stopped, and until all is still.
   * @param {string} html
   * @param {number} speed A multiple of the usual time; 0 for no motion at all.
   */
  show(html, speed) {
    this.finish();
    if (!speed || reduced.matches) {
      morph(this.board, html);
      return AT_REST;
    }
    const before = this.#places();
    morph(this.board, html);
    const after = this.#places();
    this.#speed = speed;
    this.#playEffects();
    for (const key of after.keys()) this.#bring(key, before, after);
    const renamed = new Set(all(this.board, "[data-from]").map((piece) => piece.dataset.from));
    for (const [key, place] of before) {
      if (!after.has(key) && !renamed.has(key)) this.#takeAway(place);
    }
    const ends = this.#running.map((motion) => Number(motion.effect?.getComputedTiming().endTime));
    return { held: this.#held * speed, still: Math.max(0, ...ends) };
  }

  finish() {
    for (const motion of this.#running.splice(0)) motion.cancel();
    for (const ghost of this.#leaving.splice(0)) ghost.remove();
  }

  /** @returns {Places} */
  #places() {
    return new Map(
      all(this.board, "[data-key], .is-placed").map((piece) => [
        piece.dataset.key ?? piece.dataset.becomes ?? "",
        {
          piece,
          box: piece.getBoundingClientRect(),
          parent: piece.parentElement,
          byHand: Boolean(piece.style.translate),
        },
      ]),
    );
  }

  /**
   * @param {Piece} piece
   * @param {PropertyIndexedKeyframes} frames
   * @param {number} time
   * @param {number} delay
   */
  #play(piece, frames, time, delay = this.#held, easing = "cubic-bezier(.2,.7,.3,1)") {
    const wait = delay + Number(piece.dataset.wait ?? 0);
    const timing = { duration: time * this.#speed, delay: wait * this.#speed, easing };
    const motion = piece.animate(frames, { ...timing, fill: "backwards" });
    this.#running.push(motion);
    return motion;
  }

  #playEffects() {
    const effects = all(this.board, "[data-effect]").flatMap((piece) => {
      const effect = EFFECTS[piece.dataset.effect ?? ""];
      return effect ? [{ piece, ...effect }] : [];
    });
    this.#held = Math.max(0, ...effects.map(({ time, holds }) => (holds ? time : 0)));
    for (const { piece, frames, time, holds, easing } of effects) {
      this.#play(piece, frames, time, holds ? 0 : this.#held, easing);
    }
    if (!this.#held) return;
    for (const piece of all(this.board, "[data-after]")) {
      this.#play(piece, { opacity: [0, 1] }, 200, EFFECTS[piece.dataset.after ?? ""]?.time);
    }
  }

  /**
   * @param {string} key
   * @param {Places} before
   * @param {Places} after
   */
  #bring(key, before, after) {
    const place = after.get(key);
    if (!place) return;
    const { piece, box } = place;
    const { from = "", via = "" } = piece.dataset;
    const start = before.get(key) ?? before.get(from) ?? after.get(from);
    const carrier = piece.parentElement?.closest("[data-key]")?.getAttribute("data-key") ?? "";
    const isNew = !before.has(key) && !(before.has(from) && !after.has(from));
    if (isNew && (start || !carrier || before.has(carrier))) {
      this.#play(piece, { opacity: [0, 1], scale: [start ? 0.7 : 1.4, 1] }, start ? GLIDE : 240);
    }
    if (!start) return;
    // A piece within another is already carried as far as that one goes.
    const [was, is] = [before.get(carrier), after.get(carrier)];
    const carried = was && is ? gap(was.box, is.box) : { x: 0, y: 0 };
    // The reader who carried a piece has already taken it through its stops.
    const stops = (start.byHand ? [] : via.split(" ")).flatMap(
      (stop) => after.get(stop)?.box ?? [],
    );
    const route = [start.box, ...stops].map((stop) => gap(stop, box));
    if (route.every(({ x, y }) => Math.hypot(x - carried.x, y - carried.y) < 2)) return;
    const translate = route.map(({ x, y }) => shift(piece, x - carried.x, y - carried.y));
    const frames = { translate: [...translate, "0px 0px"] };
    if (!stops.length) this.#play(piece, frames, GLIDE);
    else this.#play(piece, { ...frames, easing: "ease" }, HOP * route.length, this.#held, "linear");
  }

  /** @param {{piece: Piece, box: DOMRect, parent: Element | null}} place */
  #takeAway({ piece, box, parent }) {
    if (piece.isConnected || piece.parentElement || !parent?.isConnected) return;
    for (const part of [piece, ...all(piece, "*")]) {
      for (const name of ["data-key", "data-pick", "data-wait", "tabindex"]) {
        part.removeAttribute(name);
      }
    }
    piece.setAttribute("aria-hidden", "true");
    piece.classList.add("is-leaving");
    parent.append(piece);
    if (piece instanceof HTMLElement) {
      Object.assign(piece.style, { position: "absolute", width: `${box.width}px` });
      const { x, y } = gap(box, piece.getBoundingClientRect());
      piece.style.translate = shift(piece, x, y);
    }
    this.#leaving.push(piece);
    this.#play(piece, { opacity: [1, 1, 0] }, 500, this.#held, "linear").onfinish = () =>
      piece.remove();
  }
}

/**
 * @param {string} translate Where it ends up.
 * @param {number} scale
 * @param {string} rotate
 * @returns {PropertyIndexedKeyframes}
 */
function collision(translate, scale, rotate) {
  const away = "var(--away)";
  return {
    offset: [0, 0.3, 0.36, 0.54, 0.62, 0.72, 0.94, 1],
    opacity: [0, 0, 1, 1, 1, 1, 1, 0],
    translate: [away, away, away, away, "0 0", translate, translate, translate],
    scale: [0.5, 0.5, 1, 1, 1, scale, scale, scale],
    rotate: [...Array(5).fill("0deg"), rotate, rotate, rotate],
  };
}

/**
 * @param {DOMRect} box
 * @param {DOMRect} from
 */
function gap(box, from) {
  const [there, here] = [centre(box), centre(from)];
  return { x: there.x - here.x, y: there.y - here.y };
}
