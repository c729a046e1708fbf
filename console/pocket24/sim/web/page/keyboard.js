// @ts-check
// The computer's keyboard. It sends what was typed, and the console works out what that means.

const LONGEST_PASTE = 200;
const MODIFIERS = ["Shift", "Control", "Alt", "AltGraph", "Meta", "CapsLock"];
// One character, or a name such as "Enter".
const KEY = /^(.|[A-Z][A-Za-z0-9]{1,23})$/u;
// The browser must not also scroll, go back or search the page for these.
const ONLY_OURS = /^(.|Enter|Backspace|Delete|Escape|ArrowUp|ArrowDown)$/u;
const FOR_A_SLIDER = /^( |Home|End|Arrow.*|Page.*)$/;

/** @param {import("./handheld.js").Send} send */
export function listenToKeyboard(send) {
  /** What each key that is down has typed. @type {Map<string, string>} */
  const down = new Map();
  let loneModifier = "";

  /** @param {string} code */
  function lift(code) {
    if (down.has(code)) send("up", down.get(code));
    down.delete(code);
  }

  addEventListener("keydown", (event) => {
    const key = typedBy(event);
    loneModifier = MODIFIERS.includes(key) && !isInAForm(event) ? key : "";
    if (MODIFIERS.includes(key) || !KEY.test(key) || isForBrowser(event)) return;
    if (ONLY_OURS.test(key)) {
      event.preventDefault();
      // Whoever types a sum will end it with Enter, which must not press a button instead.
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    }
    down.set(event.code, key);
    send(event.repeat ? "repeat" : "down", key);
  });
  addEventListener("keyup", (event) => {
    // A modifier is "any key" only if it turns out to modify nothing.
    if (loneModifier && event.key === loneModifier) send("text", loneModifier);
    lift(event.code);
  });
  addEventListener("blur", () => {
    for (const code of down.keys()) lift(code);
  });
  addEventListener("paste", (event) => {
    if (isInAForm(event)) return;
    const text = event.clipboardData?.getData("text").trim() ?? "";
    // A cut would leave another sum, so a mark that no sum has stands for text that is too long.
    for (const character of text.length > LONGEST_PASTE ? "…" : text) send("text", character);
  });
}

/** @param {KeyboardEvent} event */
function typedBy({ key, code }) {
  // An accent must not vanish from 2^3, and the number pad types digits with Num Lock off too.
  return key === "Dead" ? "^" : (/^Numpad(\d)$/.exec(code)?.[1] ?? key ?? "");
}

/** @param {Event} event */
function isInAForm(event) {
  return (
    isOn(event, "form, textarea") || Boolean(document.querySelector("dialog[open], :popover-open"))
  );
}

/** @param {KeyboardEvent} event */
function isForBrowser(event) {
  // AltGr only chooses a character, but Windows reports it as Ctrl and Alt.
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  if (isShortcut && !event.getModifierState("AltGraph")) return true;
  if (event.key === "Tab" || isInAForm(event)) return true;
  if (isOn(event, "input")) return FOR_A_SLIDER.test(event.key);
  return ["Enter", " "].includes(event.key) && isOn(event, "button, summary, a");
}

/**
 * @param {Event} event
 * @param {string} selector
 */
function isOn({ target }, selector) {
  return target instanceof Element && Boolean(target.closest(selector));
}
