// Links and files, coming in and going out.

import { wake } from "./alarm.js";
import { say } from "./language.js";

/** One byte over the largest file that the game reads, so that it can refuse the rest unread. */
const MOST_BYTES = (16 << 20) + 1;

/** @type {{ name: string, bytes: Uint8Array }[]} */
const dropped = [];
let link = location.hash;

addEventListener("hashchange", () => (link = location.hash));
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", async (event) => {
  event.preventDefault();
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  // A folder cannot be read, and is reported as an empty file is.
  const bytes = await file
    .slice(0, MOST_BYTES)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0));
  dropped.push({ name: file.name, bytes: new Uint8Array(bytes) });
  wake();
});

export const takeDropped = () => dropped.shift();

export function takeLink() {
  const taken = link;
  link = "";
  return taken || undefined;
}

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    prompt(say("page-copy"), text);
  }
}

/** @param {string} name @param {string} text */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
