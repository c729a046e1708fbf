// @ts-check
// The view of one class: its set, its pupils and their marks.

import { copyFrom } from "./clipboard.js";
import { addressWith, ask, choiceIn, onClick, SITE } from "./desk-parts.js";
import { all, made, one } from "./elements.js";
import { download, paperAddress } from "./files.js";
import { say } from "./words.js";

/**
 * @typedef {object} ClassView
 * @property {string} [refusal] given alone, for a class that this release can't read
 * @property {string} title
 * @property {string} facts
 * @property {string} code
 * @property {string} count the number of pupils, in words
 * @property {string} versions what to tell the pupils of them
 * @property {string} link
 * @property {string} qr
 * @property {number} [minutes]
 * @property {{label: string, name: string}[]} pupils
 * @property {string[][]} leaders each one's name, score and time
 */

const naming = one("#naming", HTMLDialogElement);
const link = one("#link", HTMLInputElement);
const marks = one("#marks", HTMLElement);

export class ClassPage {
  #intake;
  #id = 0;
  #file = "";
  /** @type {Partial<ClassView>} */
  #view = {};
  #isMarking = false;

  /**
   * @param {import("./desk-store.js").ClassStore} store
   * @param {import("./desk-intake.js").Intake} intake
   */
  constructor(store, intake) {
    this.#intake = intake;
    onClick("#project", () => location.assign(addressWith({ view: "projector" })));
    onClick("#copyLink", async () => statusOf("#hand-out").replaceChildren(await copyFrom(link)));
    onClick("#printSheet", () => this.#print("worksheet", statusOf("#hand-out")));
    onClick("#printResults", () => this.#print("marks", statusOf("#results")));
    onClick("#saveClass", () => download(this.#fileName("json"), this.#file));
    onClick("#csv", async () => {
      const { contents, refusal } = await ask("spreadsheet", this.#file);
      statusOf("#results").textContent = refusal ?? "";
      if (contents) download(this.#fileName("csv"), contents);
    });
    onClick("#rename", async () => {
      const { choice, name } = await askForName("title", this.#view.title ?? "");
      if (choice) intake.change("retitle", name);
    });
    onClick("#erase", async () => {
      const [id, seen] = [this.#id, this.#file];
      if (!(await choiceIn(one("#erasing", HTMLDialogElement)))) return;
      if (await store.swap(id, seen, undefined)) location.replace(addressWith({ class: "" }));
      else intake.tell({ refusal: say("changed") });
    });
  }

  /**
   * @param {number} id
   * @param {string} file
   * @param {ClassView} view
   */
  show(id, file, view) {
    if (id !== this.#id) marks.replaceChildren();
    [this.#id, this.#file, this.#view] = [
      id,
      file,
      view.refusal ? { ...view, title: view.refusal } : view,
    ];
    const pupils = view.pupils ?? [];
    for (const element of all("[data-shows]", HTMLElement)) {
      element.textContent = Object(this.#view)[element.dataset.shows ?? ""] ?? "";
    }
    for (const element of all(".qr", HTMLElement)) element.innerHTML = view.qr ?? "";
    for (const element of all(".status", HTMLElement)) element.textContent = "";
    for (const element of all(".with-pupils", HTMLElement)) element.hidden = !pupils.length;
    link.value = view.link ?? "";
    one("#hand-out", HTMLElement).hidden = !view.link;
    one("#no-results", HTMLElement).hidden = pupils.length > 0;
    one("#all-classes", HTMLAnchorElement).href = addressWith({ class: "", view: "" });
    this.#showPupils(pupils);
    // Even with no pupils, so that the template is ready by the first receipt.
    this.#showMarks();
  }

  /** The buttons are reused, so that the focus stays where it is. @param {ClassView["pupils"]} pupils */
  #showPupils(pupils) {
    const list = one("#pupils", HTMLElement);
    while (list.children.length > pupils.length) list.lastChild?.remove();
    while (list.children.length < pupils.length) list.append(made("li", made("button")));
    all("#pupils button", HTMLButtonElement).forEach((button, place) => {
      button.textContent = pupils[place].label;
      button.onclick = async () => {
        const seen = this.#file;
        const { choice, name } = await askForName("pupilName", pupils[place].name);
        if (choice === "save") this.#intake.change("rename", seen, place, name);
        if (choice === "remove") this.#intake.change("remove", seen, place);
      };
    });
  }

  /** They take longer than the rest, so nothing waits for them, and only the newest are shown. */
  async #showMarks() {
    if (this.#isMarking) return;
    this.#isMarking = true;
    const view = this.#view;
    const { body, refusal } = await ask("marks", this.#file, SITE);
    this.#isMarking = false;
    if (view !== this.#view) return void this.#showMarks();
    statusOf("#results").textContent = refusal ?? "";
    // The template has escaped every name.
    marks.innerHTML = body ?? "";
    marks.querySelector("h1")?.remove();
    for (const lesson of marks.querySelectorAll("a")) lesson.target = "_blank";
  }

  /**
   * @param {string} job
   * @param {HTMLElement} status
   */
  async #print(job, status) {
    const { html, refusal } = await ask(job, this.#file, SITE);
    status.textContent = refusal ?? "";
    if (!html) return;
    const href = paperAddress(html, true);
    // A browser blocks a new tab that comes too long after the click.
    if (window.open(href)) return;
    status.append(
      Object.assign(made("a", say("ready")), { href, target: "_blank", rel: "opener" }),
    );
  }

  /** @param {string} suffix */
  #fileName(suffix) {
    const { title, code, refusal } = this.#view;
    return `${refusal ? "pocket24" : `${title} ${code?.replaceAll(" ", "")}`.trim()}.${suffix}`;
  }
}

/** @param {string} card */
function statusOf(card) {
  return one(`${card} > .status`, HTMLElement);
}

/**
 * @param {"title" | "pupilName"} what
 * @param {string} name
 */
async function askForName(what, name) {
  const field = one("#naming input", HTMLInputElement);
  one("#naming-what", HTMLElement).textContent = say(what);
  one("#remove", HTMLElement).hidden = what === "title";
  field.value = name;
  return { choice: await choiceIn(naming), name: field.value };
}
