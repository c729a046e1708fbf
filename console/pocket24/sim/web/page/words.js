// @ts-check
// The page's own words. They are written in Python, and come in the page's HTML.

/** @type {Record<string, Record<string, string>>} */
const WORDS = JSON.parse(document.getElementById("words")?.textContent ?? "");

/** The first of the browser's languages that we have, or else English. */
export function browserLanguage() {
  for (const tag of navigator.languages) {
    // Some browsers give what is no tag, such as "C" or "en-US@posix".
    const [sound = "en"] = /^[a-z]{2,3}\b(-[a-z]{4}\b)?(-[a-z]{2}\b)?/i.exec(tag) ?? [];
    // "zh-TW" names no script, but implies one.
    const { language, script } = new Intl.Locale(sound).maximize();
    const ours = [`${language}-${script}`, language].find((each) => each in WORDS);
    if (ours) return ours;
  }
  return "en";
}

/** @param {string} name */
export function say(name) {
  return WORDS[document.documentElement.lang][name];
}

/** Fills in each `data-words` and `data-label`. @param {string} language */
export function translatePage(language) {
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll("[data-words]")) {
    element.textContent = say(element.getAttribute("data-words") ?? "");
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", say(element.getAttribute("data-label") ?? ""));
  }
}
