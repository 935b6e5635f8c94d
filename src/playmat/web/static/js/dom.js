/** Small helpers for finding and making elements. */

/** @typedef {HTMLElement | SVGElement} Piece */

/**
 * The element that the page is known to have.
 * @template {Element} [T=HTMLElement]
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => T} [kind]
 * @returns {T}
 */
export function one(root, selector, kind) {
  const found = root.querySelector(selector);
  if (!(found instanceof (kind ?? HTMLElement))) throw new Error(`The page has no ${selector}`);
  return /** @type {T} */ (found);
}

/**
 * @template {Element} [T=Piece]
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => T} [kind]
 * @returns {T[]}
 */
export function all(root, selector, kind) {
  const found = [...root.querySelectorAll(selector)];
  return /** @type {T[]} */ (kind ? found.filter((element) => element instanceof kind) : found);
}

/**
 * The element that an event happened in.
 * @param {Event} event
 * @param {string} selector
 * @returns {Piece | null}
 */
export function within(event, selector) {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} name
 * @param {object} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function make(name, properties, ...children) {
  const element = document.createElement(name);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/** @param {DOMRect} box */
export function centre(box) {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/**
 * A distance on the screen as a `translate` value, which within an SVG is in the drawing's units.
 * @param {Piece} element
 * @param {number} x
 * @param {number} y
 */
export function shift(element, x, y) {
  const parent = element.parentNode;
  const back = parent instanceof SVGGraphicsElement ? parent.getScreenCTM()?.inverse() : null;
  return back ? `${back.a * x + back.c * y}px ${back.b * x + back.d * y}px` : `${x}px ${y}px`;
}
