// Wakes the game, which sleeps between frames.

let ring = () => {};
let timer = 0;

export const wake = () => ring();

/** @param {() => void} callback */
export function wakeWith(callback) {
  ring = callback;
}

/** @param {number | undefined} milliseconds */
export function setAlarm(milliseconds) {
  clearTimeout(timer);
  if (milliseconds !== undefined) timer = window.setTimeout(wake, Math.ceil(milliseconds));
}

addEventListener("hashchange", wake);
