// Takes what lies in local storage into the player's files. Two kinds of thing lie there:
//
// - the files of earlier releases, one of which may still be open in another tab;
// - the journal of a tab that was closed, which holds the changes that it had not yet committed.
//   Only local storage can be written while a page is closing.
//
// An item is removed only after the transaction that takes it in. That transaction leaves a receipt,
// so that the item is not taken twice if the tab is closed in between.

import * as storage from "./storage.js";

const OLD_FILE = "blocksnake/";
const JOURNAL = "blocksnake-journal/";
const RECEIPTS = "receipts";

/** Where `src/data/migrations.rs` looks for choices to add to the player's settings. */
const FURTHER_SETTINGS = "older-tab.toml";

/** The changes that came from items, which stay until they are committed and so need no journal. */
const takenIn = new WeakSet();
let wasEmpty = false;

/** Whether this is the first start of a game that was added to an iPhone's home screen. */
export const isNewlyInstalled = () => wasEmpty && Reflect.get(navigator, "standalone") === true;

/** Where local storage is blocked, even naming it throws. @template T @param {() => T} action */
function unlessBlocked(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** @param {string} name */
function textOf(name) {
  const bytes = storage.read(name);
  return bytes && new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
}

/** @param {import("./storage.js").Change} change */
function apply(change) {
  takenIn.add(change);
  storage.change(change);
}

/** @param {string} name @param {string} text */
const writeText = (name, text) => apply([name, new TextEncoder().encode(text)]);

export async function openFiles() {
  // First, or another tab could move an item between the two readings, and neither would have it.
  const items = (unlessBlocked(() => Object.entries(localStorage)) ?? []).filter(
    ([key]) => key.startsWith(OLD_FILE) || key.startsWith(JOURNAL),
  );
  await storage.load();
  const wanted = new Set(items.map(([key]) => `${RECEIPTS}/${key}`));
  for (const receipt of storage.list(RECEIPTS)) {
    if (!wanted.has(receipt)) apply([receipt, undefined]);
  }
  // Oldest first: the files of earlier releases, and then the journals, whose keys hold their times.
  const order = (/** @type {string[]} */ [key]) => (key.startsWith(JOURNAL) ? key : "");
  items.sort((a, b) => order(a).localeCompare(order(b)));
  for (const [key, text] of items) takeIn(key, text);
  wasEmpty = storage.isEmpty();

  addEventListener("storage", ({ key, newValue }) => {
    // A tab that was frozen hears late, when another may have dealt with the journal.
    if (!key?.startsWith(JOURNAL) || !newValue || localStorage.getItem(key) !== newValue) return;
    takeIn(key, newValue);
    storage.announceNews();
  });
  addEventListener("pagehide", writeJournal);
}

/** @param {string} key @param {string} text */
async function takeIn(key, text) {
  const receipt = `${RECEIPTS}/${key}`;
  if (textOf(receipt) !== text) {
    if (key.startsWith(JOURNAL)) replayJournal(text);
    else addOldFile(key.slice(OLD_FILE.length), text);
    writeText(receipt, text);
  }
  await storage.whenCommitted();
  if (localStorage.getItem(key) === text) localStorage.removeItem(key);
}

/**
 * Once its files have moved, an older tab sees none, and may give a new file a name that is in use.
 * @param {string} name
 * @param {string} text
 */
function addOldFile(name, text) {
  const isTaken = (/** @type {string} */ place) => (textOf(place) ?? text) !== text;
  // The last game, and the newest part of a saved one, are written over as a matter of course.
  const isReplaceable = name === "last.json" || storage.isAPart(name);
  let place = name;
  if (name === "settings.toml" && isTaken(name)) {
    place = FURTHER_SETTINGS;
  } else if (!isReplaceable) {
    const inAFolder = name === "chosen.maze" ? `mazes/${name}` : name;
    for (let number = 2; isTaken(place); number++)
      place = inAFolder.replace(/(\.[^./]*)?$/, `-${number}$1`);
  }
  writeText(place, text);
}

function writeJournal() {
  const changes = new Map(storage.uncommittedChanges().filter((change) => !takenIn.has(change)));
  // This tab never saw the player's own choices, so its choices must not replace them.
  if (storage.isUnread()) {
    if (changes.has("settings.toml")) changes.set(FURTHER_SETTINGS, changes.get("settings.toml"));
    changes.delete("settings.toml");
    changes.delete("chosen.maze");
  }
  if (changes.size === 0) return;
  // Each byte becomes one character, since a file need not be text.
  const entries = Array.from(changes, ([name, bytes]) => [
    name,
    bytes && Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""),
  ]);
  const key = `${JOURNAL}${Date.now()}-${crypto.getRandomValues(new Uint32Array(1))}`;
  unlessBlocked(() => localStorage.setItem(key, JSON.stringify(entries)));
  // The browser may keep the page, and bring it back.
  storage.whenCommitted().then(() => unlessBlocked(() => localStorage.removeItem(key)));
}

/** @param {string} journal */
function replayJournal(journal) {
  /** @type {[string, string | null][]} */
  const entries = JSON.parse(journal);
  for (const [name, characters] of entries) {
    const bytes =
      characters === null ? undefined : Uint8Array.from(characters, (each) => each.charCodeAt(0));
    apply([name, bytes]);
  }
}
