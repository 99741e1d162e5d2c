// The text field, which lies over the canvas. `src/platform/web/field.rs` declares these.

import { wake } from "./alarm.js";
import { canvas, element } from "./cover.js";

export const field = /** @type {HTMLInputElement} */ (element("field"));

/** What tells a phone which keyboard to show. @type {Record<string, Record<string, string>>} */
const KEYBOARDS = {
  name: { inputmode: "text", autocapitalize: "words" },
  code: { inputmode: "text", autocapitalize: "characters" },
  address: { inputmode: "url", autocapitalize: "none" },
};
/** Safari gives this code to the Enter that ends an input method's word. */
const COMPOSING = 229;

/** @type {string[]} */
const keys = [];
let isEdited = false;

export const takeFieldKey = () => keys.shift();

export function takeFieldText() {
  if (!isEdited) return undefined;
  isEdited = false;
  return field.value;
}

/**
 * @param {Float32Array} place
 * @param {string} label
 * @param {string} content
 * @param {string} color
 * @param {number} longest
 */
export function showField(place, label, content, color, longest) {
  const [left, top, width, height] = Array.from(place, (pixels) => pixels / devicePixelRatio);
  Object.assign(field.style, {
    left: `${left}px`,
    top: `${top}px`,
    width: `${width}px`,
    height: `${height}px`,
    // An iPhone zooms the page to a field whose text is under 16 pixels.
    fontSize: `${Math.max(16, height * 0.45)}px`,
    color,
  });
  if (!field.hidden) return;
  for (const [name, value] of Object.entries(KEYBOARDS[content])) field.setAttribute(name, value);
  field.ariaLabel = label;
  field.maxLength = longest;
  field.hidden = false;
  field.focus();
}

export function hideField() {
  if (field.hidden) return;
  canvas.focus();
  field.hidden = true;
}

/** @param {string} text @param {boolean} isSelected */
export function setFieldText(text, isSelected) {
  isEdited = false;
  field.value = text;
  field.setSelectionRange(isSelected ? 0 : text.length, text.length);
}

field.addEventListener("input", () => {
  isEdited = true;
  wake();
});

field.addEventListener("keydown", (event) => {
  const isTheGames = ["Enter", "Escape", "Tab"].includes(event.key);
  if (!isTheGames || event.isComposing || event.keyCode === COMPOSING) return;
  event.preventDefault();
  if (event.repeat) return;
  if (event.key === "Tab") canvas.focus();
  keys.push(event.key);
  wake();
});
