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

const ownJournal = JOURNAL + crypto.getRandomValues(new Uint32Array(2)).join("-");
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

/** @param {string} name @param {string} text */
const writeText = (name, text) => storage.change([name, new TextEncoder().encode(text)]);

export async function openFiles() {
  // First, or another tab could move an item between the two readings, and neither would have it.
  const items = (unlessBlocked(() => Object.entries(localStorage)) ?? []).filter(
    ([key]) => key.startsWith(OLD_FILE) || key.startsWith(JOURNAL),
  );
  await storage.load();
  const wanted = new Set(items.map(([key]) => `${RECEIPTS}/${key}`));
  for (const receipt of storage.list(RECEIPTS)) {
    if (!wanted.has(receipt)) storage.remove(receipt);
  }
  // A journal is of this release, so its files are the ones that keep their names.
  const isJournal = (/** @type {string[]} */ [key]) => Number(key.startsWith(JOURNAL));
  for (const [key, text] of items.sort((a, b) => isJournal(b) - isJournal(a))) takeIn(key, text);
  wasEmpty = storage.isEmpty();

  addEventListener("storage", ({ key, newValue }) => {
    if (!key?.startsWith(JOURNAL) || !newValue) return;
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
  const isReplaceable = name === "last.json" || /\.json\.\d+$/.test(name);
  let place = name;
  if (name === "settings.toml" && isTaken(name)) {
    // `src/data/migrations.rs` adds these choices to the player's.
    place = "older-tab.toml";
  } else if (!isReplaceable) {
    const inAFolder = name === "chosen.maze" ? `mazes/${name}` : name;
    for (let number = 2; isTaken(place); number++)
      place = inAFolder.replace(/(\.[^./]*)?$/, `-${number}$1`);
  }
  writeText(place, text);
}

function writeJournal() {
  const changes = storage.uncommittedChanges().filter(([name]) => !name.startsWith(RECEIPTS));
  if (changes.length === 0) return;
  // Each byte becomes one character, since a file need not be text.
  const entries = changes.map(([name, bytes]) => [
    name,
    bytes && Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""),
  ]);
  unlessBlocked(() => localStorage.setItem(ownJournal, JSON.stringify(entries)));
  // The browser may keep the page, and bring it back.
  storage.whenCommitted().then(() => unlessBlocked(() => localStorage.removeItem(ownJournal)));
}

/** @param {string} journal */
function replayJournal(journal) {
  /** @type {[string, string | null][]} */
  const entries = JSON.parse(journal);
  for (const [name, characters] of entries) {
    if (characters === null) storage.remove(name);
    else
      storage.write(
        name,
        Uint8Array.from(characters, (each) => each.charCodeAt(0)),
      );
  }
}
