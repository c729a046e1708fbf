// @ts-check
// The console in words: its advice for this screen, and the screen itself for a screen reader.

import { all, made, one } from "./elements.js";

/** @typedef {{heading: string, rule: string, keys: [string[], string][]}} Guide */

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
  while (caption.children.length > lines.length) caption.lastChild?.remove();
  lines.forEach((line, index) => {
    const element = caption.children[index] ?? caption.appendChild(made("p"));
    if (element.textContent !== line) element.textContent = line;
  });
}
