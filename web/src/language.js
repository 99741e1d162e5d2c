// The language of the page's own messages, until the game has loaded and says which it speaks.

import { messages } from "./release.js";

/** A language and its script, such as `zh Hant` for `zh-TW`. @param {string} tag */
function writing(tag) {
  try {
    const { language, script } = new Intl.Locale(tag.trim().replaceAll("_", "-")).maximize();
    return `${language} ${script}`;
  } catch {
    return undefined;
  }
}

/** @param {string} tag */
const supported = (tag) => Object.keys(messages).find((ours) => writing(ours) === writing(tag));

const preferred = navigator.languages.map(supported).find(Boolean) ?? "en";

/** The first of the browser's languages that the game has. */
export const language = () => preferred;

/** @param {string} tag */
export const useLanguage = (tag) => (document.documentElement.lang = tag);

/** @param {string} id */
export const say = (id) => messages[document.documentElement.lang][id];

useLanguage(supported(new URLSearchParams(location.search).get("lang") ?? "") ?? preferred);
