// The keys, by mouse, touch and keyboard. A press is sent as one whole tap, so none can stick.

const ESCAPE = "!"; // The simulator presses * until the line is empty, and then once more.
const MEANINGS = {
  A: ["a", "+", "arrowup"],
  B: ["b", "-", "arrowdown"],
  C: ["c", "*", "x", "×"],
  D: ["d", "/", "÷"],
  "#": ["#", "(", ")", "=", "enter"],
  "*": ["backspace", "delete"],
  [ESCAPE]: ["escape"],
};
const SIGNS = { A: "+", B: "−", C: "×", D: "÷" };

function keyFor(event) {
  // AltGr only chooses a character, but Windows reports it as Ctrl and Alt.
  const shortcut = event.ctrlKey || event.metaKey || event.altKey;
  if (shortcut && !event.getModifierState("AltGraph")) return undefined;
  // The number pad types digits whether Num Lock is on or not.
  const typed = /^Numpad(\d)$/.exec(event.code)?.[1] ?? event.key.normalize("NFKC").toLowerCase();
  if (/^\d$/.test(typed)) return typed;
  return Object.keys(MEANINGS).find((key) => MEANINGS[key].includes(typed));
}

export class Keypad {
  #element;
  #words;
  #onTap;
  #buttons = new Map();
  #held = new Map(); // Which button each finger or keyboard key is on. Only for the looks.

  constructor(element, onTap) {
    this.#element = element;
    this.#onTap = onTap;
    addEventListener("keydown", (event) => this.#type(event));
    addEventListener("keyup", (event) => this.#lift(event.code));
    for (const name of ["pointerup", "pointercancel"]) {
      addEventListener(name, (event) => this.#lift(event.pointerId));
    }
    addEventListener("blur", () => this.#held.forEach((_, finger) => this.#lift(finger)));
    element.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  /** `layout` is the sixteen keys, row by row. */
  arrange(layout, words) {
    if (layout === [...this.#buttons.keys()].join("") && words === this.#words) return;
    this.#words = words;
    this.#buttons = new Map([...layout].map((key) => [key, this.#button(key)]));
    this.#element.replaceChildren(...this.#buttons.values());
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
      if (event.button === 0) this.#press(event.pointerId, key);
    });
    button.addEventListener("click", (event) => {
      // A click with no pointer behind it comes from Space, Enter or a screen reader.
      if (event.detail === 0) this.#onTap(key);
    });
    return button;
  }

  #type(event) {
    const key = keyFor(event);
    const forButton = event.key === "Enter" && event.target instanceof HTMLButtonElement;
    if (!key || (forButton && !event.repeat)) return;
    event.preventDefault();
    if (event.repeat) return;
    document.activeElement?.blur(); // Whoever types a sum will end it with Enter.
    this.#press(event.code, key);
  }

  #press(finger, key) {
    const button = this.#buttons.get(key === ESCAPE ? "*" : key);
    this.#lift(finger);
    this.#held.set(finger, button);
    button?.classList.add("down");
    this.#onTap(key);
  }

  #lift(finger) {
    this.#held.get(finger)?.classList.remove("down");
    this.#held.delete(finger);
  }
}
