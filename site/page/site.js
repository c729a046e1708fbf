// @ts-check
// The site's page: the handheld, linked to a console in a worker.

import { listenToCopies, offerCopies } from "./copies.js";
import { one } from "./elements.js";
import { paperAddress } from "./files.js";
import { Handheld } from "./handheld.js";
import { Python } from "./python.js";
import { listenToReportButton } from "./report-button.js";
import { Safekeeping } from "./safekeeping.js";
import { STATE_DIR } from "./saves-path.js";
import { listenToSheetForm } from "./sheet-form.js";
import { Turns } from "./turns.js";
import { Updates } from "./updates.js";
import { browserLanguage } from "./words.js";

// Time for the worker to store the hand in play, as the page goes away.
const LAST_SAVE_MS = 300;

const { dataset: page } = document.body;
const facts = { storage: "kept", hasPlayed: false, betweenGames: false, scene: "", player: 1 };
let hasTurn = false;

const handheld = new Handheld((action, detail = "") => {
  if (page.state === "on") python.ask("strokes", [[action, detail]]);
});
if (page.state === "unsupported") await new Promise(() => {});

// If the Chinese font comes only after the page turns Chinese, Chromium leaves some text as boxes.
for (const font of document.fonts) font.load().catch(() => {});

const python = new Python({
  onProgress(share) {
    one("#progress", HTMLProgressElement).value = share;
  },
  onNews: show,
  onFailure: become,
});
const safekeeping = new Safekeeping();
const updates = new Updates(canReload, () => {
  // The link that began the last game must not begin another.
  if (facts.scene) history.replaceState(null, "", withoutGame(location.hash) || location.pathname);
  location.reload();
});
const turns = new Turns({
  async begin() {
    hasTurn = true;
    updates.takeUp();
    await python.ask("open", launch(location.hash));
    updates.look();
  },
  end() {
    hasTurn = false;
    return pause();
  },
  onWaiting: () => become("elsewhere"),
});

listenToCopies(python, {
  pause,
  onSaved: () => safekeeping.dismiss(),
  replaceSaves: (contents) =>
    python.ask("replaceSaves", contents, launch(withoutGame(location.hash))),
});
listenToSheetForm((query) => paperFrom("sheet_form", query));
listenToReportButton((language) => paperFrom("parent_report", STATE_DIR, facts.player, language));
one("#play-here", HTMLElement).addEventListener("click", () => turns.take());
addEventListener("hashchange", () => hasTurn && python.ask("follow", launch(location.hash)));
addEventListener("pagehide", () => {
  if (facts.scene !== "play") return;
  pause();
  // A reload ends the worker as soon as this returns, and no answer can come before then.
  for (const until = performance.now() + LAST_SAVE_MS; performance.now() < until; );
});

/** @param {any} news as browser/handheld.py and game.js send it */
function show({ state, tune, isOvertaken, ...news }) {
  if (isOvertaken) return become("elsewhere");
  handheld.show(news);
  if (news.language) one("#desk", HTMLAnchorElement).hash = `language=${news.language}`;
  if (tune?.length) play(tune);
  const wasBetweenGames = facts.betweenGames;
  Object.assign(facts, news);
  if (!state) return;
  if (hasTurn) become("on");
  safekeeping.show({ ...facts, isResting: facts.betweenGames || facts.scene === "over" });
  Object.assign(window, { pocket24: { state } });
  if (facts.betweenGames && !wasBetweenGames) updates.look();
}

/**
 * @param {string} module the one in browser/ that makes the page
 * @param {unknown[]} args
 */
async function paperFrom(module, ...args) {
  const [name, site] = [`pocket24.browser.${module}.outcome`, new URL(".", location.href).href];
  const { html, refusal } = await python.call("paper", name, ...args, site);
  return html ? { address: paperAddress(html) } : { refusal };
}

/** @param {string} state */
function become(state) {
  if (page.state === state || page.state === "failed" || page.state === "unsupported") return;
  page.state = state;
  // After a failure, a copy may be the only way to keep what could not be stored.
  offerCopies(state === "on" || (state === "failed" && Boolean(facts.scene)));
}

/** @param {[number, number][]} tune each note's hertz and milliseconds */
function play(tune) {
  const start = performance.now();
  let delay = 0;
  for (const [hertz, length] of [...tune, [0, 0]]) {
    const tones = [{ at: start + delay, hertz }];
    setTimeout(() => handheld.show({ tones }), delay);
    delay += length;
  }
}

function pause() {
  return python.ask("strokes", [["leave", ""]]);
}

/** Before the console has shown anything, or between games with all of them stored. */
function canReload() {
  const isBusy = document.querySelector("dialog[open], #worksheet[open]");
  return hasTurn && (!facts.scene || facts.betweenGames) && facts.storage === "kept" && !isBusy;
}

/** @param {string} fragment */
function launch(fragment) {
  return {
    fragment,
    language: browserLanguage(),
    byTouch: matchMedia("(pointer: coarse)").matches,
  };
}

/** @param {string} fragment */
function withoutGame(fragment) {
  const asked = new URLSearchParams(fragment.slice(1));
  for (const name of ["start", "code", "version"]) asked.delete(name);
  return asked.size ? `#${asked}` : "";
}
