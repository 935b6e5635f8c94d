/** The socket to one table. It comes back by itself when the connection drops. */

/** @import { Company, Frame } from "./frames.js" */

const REFUSED = 4400;
const SHORTEST_WAIT = 200;
const LONGEST_WAIT = 4000;
const LONG_SLEEP = 15_000;
const PULSE = 15_000;

export class Link {
  /** @type {WebSocket | undefined} */
  #socket;
  #wait = SHORTEST_WAIT;
  #retry = 0;
  #hiddenAt = 0;
  #isUnanswered = false;

  /**
   * @param {string} id
   * @param {object} on
   * @param {() => void} on.open
   * @param {(update: {frame?: Frame, company?: Company, refusal?: string}) => void} on.update
   * @param {(reason: string) => void} on.lost
   */
  constructor(id, on) {
    this.address = `${location.origin.replace("http", "ws")}/ui/tables/${id}/frames`;
    this.on = on;
    this.#connect();
    // After a sleep or a change of network, a dead socket can look open for minutes.
    setInterval(() => this.#takePulse(), PULSE);
    addEventListener("offline", () => this.#lose(""));
    addEventListener("online", () => this.#connect());
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.#hiddenAt = Date.now();
      else if (this.#hiddenAt && Date.now() - this.#hiddenAt > LONG_SLEEP) this.#connect();
    });
  }

  /** @param {object} message Dropped while there is no connection: `open` starts afresh. */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #takePulse() {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    if (this.#isUnanswered) return this.#lose("");
    this.#isUnanswered = true;
    this.send({ type: "ping" });
  }

  #hangUp() {
    clearTimeout(this.#retry);
    this.#isUnanswered = false;
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.close();
    this.#socket = undefined;
  }

  #connect() {
    this.#hangUp();
    const socket = (this.#socket = new WebSocket(this.address));
    socket.onopen = () => this.on.open();
    socket.onmessage = (event) => {
      this.#wait = SHORTEST_WAIT;
      this.#isUnanswered = false;
      this.on.update(read(event.data));
    };
    socket.onclose = ({ code, reason }) =>
      code === REFUSED ? this.on.lost(reason) : this.#lose(reason);
  }

  /** @param {string} reason */
  #lose(reason) {
    this.#hangUp();
    this.on.lost(`${reason || "The game is saved."} Reconnecting…`);
    // The spread keeps a restarted server from being called by every page at once.
    this.#retry = setTimeout(() => this.#connect(), this.#wait * (1 + Math.random()));
    this.#wait = Math.min(2 * this.#wait, LONGEST_WAIT);
  }
}

/** A line of JSON, and after a frame its board. @param {string} message */
function read(message) {
  const [line = ""] = message.split("\n", 1);
  const update = JSON.parse(line);
  if (update.frame) update.frame.html = message.slice(line.length + 1);
  return update;
}
