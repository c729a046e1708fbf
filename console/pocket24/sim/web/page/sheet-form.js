// The form for a worksheet. The simulator makes the sheet, and it opens in a tab of its own.

const form = document.querySelector("#worksheet form");
const { language, level, lesson } = form.elements;

// A sheet has a level or a lesson, and never both.
level.addEventListener("change", () => (lesson.value = ""));
lesson.addEventListener("change", () => (level.value = ""));

/** By each language's tag, `languages` gives its own name and `lessons` the lessons' titles. */
export function offerChoices({ languages, lessons }) {
  const pageLanguage = document.documentElement.lang;
  Object.entries(languages).forEach(([tag, name], index) => {
    language.options[index] ??= new Option(name, tag);
    // Until the teacher has picked one.
    language.options[index].defaultSelected = tag === pageLanguage;
  });
  lessons[pageLanguage].forEach((title, index) => {
    const number = index + 1;
    lesson.options[number] ??= new Option("", number);
    lesson.options[number].text = `${number}. ${title}`;
  });
}
