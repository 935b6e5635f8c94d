/** The socket to one table. It comes back by itself when the connection drops. */

/** @import { Frame } from "./frames.js" */

const GONE = 4404;
const LONGEST_WAIT = 3000;

export class Link {
  /** @type {WebSocket | undefined} */
  #socket;
  #wait = 200;

  /**
   * @param {string} id
   * @param {{open(): void, frame(frame: Frame): void, lost(forGood: boolean): void}} on
   */
  constructor(id, on) {
    this.address = `${location.origin.replace("http", "ws")}/ui/tables/${id}/frames`;
    this.on = on;
    this.#connect();
  }

  /** @param {object} message Dropped while there is no connection: `open` starts afresh. */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #connect() {
    const socket = (this.#socket = new WebSocket(this.address));
    socket.onopen = () => this.on.open();
    socket.onmessage = (event) => {
      this.#wait = 200;
      this.on.frame(JSON.parse(event.data));
    };
    socket.onclose = (event) => {
      this.on.lost(event.code === GONE);
      if (event.code === GONE) return;
      setTimeout(() => this.#connect(), this.#wait);
      this.#wait = Math.min(2 * this.#wait, LONGEST_WAIT);
    };
  }
}
