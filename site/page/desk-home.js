// @ts-check
// The desk's first view: the form for a new set, and the classes that are kept.

import { addressWith, ask, onClick, pickFile } from "./desk-parts.js";
import { all, made, one } from "./elements.js";
import { say } from "./words.js";

const newSet = one("#new-set", HTMLFormElement);
const knownSet = one("#known-set", HTMLFormElement);

export class Home {
  #store;
  #open;
  #isBusy = false;

  /**
   * @param {import("./desk-store.js").ClassStore} store
   * @param {(id: number, outcome: import("./desk-intake.js").Outcome) => Promise<void>} open
   */
  constructor(store, open) {
    this.#store = store;
    this.#open = open;
    newSet.addEventListener("submit", (event) => {
      event.preventDefault();
      const fields = new URLSearchParams(/** @type {any} */ (new FormData(newSet)));
      this.#begin(newSet, "new_set", `${fields}&${fields.get("source")}`);
    });
    knownSet.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#begin(knownSet, "for_code", new FormData(knownSet).get("code"));
    });
    onClick("#openFile", () => pickFile((bytes) => this.#begin(knownSet, "from_file", bytes)));
  }

  async show() {
    for (const group of all("[data-group]", HTMLOptGroupElement)) {
      group.label = say(group.dataset.group ?? "");
    }
    for (const option of all("[data-lesson]", HTMLOptionElement)) {
      option.text = `${option.dataset.lesson} · ${say(`lesson${option.dataset.lesson}`)}`;
    }
    const rows = await Promise.all((await this.#store.ids()).map((id) => this.#row(id)));
    one("#classes", HTMLElement).replaceChildren(...rows);
    one("#no-classes", HTMLElement).hidden = rows.length > 0;
  }

  /** @param {number} id */
  async #row(id) {
    const { title, facts, code, count, refusal } = await ask("heading", await this.#store.read(id));
    const day = new Date(id).toLocaleDateString(document.documentElement.lang, {
      dateStyle: "medium",
    });
    const link = made(
      "a",
      made("b", title ?? refusal),
      made("span", count ?? ""),
      made("small", [facts, code].filter(Boolean).join(" · ")),
      made("small", day),
    );
    link.setAttribute("href", addressWith({ class: id, view: "" }));
    return made("li", link);
  }

  /**
   * @param {HTMLFormElement} form
   * @param {string} job
   * @param {unknown} given
   */
  async #begin(form, job, given) {
    // A double click must not make two sets.
    if (this.#isBusy) return;
    this.#isBusy = true;
    const outcome = await ask(job, given);
    one(`#${form.id} .refusal`, HTMLElement).textContent = outcome.refusal ?? "";
    if (outcome.file) await this.#open(await this.#store.add(outcome.file), outcome);
    this.#isBusy = false;
  }
}
