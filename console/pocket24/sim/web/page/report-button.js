// @ts-check
// The button for a parent's report. Python makes the page, and it opens in a tab of its own.

import { one } from "./elements.js";
import { say } from "./words.js";

const button = one("#report", HTMLButtonElement);
const refusal = one(".grown-ups .refusal", HTMLElement);
const link = one("#report-link", HTMLAnchorElement);

/** @param {(language: string) => Promise<{address?: string, refusal?: string}>} makeReport */
export function listenToReportButton(makeReport) {
  button.addEventListener("click", async () => {
    refusal.textContent = "";
    link.hidden = button.disabled = true;
    const made = await makeReport(document.documentElement.lang).catch(() => undefined);
    button.disabled = false;
    if (made?.address) {
      link.href = made.address;
      // A browser blocks a new tab that comes too long after the click.
      link.hidden = Boolean(window.open(made.address));
    } else refusal.textContent = made?.refusal ?? say("unfinished");
  });
}
