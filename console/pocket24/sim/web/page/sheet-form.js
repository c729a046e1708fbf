// The form for a worksheet. The simulator makes the sheet, and it opens in a tab of its own.

const form = document.querySelector("#worksheet form");
const { language } = form.elements;

/** `languages` gives each language's own name by its tag. */
export function offerLanguages(languages) {
  language.replaceChildren(...Object.entries(languages).map(([tag, name]) => new Option(name, tag)));
  followPageLanguage();
}

/** Until the teacher has picked one. */
export function followPageLanguage() {
  for (const option of language.options) {
    option.defaultSelected = option.value === document.documentElement.lang;
  }
}
