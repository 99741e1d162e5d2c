// The player's files, in local storage. Where that is blocked, even naming it throws.

const PREFIX = "blocksnake/";

/** @template T @param {() => T} action @returns {T | undefined} */
function unlessBlocked(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** @param {string} name */
export const read = (name) => unlessBlocked(() => localStorage.getItem(PREFIX + name)) ?? undefined;

/** @param {string} name @param {string} text @returns {string | undefined} why it failed */
export function write(name, text) {
  try {
    localStorage.setItem(PREFIX + name, text);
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
