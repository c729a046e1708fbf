// @ts-check
// Copying what a field shows.

import { say } from "./words.js";

/**
 * Gives the words that tell how it went.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 */
export async function copyFrom(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return say("copied");
  } catch {
    // On plain HTTP, as on a school's own network, there is only the old way.
    field.focus();
    field.select();
    return say(document.execCommand("copy") ? "copied" : "copyByHand");
  }
}
