// Where the player is in the game's menus, for the browser's Back and for Tab.

import { wake } from "./alarm.js";

export const place = { hasNext: false, hasPrevious: false };
/** Away from the home screen the history has one more entry, which Back takes away. */
let hasEntry = history.state?.isInside === true;
/** The address to keep, while the game is itself taking that entry away. @type {string | undefined} */
let leavingWith;
let address = location.href;
let backs = 0;

export const takeBack = () => backs > 0 && backs-- > 0;

/** Changes the address, and keeps that change if an entry is being taken away. @param {(url: URL) => void} change */
export function changeAddress(change) {
  const url = new URL(location.href);
  change(url);
  if (url.href === location.href) return;
  address = url.href;
  history.replaceState(history.state, "", url);
}

/** @param {boolean} isInside @param {boolean} hasNext @param {boolean} hasPrevious */
export function navigate(isInside, hasNext, hasPrevious) {
  Object.assign(place, { hasNext, hasPrevious });
  if (leavingWith || backs > 0) return;
  address = location.href;
  if (isInside === hasEntry) return;
  hasEntry = isInside;
  if (isInside) {
    history.replaceState({ isInside: false }, "");
    return history.pushState({ isInside }, "");
  }
  leavingWith = address;
  history.back();
}

addEventListener("popstate", (event) => {
  // Following a link pops too, but to an entry that the game has not marked.
  if (!event.state) return void (hasEntry = false);
  // An earlier entry's address may have a choice or a link that the player has since left.
  history.replaceState(event.state, "", address);
  if (!leavingWith && hasEntry) backs++;
  [hasEntry, leavingWith] = [event.state.isInside, undefined];
  wake();
});
