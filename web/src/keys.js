// Shares the keyboard between the game and the browser.

import { wake } from "./alarm.js";
import { canvas } from "./cover.js";
import { field } from "./field.js";
import { place } from "./place.js";

const SCROLLING = /^(Arrow|Space|Page|Home|End|Backspace|Slash|Quote|Tab)/;
/** The game needs these to undo and redo. Every other shortcut is the browser's. */
const UNDOING = /^(Control|Meta|Shift|z$|y$)/i;

/** @type {string[]} */
const caps = [];
export const takeKeyCaps = () => caps.splice(0);

/** @param {KeyboardEvent} event */
function isTheBrowsers(event) {
  // A layout for another script has the Latin letters in their usual places.
  const letter = /^[^ -~]$/.test(event.key) ? event.code.replace("Key", "") : event.key;
  if (event.ctrlKey || event.metaKey) return !UNDOING.test(letter);
  // Past the last control, Tab leaves the game as it would any other part of a page.
  if (event.code === "Tab") return !(event.shiftKey ? place.hasPrevious : place.hasNext);
  return event.altKey || /^F\d+$/.test(event.code);
}

/** Typing goes to the field, wherever the focus is. @param {KeyboardEvent} event */
const isForTheField = (event) => !field.hidden && /^(\S|Backspace|Process|Dead)$/u.test(event.key);

export function guardKeys() {
  addEventListener(
    "keydown",
    (event) => {
      if (event.target === field) return;
      if (isForTheField(event)) {
        event.stopPropagation();
        field.focus();
      } else if (isTheBrowsers(event)) event.stopPropagation();
      else if (event.target === document.body && event.code !== "Tab") canvas.focus();
      else if (event.target === canvas && SCROLLING.test(event.code)) event.preventDefault();
    },
    { capture: true },
  );
  addEventListener("focus", () => document.activeElement === document.body && canvas.focus());
  canvas.addEventListener("pointerdown", () => canvas.focus());
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());

  // Only Chromium tells the layout. Elsewhere the game learns each key as it is pressed.
  const { keyboard } =
    /** @type {{ keyboard?: { getLayoutMap(): Promise<Map<string, string>> } }} */ (navigator);
  keyboard?.getLayoutMap().then(
    (layout) => {
      layout.forEach((cap, code) => caps.push(`${code} ${cap}`));
      wake();
    },
    () => {},
  );
}
