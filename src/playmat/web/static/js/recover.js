// Fetches again what could not be loaded. Each page holds this script itself, as it must run even if
// nothing else arrives.
(() => {
  const [SHORTEST_WAIT, LONGEST_WAIT] = [500, 8000];
  /** @type {WeakMap<EventTarget, number>} */
  const waits = new WeakMap();

  /**
   * @param {EventTarget} failed
   * @param {() => void} attempt
   */
  function later(failed, attempt) {
    const wait = waits.get(failed) ?? SHORTEST_WAIT;
    waits.set(failed, Math.min(2 * wait, LONGEST_WAIT));
    setTimeout(attempt, wait);
  }

  /** A browser never asks twice for a module, so the whole page starts again. @param {string} address */
  function reloadOnceServed(address) {
    const again = () => later(window, () => reloadOnceServed(address));
    fetch(address).then((answer) => (answer.ok ? location.reload() : again()), again);
  }

  /**
   * @param {Element} picture
   * @param {string} name
   */
  function askAgain(picture, name) {
    const address = picture.getAttribute(name);
    if (!address || !picture.isConnected) return;
    picture.removeAttribute(name);
    picture.setAttribute(name, address);
  }

  /** @param {Event} event */
  function onError({ target }) {
    if (target instanceof HTMLScriptElement) later(target, () => reloadOnceServed(target.src));
    else if (target instanceof HTMLLinkElement) later(target, () => reloadOnceServed(target.href));
    else if (target instanceof HTMLImageElement) later(target, () => askAgain(target, "src"));
    else if (target instanceof SVGImageElement) later(target, () => askAgain(target, "href"));
  }

  addEventListener("error", onError, { capture: true });
})();
