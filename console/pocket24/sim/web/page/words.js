// @ts-check
// The page's own words. They are written in Python, and come in the page's HTML.

/** @type {Record<string, Record<string, string>>} */
const WORDS = JSON.parse(document.getElementById("words")?.textContent ?? "");

/** The first of the browser's languages that we have, or else English. */
export function browserLanguage() {
  for (const tag of navigator.languages) {
    // "zh-TW" names no script, but implies one. Some browsers give tags such as "en-US@posix".
    const { language, script } = new Intl.Locale(
      /^[a-z]+(-[a-z]+)*/i.exec(tag)?.[0] ?? "en",
    ).maximize();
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
