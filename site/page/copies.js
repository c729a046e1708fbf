// @ts-check
// Save a copy and Open a copy.

import { one } from "./elements.js";
import { download } from "./files.js";
import { STATE_DIR } from "./saves-path.js";
import { say } from "./words.js";

// An SD card takes a backup of this name as it is.
const NAME = "pocket24-backup.sqlite3";
// Python refuses far less than this. It only keeps a film that was picked by mistake out of memory.
const MOST_BYTES_READ = 2 ** 27;

const save = one("#save-copy", HTMLButtonElement);
const open = one("#open-copy", HTMLButtonElement);
const picker = one("#copy-file", HTMLInputElement);
const dialog = one("#question", HTMLDialogElement);

/**
 * @param {import("./python.js").Python} python
 * @param {object} listeners
 * @param {() => Promise<unknown>} listeners.pause
 * @param {() => void} listeners.onSaved
 * @param {(contents: Uint8Array) => Promise<unknown>} listeners.replaceSaves
 */
export function listenToCopies(python, { pause, onSaved, replaceSaves }) {
  /**
   * @param {string} name
   * @param {unknown} argument
   */
  const call = (name, argument) =>
    python.call(
      "console",
      `pocket24.browser.copies.${name}`,
      argument,
      document.documentElement.lang,
    );

  save.addEventListener("click", async () => {
    await pause();
    const { contents, refusal } = await call("saved", STATE_DIR);
    if (refusal) return ask(refusal);
    download(NAME, contents);
    onSaved();
  });
  open.addEventListener("click", () => {
    pause();
    picker.click();
  });
  picker.addEventListener("change", async () => {
    const bytes = await picker.files?.[0]?.slice(0, MOST_BYTES_READ).arrayBuffer();
    picker.value = "";
    if (!bytes) return;
    await pause();
    const { contents, question, refusal } = await call("checked", new Uint8Array(bytes));
    if (await ask(refusal ?? question, !refusal)) await replaceSaves(contents);
  });
}

/** @param {boolean} isOffered */
export function offerCopies(isOffered) {
  save.disabled = open.disabled = !isOffered;
}

/**
 * True if the player chose to replace the saves.
 * @param {string} words
 */
async function ask(words, canReplace = false) {
  one("#asked", HTMLElement).textContent = words;
  one("#cancel", HTMLElement).textContent = say(canReplace ? "cancel" : "close");
  one("#replace", HTMLElement).hidden = !canReplace;
  dialog.returnValue = "";
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  // The focus has gone back to a button, where Enter would open another file.
  open.blur();
  return dialog.returnValue === "replace";
}
