// The cover over the canvas: first the progress bar, and later any failure.

import { say } from "./language.js";

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
export const canvas = element("game");

let hasFailed = false;

export function uncover() {
  element("cover").hidden = !hasFailed;
  canvas.focus();
}

/**
 * Says what went wrong. The first failure is the cause, so later ones are dropped.
 * @param {string} id
 * @param {unknown} [detail]
 */
export function fail(id, detail = "") {
  if (hasFailed) return;
  hasFailed = true;
  element("message").textContent = say(id);
  element("detail").textContent = String(detail);
  element("again").textContent = say("page-again");
  element("progress").hidden = true;
  element("cover").hidden = element("again").hidden = false;
  element("again").focus();
}
