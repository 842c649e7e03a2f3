/** @import { Message } from "./messages.js" */

const retryMs = 400;
// The host beats every two seconds. A phone that has slept or changed networks is not told that its line is dead.
const silenceMs = 5000;

/** The connection to the host, which keeps coming back until it is ended. */
export class Line {
  /** @param {{ opened(): void, received(message: Message): void, lost(): void }} listener */
  constructor(listener) {
    this.listener = listener;
    /** @type {WebSocket | undefined} */
    this.socket = undefined;
    this.timer = 0;
    this.ended = false;
    document.addEventListener("visibilitychange", () => document.hidden || this.connect());
    window.addEventListener("online", () => this.connect());
    this.connect();
  }

  /** @param {object} message is dropped if the line is down, and never sent later */
  send(message) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  end() {
    this.ended = true;
    this.drop();
  }

  drop() {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
  }

  connect() {
    if (this.ended) return;
    this.drop();
    this.socket = new WebSocket(`ws://${location.host}/ws`);
    this.socket.onopen = () => this.listener.opened();
    this.socket.onclose = () => this.retryAfter(retryMs);
    this.socket.onmessage = (event) => {
      this.expectNews();
      this.listener.received(JSON.parse(event.data));
    };
    this.expectNews();
  }

  expectNews() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.retryAfter(0), silenceMs);
  }

  /** @param {number} ms */
  retryAfter(ms) {
    this.drop();
    this.listener.lost();
    this.timer = setTimeout(() => this.connect(), ms);
  }
}
