// What the game asks of the page. `src/platform/web/` declares these.

import { allowSound } from "./audio.js";
import { canvas, element, fail, uncover } from "./cover.js";
import { keepForOffline } from "./offline.js";
import { changeAddress } from "./place.js";

export { language, useLanguage } from "./language.js";
export { takeKeyCaps } from "./keys.js";
export { isNewlyInstalled } from "./local-storage.js";
export { navigate, takeBack } from "./place.js";
export { takeLeftFullScreen } from "./pointers.js";
export * from "./sharing.js";
export { extraZoom } from "./zoom.js";

export const hasSound = () => Boolean(globalThis.AudioContext);

export const now = () => Date.now();

export const utcOffset = () => -60 * new Date().getTimezoneOffset();

/** @param {string} name */
export const forgetParameter = (name) => changeAddress((url) => url.searchParams.delete(name));

/** @param {string} name @param {string} value */
export const setParameter = (name, value) =>
  changeAddress((url) => url.searchParams.set(name, value));

export const forgetLink = () => changeAddress((url) => (url.hash = ""));

export const address = () => location.origin + location.pathname;

export const isFramed = () => window.top !== window;

/** @param {string} name */
export const parameter = (name) => new URLSearchParams(location.search).get(name) ?? undefined;

/** @param {string} query */
export const matches = (query) => matchMedia(query).matches;

/** @param {string} screen @param {string} chosen @param {string} news */
export function announce(screen, chosen, news) {
  for (const [id, text] of Object.entries({ screen, chosen, news })) {
    if (element(id).textContent !== text) element(id).textContent = text;
  }
}

/** Shows a fault in the address, until the player does something. @param {string} message */
export function complain(message) {
  const notice = element("notice");
  notice.append(`${message}\n`);
  notice.hidden = false;
  const dismiss = () => {
    notice.hidden = true;
    canvas.focus();
  };
  notice.onclick = canvas.onkeydown = canvas.onpointerdown = dismiss;
}

/** @param {string} detail */
export const crash = (detail) => fail("page-crash", detail);

export function reveal() {
  uncover();
  allowSound();
  keepForOffline();
}
