// Shares the keyboard between the game and the browser.

import { canvas } from "./cover.js";

const SCROLLING = /^(Arrow|Space|Page|Home|End|Backspace|Slash|Quote)/;
const BROWSERS_OWN = /^(F\d+|Tab)$/;

export function guardKeys() {
  addEventListener(
    "keydown",
    (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey || BROWSERS_OWN.test(event.code)) {
        event.stopPropagation();
      } else if (event.target === canvas && SCROLLING.test(event.code)) {
        event.preventDefault();
      }
    },
    { capture: true },
  );
  addEventListener("focus", () => document.activeElement === document.body && canvas.focus());
  canvas.addEventListener("pointerdown", () => canvas.focus());
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
}
