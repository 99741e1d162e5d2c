// The player's files. The game cannot wait for IndexedDB, so it reads and writes a copy in memory,
// and the changes follow in the background, a transaction at a time.

import { wake } from "./alarm.js";
import * as database from "./database.js";

/** @typedef {import("./database.js").Change} Change */

const MILLISECONDS_BETWEEN_TRIES = 5000;

/** The files of each folder. @type {Map<string, Map<string, Uint8Array>>} */
const folders = new Map();
/** The changes that are not yet in the database. @type {Map<string, Change>} */
const uncommitted = new Map();
/** The removals that need no write to come first. @type {WeakSet<Change>} */
const deletions = new WeakSet();
/** Tabs tell each other the names of the files that they have changed. */
const otherTabs = new BroadcastChannel("blocksnake");

/** Why the database could not be read. Nothing may then be written over it. @type {unknown} */
let readError;
/** The name of the error that the last transaction ended in. @type {string | undefined} */
let failureName;
/** It resolves when there are no more changes to commit. @type {Promise<void> | undefined} */
let committing;
let hasNewsFromOtherTabs = false;
/** @type {Promise<boolean> | undefined} */
let persistence;

/** The files that are in the same folder as `name`. @param {string} name */
function folderOf(name) {
  const folder = name.slice(0, name.indexOf("/") + 1);
  const files = folders.get(folder) ?? new Map();
  folders.set(folder, files);
  return files;
}

/** @param {Change} change */
function applyInMemory([name, bytes]) {
  if (bytes) folderOf(name).set(name, bytes);
  else folderOf(name).delete(name);
}

/** Fills the copy in memory. Call it before anything else. */
export async function load() {
  otherTabs.onmessage = ({ data }) => reread(data);
  try {
    for (const file of await database.readAll()) applyInMemory(file);
  } catch (error) {
    readError = error;
    setFailure(/** @type {Error} */ (error).name);
  }
}

/** @param {string[]} names */
async function reread(names) {
  for (const change of await database.readSome(names).catch(() => [])) {
    if (!uncommitted.has(change[0])) applyInMemory(change);
  }
  // A game in play saves a part at every step, and no list needs to follow that.
  if (!names.every(isAPart)) announceNews();
}

/** Whether this is what was played after a saved game was written. @param {string} name */
export const isAPart = (name) => /\.json\.\d+$/.test(name);

/** Has the game look at its lists again. */
export function announceNews() {
  hasNewsFromOtherTabs = true;
  wake();
}

export function takeNews() {
  const hasNews = hasNewsFromOtherTabs;
  hasNewsFromOtherTabs = false;
  return hasNews;
}

/** @param {string} name @param {number} [limit] @returns {Uint8Array | undefined} */
export const read = (name, limit) => folderOf(name).get(name)?.subarray(0, limit);

/** @param {string} folder which is empty for the files at the top @returns {string[]} */
export const list = (folder) => [...folderOf(folder && `${folder}/`).keys()];

export const isEmpty = () => [...folders.values()].every((files) => files.size === 0);

/** @param {string} name @param {Uint8Array} bytes */
export function write(name, bytes) {
  // The game lends its own memory, so the bytes must be copied.
  change([name, bytes.slice()]);
  // Or the browser may clear it, as Safari does after a week without a visit.
  // Firefox asks the player, so it waits for a game's end.
  if (/^(records|mazes)\//.test(name))
    persistence ??= navigator.storage?.persist?.().catch(() => false);
}

/** @param {string} name */
export const remove = (name) => change([name, undefined]);

/** Removes a file that no other replaces. @param {string} name */
export function removeForGood(name) {
  /** @type {Change} */
  const deletion = [name, undefined];
  deletions.add(deletion);
  change(deletion);
}

/** @param {Change} change */
export function change(change) {
  applyInMemory(change);
  uncommitted.set(change[0], change);
  // All that one frame changes goes into one transaction.
  committing ??= Promise.resolve().then(commitAll);
}

async function commitAll() {
  while (uncommitted.size > 0) {
    try {
      await commit(uncommittedChanges());
      setFailure(undefined);
    } catch (error) {
      setFailure(/** @type {Error} */ (error).name);
      // A full database refuses any transaction that writes, so deletions go alone and make room.
      const deleted = uncommittedChanges().filter((change) => deletions.has(change));
      if (deleted.length > 0) await commit(deleted).catch(() => {});
      await new Promise((resolve) => setTimeout(resolve, MILLISECONDS_BETWEEN_TRIES));
    }
  }
  if (!readError) setFailure(undefined);
  committing = undefined;
}

/** @param {Change[]} batch */
async function commit(batch) {
  if (readError) throw readError;
  await database.commit(batch);
  for (const change of batch) {
    if (uncommitted.get(change[0]) === change) uncommitted.delete(change[0]);
  }
  otherTabs.postMessage(batch.map(([name]) => name));
}

/** @param {string | undefined} name */
function setFailure(name) {
  if (name === failureName) return;
  failureName = name;
  wake();
}

export const failure = () => failureName;
export const isUnread = () => readError !== undefined;
export const isCommitted = () => uncommitted.size === 0;
export const whenCommitted = async () => committing;
export const uncommittedChanges = () => [...uncommitted.values()];

// The browser asks before the player leaves what is not saved.
addEventListener("beforeunload", (event) => {
  if (failureName && !isCommitted()) event.preventDefault();
});
