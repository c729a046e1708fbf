// @ts-check
// What the desk's views share: its address, its line to Python, and a few controls.

import { one } from "./elements.js";
import { Python } from "./python.js";
import { say } from "./words.js";

/** The game's address, which a set's link begins with. */
export const SITE = new URL(".", location.href).href;
// Python refuses less than this. It only keeps a film that was picked by mistake out of memory.
const MOST_BYTES_READ = 2 ** 25;

/** @type {Python | undefined} */
let python;

/** Fetches all that the desk needs now, as a new release may take this one's files away. */
export function startPython() {
  const progress = one("#progress", HTMLProgressElement);
  python = new Python({
    onProgress: (share) => progress.setAttribute("value", String(share)),
    onFailure: (why) => document.body.setAttribute("data-state", why),
  });
  return python.call("tables", "pocket24.browser.desk.for_code", "en", "");
}

/**
 * Calls a function of browser/desk.py. Whatever goes wrong comes back as a `refusal`.
 * @param {string} name
 * @param {unknown[]} args
 * @returns {Promise<any>}
 */
export async function ask(name, ...args) {
  const language = document.documentElement.lang;
  try {
    return await python?.call("tables", `pocket24.browser.desk.${name}`, language, ...args);
  } catch (error) {
    console.error(error);
    return { refusal: say("unfinished") };
  }
}

/** After the #: `class` is the open class's id, `view` may be "projector", and `language`. */
export function place() {
  return new URLSearchParams(location.hash.slice(1));
}

/** This page's address with other fields. An empty one is left out. @param {object} fields */
export function addressWith(fields) {
  const all = Object.entries({ ...Object.fromEntries(place()), ...fields });
  return `#${new URLSearchParams(all.filter(([, value]) => value))}`;
}

/**
 * @param {string} selector
 * @param {() => unknown} action
 */
export function onClick(selector, action) {
  for (const button of document.querySelectorAll(selector)) {
    button.addEventListener("click", action);
  }
}

/** @param {(contents: Uint8Array) => unknown} take */
export function pickFile(take) {
  const picker = one("#picker", HTMLInputElement);
  picker.onchange = async () => {
    const bytes = await picker.files?.[0]?.slice(0, MOST_BYTES_READ).arrayBuffer();
    picker.value = "";
    if (bytes) take(new Uint8Array(bytes));
  };
  picker.click();
}

/** The value of the button that closed it. @param {HTMLDialogElement} dialog */
export async function choiceIn(dialog) {
  dialog.returnValue = "";
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  return dialog.returnValue;
}
