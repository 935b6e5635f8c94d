// Put into the page by clicks.py. It times each click, up to the paint that shows its answer.
window.clicks = [];
let click = null;

function askServer() {
  if (click) click.asked = click.waiting = true;
}

addEventListener("click", (event) => (click = { at: event.timeStamp, asked: false }), true);

const { fetch: pagesFetch, WebSocket: PagesSocket } = window;
window.fetch = (...request) => (askServer(), pagesFetch(...request));
window.WebSocket = class extends PagesSocket {
  constructor(address) {
    super(address);
    this.addEventListener("message", ({ data }) => {
      if (click && data.startsWith('{"frame"')) click.waiting = false;
    });
  }
};

new MutationObserver(() => {
  if (!click || click.waiting) return;
  const { at, asked } = click;
  click = null;
  const shown = performance.now() - at;
  // A task that is set from an animation frame runs once that frame has been painted.
  const note = () => window.clicks.push({ asked, shown, ms: performance.now() - at });
  requestAnimationFrame(() => setTimeout(note));
}).observe(document, { subtree: true, childList: true, attributes: true });
