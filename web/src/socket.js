// The line to a room. `src/platform/web/room.rs` declares these.

import { wake } from "./alarm.js";

/** @typedef {{ socket?: WebSocket, unsent: string[], unread: string[], failure?: string }} Line */

const PROBE_TIME = 5000;

/** @type {Map<number, Line>} */
const lines = new Map();
let last = 0;

/**
 * A browser does not say why a socket failed to open, so this asks whether anything is there.
 * @param {string} address
 */
async function findTheCause(address) {
  if (!navigator.onLine) return "offline";
  const health = new URL("../healthz", address.replace(/^ws/, "http"));
  const signal = AbortSignal.timeout(PROBE_TIME);
  /** @param {RequestMode} mode */
  const ask = (mode) => fetch(health, { mode, cache: "no-store", signal }).catch(() => undefined);
  // Only a room server lets another site read its answer. Any other shows only that it is there.
  const answer = (await ask("cors")) ?? (await ask("no-cors"));
  if (!answer) return "no-answer";
  if (answer.status === 429) return "too-many";
  const isARoomServer = answer.ok && (await answer.text().catch(() => "")) === "ok\n";
  return isARoomServer ? "dropped" : "no-rooms";
}

/** @param {string} address */
export function open(address) {
  /** @type {Line} */
  const line = { unsent: [], unread: [] };
  const id = ++last;
  lines.set(id, line);
  try {
    line.socket = new WebSocket(address);
  } catch {
    // The browser or the page's policy forbids this address.
    line.failure = "no-answer";
    return id;
  }
  let hasOpened = false;
  line.socket.onopen = () => {
    hasOpened = true;
    for (const text of line.unsent.splice(0)) send(id, text);
    if (document.hidden) reportVisibility();
  };
  line.socket.onmessage = ({ data }) => {
    line.unread.push(String(data));
    wake();
  };
  line.socket.onclose = async () => {
    if (!lines.has(id)) return;
    line.failure = hasOpened ? "dropped" : await findTheCause(address);
    wake();
  };
  return id;
}

/** @param {number} id @param {string} text */
export function send(id, text) {
  const line = lines.get(id);
  if (line?.socket?.readyState === WebSocket.OPEN) line.socket.send(text);
  else line?.unsent.push(text);
}

/** @param {number} id */
export const receive = (id) => lines.get(id)?.unread.shift();

/** @param {number} id */
export const failure = (id) => lines.get(id)?.failure;

/** @param {number} id */
export function close(id) {
  lines.get(id)?.socket?.close();
  lines.delete(id);
}

/** A hidden page gets no frames, so the game cannot say this itself. */
function reportVisibility() {
  for (const id of lines.keys()) send(id, JSON.stringify({ away: document.hidden }));
  wake();
}

document.addEventListener("visibilitychange", reportVisibility);
