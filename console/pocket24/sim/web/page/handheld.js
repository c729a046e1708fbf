// @ts-check
// The handheld on the page. It shows what a console tells it, and holds no rule of the game.

import { Buzzer } from "./buzzer.js";
import { all, one } from "./elements.js";
import { showCaption, showGuide } from "./guide.js";
import { offerHandIn } from "./hand-in.js";
import { listenToKeyboard } from "./keyboard.js";
import { Keypad } from "./keypad.js";
import { drawPanel, listenToPanel } from "./panel.js";
import { suggestLanguage } from "./sheet-form.js";
import { browserLanguage, translatePage } from "./words.js";

/**
 * Passes on what the player did. browser/strokes.py lists the actions.
 * @typedef {(action: string, detail?: string) => void} Send
 */

/**
 * @typedef {object} View
 * @property {string} panel
 * @property {number} contrast
 * @property {string} text the screen in words
 * @property {string[]} lit the keys to go for
 * @property {string[]} buzzers a key for each seat, throughout a game of Versus
 * @property {boolean} buzzing whether the hand is open to them
 * @property {boolean} [scrolls] whether the screen is a list
 * @property {import("./guide.js").Guide} [guide]
 * @property {string | null} [language]
 * @property {string} [scene]
 * @property {import("./hand-in.js").HandIn | null} [handIn]
 * @property {string} [layout]
 * @property {{at: number, hertz: number}[]} [tones]
 */

export class Handheld {
  /** @type {View} */
  #view = { panel: "", contrast: 255, text: "", lit: [], buzzers: [], buzzing: false };
  #buzzer = new Buzzer(one("#sound", HTMLButtonElement));
  #pause = one("#pause", HTMLButtonElement);
  #keypad;

  /** @param {Send} send */
  constructor(send) {
    this.#keypad = new Keypad(send);
    listenToKeyboard(send);
    listenToPanel(send, () => Boolean(this.#view.scrolls));
    this.#pause.addEventListener("click", () => send("leave"));
    one("#more", HTMLElement).addEventListener("click", () => send("leave"));
    const table = one(".table", HTMLElement);
    // A clicked button must not take the focus, or Enter would press it again.
    table.addEventListener("mousedown", takeNoFocus);
    // These need no click after a tap. It would land on whatever the tap had opened, and in
    // Chromium it holds the next touch back for a frame.
    for (const part of all("#panel, .key, .buzzer", HTMLElement)) {
      part.addEventListener("touchend", takeNoFocus);
    }
    table.addEventListener("contextmenu", (event) => event.preventDefault());
    speak(browserLanguage());
  }

  /** @param {Partial<View>} news the fields that have changed */
  show(news) {
    const view = Object.assign(this.#view, news);
    if ("panel" in news || "contrast" in news) drawPanel(view.panel, view.contrast);
    for (const tone of news.tones ?? []) this.#buzzer.play(tone);
    if (news.language) speak(news.language);
    if (news.layout) this.#keypad.arrange(news.layout);
    if (news.lit || news.buzzers || "buzzing" in news) this.#keypad.show(view);
    if (news.guide) showGuide(news.guide);
    if ("text" in news) showCaption(view.text);
    if ("handIn" in news) offerHandIn(news.handIn);
    if (news.scene) this.#pause.disabled = news.scene !== "play";
  }
}

/** @param {Event} event */
function takeNoFocus(event) {
  event.preventDefault();
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  window.focus();
}

/** @param {string} language */
function speak(language) {
  translatePage(language);
  suggestLanguage(language);
}
