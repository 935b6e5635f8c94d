// Put into the page by clicks.py. It times each click, up to the paint that shows its answer.
window.clicks = [];
let click = null;

addEventListener("click", (event) => (click = { at: event.timeStamp, asked: false }), true);

window.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    this.addEventListener("message", ({ data }) => {
      if (click && data.includes('{"frame"')) click.waiting = false;
    });
  }

  send(message) {
    if (click && message.includes('"act"')) click.asked = click.waiting = true;
    super.send(message);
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
