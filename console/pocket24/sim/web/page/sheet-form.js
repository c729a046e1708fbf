// @ts-check
// The form for a worksheet. Python makes the sheet, and it opens in a tab of its own.

import { one } from "./elements.js";
import { say } from "./words.js";

/** @typedef {{address: string} | {refusal: string}} Outcome */

const form = one("#worksheet form", HTMLFormElement);
const [language, level, lesson] = ["language", "level", "lesson"].map((name) =>
  one(`#worksheet [name=${name}]`, HTMLSelectElement),
);
const refusal = one("#worksheet .refusal", HTMLElement);
const link = one("#worksheet a", HTMLAnchorElement);
const button = one("#worksheet button", HTMLButtonElement);

/** @param {(query: string) => Promise<Outcome>} makeSheet */
export function listenToSheetForm(makeSheet) {
  // A sheet has a level or a lesson, and never both.
  level.addEventListener("change", () => {
    lesson.value = "";
  });
  lesson.addEventListener("change", () => {
    level.value = "";
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const fields = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
    const query = new URLSearchParams([
      ...fields,
      ["page_language", document.documentElement.lang],
    ]);
    refusal.textContent = "";
    link.hidden = button.disabled = true;
    show(await makeSheet(String(query)).catch(() => ({ refusal: say("unfinished") })));
    button.disabled = false;
  });
}

/** The sheet is in the page's language, until the teacher picks one. @param {string} tag */
export function suggestLanguage(tag) {
  for (const option of language.options) option.defaultSelected = option.value === tag;
}

/** @param {Outcome} outcome */
function show(outcome) {
  if ("refusal" in outcome) {
    refusal.textContent = outcome.refusal;
    refusal.scrollIntoView({ block: "nearest" });
    return;
  }
  link.href = outcome.address;
  // A browser blocks a new tab that comes too long after the click.
  link.hidden = Boolean(window.open(outcome.address));
  link.scrollIntoView({ block: "nearest" });
}
