// @ts-check
// The console in words: its advice for this screen, and the screen itself for a screen reader.

import { all, made, one } from "./elements.js";

/** @typedef {{heading: string, rule: string, keys: [string[], string][]}} Guide */

const CLOCK = /^\d+(:\d\d)?$/;

const caption = one("#caption", HTMLElement);

/** @param {Guide} guide */
export function showGuide({ heading, rule, keys }) {
  for (const element of all("[data-guide]", HTMLElement)) {
    element.textContent = element.dataset.guide === "rule" ? rule : heading;
  }
  const rows = keys.flatMap(([names, words]) => [
    made("dt", ...names.map((name) => (name === "…" ? name : made("kbd", name)))),
    made("dd", words),
  ]);
  one("#advice", HTMLElement).replaceChildren(...rows);
}

/**
 * Lines that stay the same are left alone, so a screen reader speaks only what changed.
 * @param {string} text
 */
export function showCaption(text) {
  const lines = text.split("\n");
  for (const shown of [...caption.children]) {
    if (!lines.includes(shown.textContent)) shown.remove();
  }
  lines.forEach((line, index) => {
    const shown = caption.children[index] ?? null;
    if (shown?.textContent === line) return;
    const element = made("p", line);
    // A clock can be read, but is not announced: it would talk over the hand every second.
    if (CLOCK.test(line)) element.setAttribute("aria-live", "off");
    caption.insertBefore(element, shown);
  });
  while (caption.children.length > lines.length) caption.lastChild?.remove();
}
