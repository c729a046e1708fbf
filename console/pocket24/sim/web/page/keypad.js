// @ts-check
// The sixteen keys and the seats' buzzers, by mouse, by any number of fingers, and by Tab.

import { all, one } from "./elements.js";

const ACTED_CLICK_MS = 50;

export class Keypad {
  #send;
  #keys = new Map(all(".key", HTMLButtonElement).map((button) => [button.dataset.key, button]));
  #buzzers = all(".buzzer", HTMLButtonElement);
  /** What each finger is holding. @type {Map<number | string, [HTMLButtonElement, string]>} */
  #held = new Map();
  /** Buzzers that have gone down, and wait a moment for any others of the same touch. */
  #together = "";

  /** @param {import("./handheld.js").Send} send */
  constructor(send) {
    this.#send = send;
    for (const button of [...this.#keys.values(), ...this.#buzzers]) this.#listenTo(button);
    addEventListener("pointerup", (event) => this.#lift(event.pointerId));
    addEventListener("pointercancel", (event) => this.#lift(event.pointerId));
    addEventListener("keyup", (event) => this.#lift(event.code));
    addEventListener("blur", () => {
      for (const finger of this.#held.keys()) this.#lift(finger);
    });
  }

  /** @param {string} layout the sixteen keys, row by row */
  arrange(layout) {
    one("#keypad", HTMLElement).append(...[...layout].flatMap((key) => this.#keys.get(key) ?? []));
  }

  /** @param {import("./handheld.js").View} view */
  show({ lit, buzzers, buzzing }) {
    for (const [key = "", button] of this.#keys) button.classList.toggle("lit", lit.includes(key));
    this.#buzzers.forEach((button, seat) => {
      const key = buzzers[seat] ?? "";
      button.hidden = !key;
      // While a seat answers, another seat's buzzer would type into its line.
      button.disabled = !buzzing;
      if (button.dataset.buzzer === key) return;
      button.dataset.buzzer = button.children[0].textContent = key;
    });
  }

  /** @param {HTMLButtonElement} button */
  #listenTo(button) {
    let pointedAt = -Infinity;
    button.addEventListener("pointerdown", (event) => {
      pointedAt = event.timeStamp;
      if (event.button === 0 && !button.disabled) this.#press(event.pointerId, button);
    });
    button.addEventListener("keydown", (event) => {
      if (event.key !== " " && event.key !== "Enter") return;
      event.preventDefault();
      if (!event.repeat) this.#press(event.code, button);
    });
    button.addEventListener("keyup", (event) => event.preventDefault());
    button.addEventListener("click", (event) => {
      // Such a click comes from a screen reader. Some of them act out a pointer first.
      const isAlone = event.timeStamp - pointedAt > ACTED_CLICK_MS;
      if (event.detail === 0 && isAlone) this.#send("tap", keyOf(button));
    });
  }

  /**
   * @param {number | string} finger
   * @param {HTMLButtonElement} button
   */
  #press(finger, button) {
    const key = keyOf(button);
    this.#lift(finger);
    this.#held.set(finger, [button, key]);
    this.#showHeld(button);
    this.#together += key;
    // Fingers that land at once come as separate events, and the first must not win for that.
    if (button.matches(".buzzer, .lit")) setTimeout(() => this.#sendPresses());
    else this.#sendPresses();
  }

  /**
   * Not at once: if a touch changes the page, Chromium holds back the console's answer for a frame.
   * @param {HTMLButtonElement} button
   */
  #showHeld(button) {
    const isHeld = () => [...this.#held.values()].some(([held]) => held === button);
    setTimeout(() => button.classList.toggle("down", isHeld()));
  }

  #sendPresses() {
    if (this.#together) this.#send("press", this.#together);
    this.#together = "";
  }

  /** @param {number | string} finger */
  #lift(finger) {
    const [button, key] = this.#held.get(finger) ?? [];
    if (!button) return;
    this.#held.delete(finger);
    this.#showHeld(button);
    this.#sendPresses();
    this.#send("lift", key);
  }
}

/** @param {HTMLButtonElement} button */
function keyOf({ dataset }) {
  return dataset.key ?? dataset.buzzer ?? "";
}
