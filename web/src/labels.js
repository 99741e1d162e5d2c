// Text in scripts that the game's font lacks. `src/platform/web/system_fonts.rs` declares this.

import { element } from "./cover.js";

/**
 * @typedef {[number, number, number, number]} Box
 * @typedef {{ text: string, color: string, place: Box, visible: Box, size: number, is_centred: boolean }} Label
 */

/** The game's layout only guessed the text's width, so it may shrink to this share of its size. */
const SMALLEST = 0.6;

/** @param {number} physical */
const px = (physical) => `${physical / devicePixelRatio}px`;

/** @param {string} json */
export function showLabels(json) {
  const layer = element("labels");
  layer.replaceChildren();
  for (const label of /** @type {Label[]} */ (JSON.parse(json))) {
    const [left, top, right, bottom] = label.place;
    const [shownLeft, shownTop, shownRight, shownBottom] = label.visible;
    const insets = [shownTop - top, right - shownRight, bottom - shownBottom, shownLeft - left];
    const box = layer.appendChild(document.createElement("div"));
    const words = box.appendChild(document.createElement("span"));
    words.textContent = label.text;
    Object.assign(box.style, {
      left: px(left),
      top: px(top),
      width: px(right - left),
      height: px(bottom - top),
      color: label.color,
      textAlign: label.is_centred ? "center" : "left",
      clipPath: `inset(${insets.map(px).join(" ")})`,
    });
    for (let share = 1; share >= SMALLEST; share -= 0.05) {
      box.style.fontSize = px(label.size * share);
      if (words.offsetHeight <= box.offsetHeight + 1) break;
    }
  }
}
