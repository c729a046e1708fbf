// @ts-check
// Every change to the open class: receipts by camera, by paste or from a file, and corrections.

import { listenToCamera } from "./desk-camera.js";
import { ask, onClick, pickFile } from "./desk-parts.js";
import { made, one } from "./elements.js";
import { say } from "./words.js";

/**
 * @typedef {object} Outcome
 * @property {string} [file] the class as it now is
 * @property {string} [refusal]
 * @property {number} [added]
 * @property {string} [said]
 * @property {string} [names] of the new pupils, if they are few
 * @property {string} [layout] how a table was read
 * @property {[string, string][]} [refused] what was left out, and why
 */

const box = one("#outcome", HTMLElement);
const undo = one("#undo", HTMLButtonElement);
const pasted = one("#pasting textarea", HTMLTextAreaElement);

export class Intake {
  #store;
  #refresh;
  #id = 0;

  /**
   * @param {import("./desk-store.js").ClassStore} store
   * @param {() => Promise<void>} refresh
   */
  constructor(store, refresh) {
    this.#store = store;
    this.#refresh = refresh;
    listenToCamera(
      (text) => this.change("add_scanned", text),
      (refusal) => this.tell({ refusal }),
    );
    onClick("#chooseFile", () => pickFile((bytes) => this.change("add_file", bytes)));
    one("#pasting", HTMLElement).addEventListener("submit", async (event) => {
      event.preventDefault();
      const text = pasted.value;
      if (!text.trim()) return pasted.focus();
      const { refusal, refused } = await this.change("add_pasted", text);
      // What was refused stays, so that a slip in it can be mended.
      if (!refusal && !refused?.length && pasted.value === text) pasted.value = "";
    });
    // The projector's view has no field, so a paste anywhere counts.
    addEventListener("paste", ({ target, clipboardData }) => {
      const isInAField = target instanceof Element && target.closest("input, textarea");
      const text = clipboardData?.getData("text");
      if (this.#id && text && !isInAField) this.change("add_pasted", text);
    });
  }

  /** @param {number} id 0 when no class is open */
  openFor(id) {
    if (id === this.#id) return;
    this.#id = id;
    pasted.value = "";
    this.tell({});
  }

  /**
   * Does the job again if the class has changed meanwhile, in this tab or another.
   * @param {string} job
   * @param {unknown[]} given
   * @returns {Promise<Outcome>}
   */
  async change(job, ...given) {
    const id = this.#id;
    for (;;) {
      const before = await this.#store.read(id);
      if (!before) return this.#finish(id, { refusal: say("changed") });
      const outcome = await ask(job, before, ...given);
      if (outcome.refusal || outcome.file === before) return this.#finish(id, outcome);
      if (await this.#store.swap(id, before, outcome.file))
        return this.#finish(id, outcome, before);
    }
  }

  /** @param {Outcome} outcome */
  tell({ refusal, added, said, names, layout, refused = [] }) {
    const reasons = refused.map(([what, why]) => made("li", made("code", what), " ", why));
    const lines = [made("b", refusal ?? said ?? "")];
    if (names) lines.push(made("h3", names));
    if (layout) lines.push(made("p", layout));
    if (reasons.length) lines.push(Object.assign(made("ul", ...reasons), { tabIndex: 0 }));
    one("#outcome [role=status]", HTMLElement).replaceChildren(...(refusal || said ? lines : []));
    box.className = refusal || reasons.length ? "bad" : added ? "good" : said ? "plain" : "";
    undo.hidden = true;
  }

  /**
   * @param {number} id
   * @param {Outcome} outcome
   * @param {string} [before] what Undo goes back to
   */
  async #finish(id, outcome, before) {
    await this.#refresh();
    if (id !== this.#id) return outcome;
    this.tell(outcome);
    undo.hidden = !(before && outcome.said);
    undo.onclick = async () => {
      undo.hidden = true;
      const isUndone = await this.#store.swap(id, outcome.file, before);
      this.#finish(id, isUndone ? {} : { refusal: say("changed") });
    };
    if (box.className) box.scrollIntoView({ block: "nearest" });
    return outcome;
  }
}
