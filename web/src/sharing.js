// Links and files, coming in and going out.

import { wake } from "./alarm.js";
import { canvas, element } from "./cover.js";
import { say } from "./language.js";

/** One byte over the largest file that the game reads, so that it can refuse the rest unread. */
const MOST_BYTES = (256 << 20) + 1;
/** Some browsers read a download's blob only after asking where to save it. */
const BLOB_LIFE = 600_000;

/** What has come, until the game takes it. */
const arrived = {
  /** @type {{ name: string, bytes: Uint8Array }[]} */ files: [],
  /** @type {string[]} */ texts: [],
  /** @type {string[]} */ links: [],
  /** Ids of messages. @type {string[]} */ replies: [],
};
export const takeFile = () => arrived.files.shift();
export const takeText = () => arrived.texts.shift();
export const takeLink = () => arrived.links.shift();
export const takeReply = () => arrived.replies.shift();

/** @template T @param {T[]} queue @param {T} item */
function bring(queue, item) {
  queue.push(item);
  wake();
}

/** A link may be cut off anywhere, but other fragments are not ours. */
function followLink() {
  const start = location.hash.split("=")[0];
  if (start && ["#maze", "#replay", "#daily"].some((kind) => kind.startsWith(start)))
    bring(arrived.links, location.hash);
}

/** @param {File | undefined} file */
async function open(file) {
  if (!file) return;
  // A folder cannot be read, and is reported as an empty file is.
  const bytes = await file
    .slice(0, MOST_BYTES)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0));
  bring(arrived.files, { name: file.name, bytes: new Uint8Array(bytes) });
}

followLink();
addEventListener("hashchange", followLink);
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  open(event.dataTransfer?.files[0]);
});
addEventListener("paste", (event) => {
  if (!(event.target instanceof HTMLInputElement)) pasted(event.clipboardData?.getData("text"));
});

/** @param {string | undefined} text */
const pasted = (text) =>
  text?.trim() ? bring(arrived.texts, text) : bring(arrived.replies, "cannot-paste");

export const paste = async () =>
  pasted(await navigator.clipboard?.readText().catch(() => undefined));

export function chooseFile() {
  const input = /** @type {HTMLInputElement} */ (element("file"));
  input.value = "";
  input.onchange = () => open(input.files?.[0]);
  input.click();
}

/** @param {string} text @param {string} done the message if it works */
export async function copy(text, done) {
  try {
    await navigator.clipboard.writeText(text);
    bring(arrived.replies, done);
  } catch {
    offer(text, done);
  }
}

/** A phone has a share sheet. @param {string} url */
export async function share(url) {
  if (!navigator.share || !matchMedia("(pointer: coarse)").matches) return copy(url, "copied-link");
  await navigator
    .share({ url })
    .catch((error) => (error.name === "AbortError" ? undefined : copy(url, "copied-link")));
}

/**
 * Shows the whole text, with a button whose click is the gesture that Safari wants.
 * @param {string} text
 * @param {string} done
 */
function offer(text, done) {
  const dialog = /** @type {HTMLDialogElement} */ (element("offer"));
  const box = /** @type {HTMLTextAreaElement} */ (element("offered"));
  for (const id of ["copy-this", "copy", "close"]) element(id).textContent = say(`page-${id}`);
  element("copy").onclick = () => {
    box.select();
    const isCopied = document.execCommand("copy");
    if (!isCopied) return;
    dialog.close();
    bring(arrived.replies, done);
  };
  dialog.onclose = () => canvas.focus();
  box.value = text;
  if (!dialog.open) dialog.showModal();
  box.select();
}

/** @param {string} name @param {string} text */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), BLOB_LIFE);
}
