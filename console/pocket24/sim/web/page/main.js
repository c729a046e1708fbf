// @ts-check
// The page of `pocket24 sim`: the handheld, linked to the simulator's server.

import { listenToBattery, showBattery } from "./battery.js";
import { one } from "./elements.js";
import { Handheld } from "./handheld.js";
import { Link } from "./link.js";
import { listenToReportButton } from "./report-button.js";
import { listenToSheetForm } from "./sheet-form.js";

const { dataset: page } = document.body;
const link = new Link({
  /** @param {Partial<import("./handheld.js").View> & {power?: string, battery?: unknown}} news */
  onNews(news) {
    handheld.show(news);
    if ("battery" in news) showBattery(news.battery);
    if (news.power) page.state = news.power;
  },
  onLost() {
    page.state = "lost";
  },
});

const handheld = new Handheld((action, detail = "") => {
  const switchesOn = ["press", "tap", "down"].includes(action) && ["#", "Enter"].includes(detail);
  if (page.state === "off" && switchesOn) link.switchOn();
  else link.send(action, detail);
});

one("#power", HTMLElement).addEventListener("click", () => link.switchOn());
listenToBattery((/** @type {string} */ words) => link.setBattery(words));
listenToSheetForm((query) => pageAt(`sheet?${query}`));
listenToReportButton((language) => pageAt(`report?${language}`));

/** @param {string} path */
async function pageAt(path) {
  const answer = await fetch(path);
  return answer.ok ? { address: answer.url } : { refusal: await answer.text() };
}
