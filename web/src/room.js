// What the page knows of rooms, apart from the line to one. `src/platform/web/room.rs` declares these.

/** A slow answer must not keep the game from starting. */
const PATIENCE = 5000;
/** Copies of the game in other folders of the site share the storage. */
const TICKET = `blocksnake-ticket ${new URL(".", location.href).pathname}`;

let server = new Uint8Array();
/** @type {string | undefined} */
let ticket;

export const serverFile = () => server;

export async function fetchServerFile() {
  /** @param {RequestCache} cache */
  const get = (cache) => fetch("server.txt", { cache, signal: AbortSignal.timeout(PATIENCE) });
  try {
    // With no network the last answer will do, so that Online can say that the network is missing.
    const response = await get("no-cache").catch(() => get("force-cache"));
    // Some hosts answer with their home page for any file that they lack.
    const isAPage = response.headers.get("Content-Type")?.includes("html");
    if (response.ok && !isAPage) server = new Uint8Array(await response.arrayBuffer());
  } catch {
    // The site names no server.
  }
}

/** A browser may refuse any storage. A reload then loses the seat. @param {() => void} use */
function withStorage(use) {
  try {
    use();
  } catch {
    // The ticket lasts as long as the page.
  }
}

/**
 * The ticket for a room: this tab's from before a reload, or else that of a tab that was closed.
 * @param {string} room
 */
export function takeTicket(room) {
  withStorage(() => {
    const stored = [sessionStorage, localStorage].map((storage) => storage.getItem(TICKET));
    ticket = stored.find((text) => text && JSON.parse(text).room === room) ?? undefined;
  });
  reclaimTicket();
  return ticket;
}

function reclaimTicket() {
  withStorage(() => localStorage.getItem(TICKET) === ticket && localStorage.removeItem(TICKET));
}

/** @param {string} text */
export function keepTicket(text) {
  ticket = text;
  withStorage(() => sessionStorage.setItem(TICKET, text));
}

function shareTicket() {
  const isInARoom = new URLSearchParams(location.search).has("room");
  withStorage(() => isInARoom && ticket && localStorage.setItem(TICKET, ticket));
}

// Tabs that are open have seats of their own, so a ticket is shared only once its tab has gone.
addEventListener("pagehide", shareTicket);
addEventListener("pageshow", reclaimTicket);
// A phone opens each link in a new tab, and may end a hidden one with no warning.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) reclaimTicket();
  else if (matchMedia("(pointer: coarse)").matches) shareTicket();
});

/** A frame may not leave for a page with no TLS. @param {string} address */
export function openPage(address) {
  if (window.top === window) location.assign(address);
  else window.open(address, "_blank", "noopener");
}
