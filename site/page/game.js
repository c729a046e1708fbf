// @ts-check
// Runs the console in the worker. Whatever it has saved is stored before its picture is sent.

import { SAVES, STATE_DIR } from "./saves-path.js";
import { Shelf } from "./shelf.js";

// SQLite's header, which counts the commits.
const HEADER_BYTES = 100;

/** @typedef {{fragment: string, language: string, byTouch: boolean}} Launch */

export function now() {
  return Math.floor(performance.now());
}

export class Game {
  #files;
  #handheld;
  #tell;
  #fail;
  #shelf = new Shelf();
  #isOn = false;
  /** Marks the file as it was when it was last stored. */
  #stored = "";
  /** @type {import("./shelf.js").Outcome} */
  #storage = "kept";
  /** @type {Promise<unknown>} */
  #lastJob = Promise.resolve();
  #timer = 0;

  /**
   * @param {import("./runtime.js").Runtime} python
   * @param {(news: object) => void} tell
   * @param {(error: unknown) => void} fail
   */
  constructor(python, tell, fail) {
    this.#files = python.files;
    this.#handheld = python.find("pocket24.browser.handheld.Handheld")(now, STATE_DIR);
    this.#tell = tell;
    this.#fail = fail;
    this.#files.mkdirTree(STATE_DIR);
  }

  /**
   * Switches on. A console that is on goes on, unless another tab has saved meanwhile.
   * @param {Launch} launch
   */
  open(launch) {
    return this.#inTurn(async () => {
      const holdsTheOnlyCopy = this.#isOn && this.#storage !== "kept";
      if (!holdsTheOnlyCopy && (!this.#isOn || (await this.#shelf.hasChanged()))) {
        this.#restart(await this.#shelf.load(), launch);
      }
      await this.#show();
    });
  }

  /** Goes where a new address says. @param {Launch} launch */
  follow({ fragment, language, byTouch }) {
    return this.#inTurn(async () => {
      if (!this.#isOn) return;
      this.#handheld.switch_off();
      this.#handheld.switch_on(fragment, language, byTouch);
      await this.#show();
    });
  }

  /**
   * @param {Uint8Array | undefined} contents
   * @param {Launch} launch
   */
  replaceSaves(contents, launch) {
    return this.#inTurn(async () => {
      this.#restart(contents, launch);
      this.#stored = "";
      await this.#show();
    });
  }

  /**
   * @param {string[][]} strokes
   * @param {number} at
   */
  take(strokes, at) {
    return this.#inTurn(async () => {
      if (!this.#isOn) return;
      this.#handheld.take(JSON.stringify(strokes), at);
      await this.#show();
    });
  }

  /** One job at a time, so that no key is handled while a save is on its way. @param {() => Promise<void>} job */
  #inTurn(job) {
    this.#lastJob = this.#lastJob.then(job).catch((error) => {
      this.#isOn = false;
      this.#fail(error);
    });
    return this.#lastJob;
  }

  /**
   * @param {Uint8Array | undefined} contents
   * @param {Launch} launch
   */
  #restart(contents, { fragment, language, byTouch }) {
    this.#handheld.switch_off();
    for (const name of this.#files.readdir(STATE_DIR)) {
      if (!name.startsWith(".")) this.#files.unlink(`${STATE_DIR}/${name}`);
    }
    if (contents) this.#files.writeFile(SAVES, contents);
    this.#stored = contents ? this.#mark() : "";
    this.#handheld.switch_on(fragment, language, byTouch);
    this.#isOn = true;
  }

  async #show() {
    clearTimeout(this.#timer);
    const mark = this.#mark();
    if (mark !== this.#stored) {
      const outcome = await this.#shelf.store(this.#files.readFile(SAVES));
      if (outcome === "overtaken" && this.#storage === "kept") {
        // What could not be stored is never shown.
        this.#isOn = false;
        return this.#tell({ isOvertaken: true });
      }
      if (outcome === "kept") this.#stored = mark;
      this.#storage = outcome === "overtaken" ? "unkept" : outcome;
    }
    // The picture goes first, as the player is waiting for it.
    const { wakeAt, ...picture } = JSON.parse(this.#handheld.picture());
    this.#tell({ ...picture, storage: this.#storage });
    this.#tell(JSON.parse(this.#handheld.news()));
    this.#handheld.use_spare_time();
    if (wakeAt !== null) this.#timer = setTimeout(() => this.take([], now()), wakeAt - now());
  }

  #mark() {
    const header = new Uint8Array(HEADER_BYTES);
    const file = this.#files.open(SAVES, "r");
    this.#files.read(file, header, 0, HEADER_BYTES);
    this.#files.close(file);
    return `${this.#files.stat(SAVES).ino} ${header}`;
  }
}
