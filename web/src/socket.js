// The line to a room. `src/platform/web/room.rs` declares these.

import { wake } from "./alarm.js";

/** @type {Map<number, { socket: WebSocket, unsent: string[], unread: string[] }>} */
const lines = new Map();
let last = 0;

/** @param {string} address */
export function open(address) {
  last++;
  try {
    const socket = new WebSocket(address);
    const line = {
      socket,
      unsent: /** @type {string[]} */ ([]),
      unread: /** @type {string[]} */ ([]),
    };
    socket.onopen = () => line.unsent.splice(0).forEach((text) => socket.send(text));
    socket.onmessage = ({ data }) => {
      line.unread.push(String(data));
      wake();
    };
    socket.onclose = wake;
    lines.set(last, line);
  } catch {
    // A secure page may not open a plain socket. The game finds this one closed.
  }
  return last;
}

/** @param {number} id @param {string} text */
export function send(id, text) {
  const line = lines.get(id);
  if (line?.socket.readyState === WebSocket.OPEN) line.socket.send(text);
  else line?.unsent.push(text);
}

/** @param {number} id */
export const receive = (id) => lines.get(id)?.unread.shift();

/** @param {number} id */
export const isClosed = (id) =>
  (lines.get(id)?.socket.readyState ?? WebSocket.CLOSED) === WebSocket.CLOSED;

/** @param {number} id */
export function close(id) {
  lines.get(id)?.socket.close();
  lines.delete(id);
}

/** @param {number} fresh */
export function token(fresh) {
  try {
    return Number((sessionStorage["blocksnake/token"] ??= String(fresh)));
  } catch {
    return fresh;
  }
}
