// The sixteen keys, by mouse and touch. The simulator lifts a key that the page fails to.

const SIGNS = { A: "+", B: "−", C: "×", D: "÷" };

export class Keypad {
  #element;
  #words;
  #send;
  #buttons = new Map();
  #held = new Map(); // Which button each finger or keyboard key is on.
  #latest; // The finger whose key is down in the simulator, which holds one at a time.

  constructor(element, send) {
    this.#element = element;
    this.#send = send;
    for (const name of ["pointerup", "pointercancel"]) {
      addEventListener(name, (event) => this.lift(event.pointerId));
    }
    addEventListener("blur", () => this.#held.forEach((_, finger) => this.lift(finger)));
    element.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  /** `layout` is the sixteen keys, row by row. */
  arrange(layout, words) {
    if (layout === [...this.#buttons.keys()].join("") && words === this.#words) return;
    this.#words = words;
    this.#buttons = new Map([...layout].map((key) => [key, this.#button(key)]));
    this.#element.replaceChildren(...this.#buttons.values());
  }

  /** Marks these keys as the ones to go for. */
  light(keys) {
    this.#buttons.forEach((button, key) => button.classList.toggle("lit", keys.includes(key)));
  }

  /** Sends a stroke, and shows `key` as down until the finger is lifted. */
  press(finger, key, action, character) {
    const button = this.#buttons.get(key);
    this.lift(finger);
    this.#held.set(finger, button);
    this.#latest = finger;
    button?.classList.add("down");
    this.#send(action, character);
  }

  lift(finger) {
    this.#held.get(finger)?.classList.remove("down");
    if (this.#held.delete(finger) && finger === this.#latest) this.#send("lift");
  }

  #button(key) {
    const button = document.createElement("button");
    const { hints, names } = this.#words;
    button.type = "button";
    button.className = `key ${key in hints ? "worded" : key in SIGNS ? "sign" : "digit"}`;
    button.dataset.key = key;
    button.append(key === "*" ? "∗" : key);
    if (key in names) {
      button.appendChild(document.createElement("small")).append(SIGNS[key] ?? hints[key]);
      button.setAttribute("aria-label", `${key}: ${names[key]}`);
    }
    button.addEventListener("pointerdown", (event) => {
      if (event.button === 0) this.press(event.pointerId, key, "press", key);
    });
    // Space or Enter on a key that Tab has reached. It can be held, like any other.
    button.addEventListener("keydown", (event) => {
      if (event.key !== " " && event.key !== "Enter") return;
      event.preventDefault();
      if (!event.repeat) this.press(event.code, key, "press", key);
    });
    button.addEventListener("click", (event) => {
      // A click with no pointer behind it comes from a screen reader.
      if (event.detail === 0) this.#send("tap", key);
    });
    return button;
  }
}
