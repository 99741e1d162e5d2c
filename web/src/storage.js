// The player's files, in local storage. Where that is blocked, even naming it throws.

const PREFIX = "blocksnake/";

/** @type {Promise<boolean> | undefined} */
let persistence;

/** @template T @param {() => T} action @returns {T | undefined} */
function unlessBlocked(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** @param {string} name @param {number} limit */
export const read = (name, limit) =>
  unlessBlocked(() => localStorage.getItem(PREFIX + name))?.slice(0, limit >>> 0);

/** @param {string} name @param {string} text @returns {string | undefined} why it failed */
export function write(name, text) {
  try {
    localStorage.setItem(PREFIX + name, text);
    // Or the browser may clear it, as Safari does after a week without a visit.
    // Firefox asks the player, so it waits for a game's end.
    if (/^(records|mazes)\//.test(name))
      persistence ??= navigator.storage?.persist?.().catch(() => false);
  } catch (error) {
    return /** @type {Error} */ (error).name;
  }
}

/** @param {string} name */
export const remove = (name) => unlessBlocked(() => localStorage.removeItem(PREFIX + name));

/** @param {string} start */
export const list = (start) =>
  (unlessBlocked(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length));
