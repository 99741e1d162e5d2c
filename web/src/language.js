// The language of the page's own messages, until the game has loaded and says which it speaks.

import { messages } from "./release.js";

/** @param {string} tag */
function supported(tag) {
  if (/^zh[-_](hant|tw|hk|mo)/i.test(tag)) return "zh-Hant";
  return /^zh/i.test(tag) ? "zh-Hans" : /^en/i.test(tag) ? "en" : undefined;
}

/** The first of the browser's languages that the game has. */
export const language = () => navigator.languages.map(supported).find(Boolean) ?? "en";

/** @param {string} tag */
export const useLanguage = (tag) => (document.documentElement.lang = tag);

/** @param {string} id */
export const say = (id) => messages[document.documentElement.lang][id];

useLanguage(supported(new URLSearchParams(location.search).get("lang") ?? "") ?? language());
