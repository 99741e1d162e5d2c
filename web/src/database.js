// The IndexedDB database that holds the player's files: one store, of bytes by name.

import { openDB } from "./idb.js";

/** A file's name and its bytes, or `undefined` if it is removed. @typedef {[string, Uint8Array | undefined]} Change */

/** @type {import("./idb.js").IDBPDatabase | undefined} */
let connection;

/** A browser may close the connection at any time, so each transaction checks for one. */
async function connect() {
  const forget = () => {
    connection?.close();
    connection = undefined;
  };
  connection ??= await openDB("blocksnake", 1, {
    upgrade: (database) => database.createObjectStore("files"),
    blocking: forget,
    terminated: forget,
  });
  return connection;
}

/** @returns {Promise<Change[]>} */
export async function readAll() {
  const { store, done } = (await connect()).transaction("files");
  const [names, contents] = await Promise.all([store.getAllKeys(), store.getAll(), done]);
  return names.map((name, index) => [String(name), contents[index]]);
}

/** @param {string[]} names @returns {Promise<Change[]>} */
export async function readSome(names) {
  const { store, done } = (await connect()).transaction("files");
  const [contents] = await Promise.all([Promise.all(names.map((name) => store.get(name))), done]);
  return names.map((name, index) => [name, contents[index]]);
}

/** Makes all of the changes, or none. @param {Change[]} changes */
export async function commit(changes) {
  const transaction = (await connect()).transaction("files", "readwrite");
  const { store } = transaction;
  const request = async (/** @type {Change} */ [name, bytes]) =>
    bytes ? store.put(bytes, name) : store.delete(name);
  try {
    await Promise.all([...changes.map(request), transaction.done]);
  } catch (error) {
    // A request that is refused at once does not end the transaction, and the others must not stand.
    try {
      transaction.abort();
    } catch {
      // It has ended already.
    }
    throw error;
  }
}
