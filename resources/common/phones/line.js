/** @import { Message } from "./messages.js" */

const retryMs = 400;
// The host beats every two seconds. A phone that has slept or changed networks is not told that its line is dead.
const beatMs = 2500;
const silenceMs = 5000;
const openingMs = 30000;

/** The connection to the host, which keeps coming back until it is ended. */
export class Line {
  /** @param {{ opened(): void, received(message: Message): void, lost(): void }} listener */
  constructor(listener) {
    this.listener = listener;
    /** @type {WebSocket | undefined} */
    this.socket = undefined;
    this.timer = 0;
    this.heardAt = 0;
    this.ended = false;
    document.addEventListener("visibilitychange", () => document.hidden || this.wake());
    window.addEventListener("online", () => this.wake());
  }

  /** @param {object} message is dropped if the line is down, and never sent later */
  send(message) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  end() {
    this.ended = true;
    this.drop();
  }

  connect() {
    this.ended = false;
    this.drop();
    try {
      this.socket = new WebSocket(`ws://${location.host}/ws`);
    } catch {
      // Some browsers inside other apps forbid sockets.
      return this.retryAfter(silenceMs);
    }
    this.socket.onopen = () => {
      this.expectNews();
      this.listener.opened();
    };
    this.socket.onclose = () => this.retryAfter(retryMs);
    this.socket.onmessage = (event) => {
      this.expectNews();
      this.listener.received(JSON.parse(event.data));
    };
    this.timer = setTimeout(() => this.retryAfter(0), openingMs);
  }

  /** Leaves alone a line that is still opening, or has just been heard from. */
  wake() {
    const isOpening = this.socket?.readyState === WebSocket.CONNECTING;
    if (!this.ended && !isOpening && Date.now() - this.heardAt > beatMs) this.retryAfter(0);
  }

  drop() {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
  }

  expectNews() {
    this.heardAt = Date.now();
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
