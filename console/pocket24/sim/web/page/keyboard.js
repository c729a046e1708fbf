// The computer's keyboard. It sends what was typed, and the simulator works out the keys.

const LONGEST_PASTE = 200;
const HOLD_MS = 600; // As on the console.
const FOR_A_CONTROL = /^( |Home|End|Arrow.*|Page.*)$/;
const MODIFIERS = ["Shift", "Control", "Alt", "AltGraph", "Meta", "CapsLock"];
// For each named key: the keypad's key that goes down with it, and the stroke.
const NAMED = {
  Enter: ["#", "enter"],
  Backspace: ["*", "delete"],
  Delete: ["*", "delete"],
  Escape: [null, "escape"],
  ArrowUp: ["A", "press", "A"],
  ArrowDown: ["B", "press", "B"],
  ArrowLeft: [null, "cursor"],
  Home: [null, "cursor"],
  Dead: [null, "text", "^"], // An accent, which must not vanish from 2^3.
};
// Only for the looks.
const KEY_OF = { "+": "A", "-": "B", X: "C", "/": "D", "(": "#", ")": "#", "=": "#" };

export function listenToKeyboard(keypad, send) {
  let loneModifier;
  // The screen says "Hold * to pause", but a tapped * multiplies. So it waits until that is known.
  let star;
  function settleStar(...stroke) {
    if (!star) return;
    clearTimeout(star.timer);
    keypad.press(star.code, ...stroke);
    star = undefined;
  }
  const typeStar = () => settleStar(null, "text", "*");

  addEventListener("keydown", (event) => {
    loneModifier = MODIFIERS.includes(event.key) && event.key;
    if (loneModifier || isForBrowser(event)) return;
    const stroke = strokeFor(event);
    if (!stroke) return send("other");
    event.preventDefault();
    document.activeElement?.blur(); // Whoever types a sum will end it with Enter.
    if (event.repeat) return stroke[1] === "delete" && send("repeat");
    typeStar();
    if (event.key !== "*") return keypad.press(event.code, ...stroke);
    star = { code: event.code, timer: setTimeout(() => settleStar("*", "escape"), HOLD_MS) };
  });
  addEventListener("keyup", (event) => {
    // A modifier is "any key" only if it turns out to modify nothing.
    if (event.key === loneModifier) send("other");
    if (event.code === star?.code) typeStar();
    keypad.lift(event.code);
  });
  addEventListener("paste", (event) => {
    if (event.target.closest?.("form")) return;
    const text = event.clipboardData.getData("text").trim();
    // A cut would leave another sum, so a mark that no sum has stands for text that is too long.
    for (const character of text.length > LONGEST_PASTE ? "…" : text) send("text", character);
    send("lift");
  });
}

function isForBrowser(event) {
  // AltGr only chooses a character, but Windows reports it as Ctrl and Alt.
  const shortcut = event.ctrlKey || event.metaKey || event.altKey;
  if (shortcut && !event.getModifierState("AltGraph")) return true;
  if (event.target.closest?.("form")) return true;
  if (event.target.closest?.("input")) return FOR_A_CONTROL.test(event.key);
  return ["Enter", " "].includes(event.key) && Boolean(event.target.closest?.("button, summary"));
}

function strokeFor({ key, code }) {
  // The number pad types digits whether Num Lock is on or not.
  const typed = /^Numpad(\d)$/.exec(code)?.[1] ?? key;
  if ([...typed].length > 1) return NAMED[typed];
  return [KEY_OF[typed.toUpperCase()] ?? typed.toUpperCase(), "text", typed];
}
