// How far the player has zoomed the page, which a browser does not say.

/** The steps that browsers zoom by. */
const STEPS = [0.5, 0.667, 0.75, 0.8, 0.9, 1.1, 1.2, 1.25, 1.33, 1.5, 1.7, 1.75, 2, 2.4, 2.5, 3];

/** Chromium and Safari measure the window unzoomed. A sidebar seldom gives just such a ratio. */
const atFirst = () => STEPS.find((step) => Math.abs(outerWidth / innerWidth / step - 1) < 0.015);

let zoom = (window.top === window && atFirst()) || 1;
let ratio = devicePixelRatio;
let width = innerWidth;

export function extraZoom() {
  // Zooming changes the ratio and keeps the physical width. Another monitor changes both.
  const isTheSameWindow = Math.abs((innerWidth * devicePixelRatio) / (width * ratio) - 1) < 0.02;
  if (isTheSameWindow) zoom *= devicePixelRatio / ratio;
  ratio = devicePixelRatio;
  width = innerWidth;
  return Math.max(0, Math.round(100 * zoom) - 100);
}
