/** Turns one board into the next in place, so that pictures, scrolling and focus stay put. */

/**
 * @param {Element} board
 * @param {string} html Built by the server, which escapes all text.
 */
export function morph(board, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  morphChildren(board, template.content);
}

/** @param {Node} node */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  const names = ["data-key", "data-pick", "src", "href"].map((name) => node.getAttribute(name));
  return [node.nodeName, ...names].join("|");
}

/**
 * @param {Node} old
 * @param {Node} next
 */
function morphChildren(old, next) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const child of old.childNodes) {
    const alike = spare.get(identity(child));
    if (alike) alike.push(child);
    else spare.set(identity(child), [child]);
  }
  const children = [...next.childNodes].map((child) => {
    const kept = spare.get(identity(child))?.shift();
    if (kept) morphNode(kept, child);
    return kept ?? child;
  });
  for (const child of [...spare.values()].flat()) child.remove();
  children.forEach((child, index) => {
    const there = old.childNodes[index] ?? null;
    if (there !== child) old.insertBefore(child, there);
  });
}

/**
 * The picker sets these again in any case. Taking them away would drop the focus, and restyle.
 * @param {Element} element
 * @param {string} name
 */
function isPickers(element, name) {
  return name === "tabindex" || (name === "role" && element.hasAttribute("data-pick"));
}

/**
 * @param {Node} old
 * @param {Node} next
 */
function morphNode(old, next) {
  if (!(old instanceof Element && next instanceof Element)) {
    if (old.nodeValue !== next.nodeValue) old.nodeValue = next.nodeValue;
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (!next.hasAttribute(name) && !isPickers(old, name)) old.removeAttribute(name);
  }
  for (const { name, value } of next.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  morphChildren(old, next);
}
