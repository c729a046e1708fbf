// @ts-check
// The projector's view: a countdown, and a board with only the best few names.

import { addressWith, onClick, SITE } from "./desk-parts.js";
import { made, one } from "./elements.js";
import { say } from "./words.js";

const MINUTE = 60_000;
const MINUTES_WITH_NO_LIMIT = 10;

const countdown = { id: 0, whole: 0, left: 0, endsAt: 0, timer: 0 };

onClick("#back", () => location.assign(addressWith({ view: "" })));
onClick("#fullScreen", () =>
  document.fullscreenElement ? document.exitFullscreen() : document.body.requestFullscreen(),
);
onClick("#run", () => setClock(timeLeft() || countdown.whole, !countdown.endsAt));
onClick("#reset", () => setClock(countdown.whole, false));
onClick("#longer", () => setClock(timeLeft() + MINUTE, countdown.endsAt > 0));
onClick("#shorter", () => {
  if (timeLeft() > MINUTE) setClock(timeLeft() - MINUTE, countdown.endsAt > 0);
});
one("#fullScreen", HTMLElement).hidden = !document.fullscreenEnabled;
one("#address", HTMLElement).textContent = SITE.replace(/^https:\/\/|\/$/g, "");

/**
 * @param {number} id
 * @param {import("./desk-class.js").ClassView} view
 */
export function showProjector(id, { minutes, pupils, leaders }) {
  if (id !== countdown.id) {
    const whole = (minutes || MINUTES_WITH_NO_LIMIT) * MINUTE;
    Object.assign(countdown, { id, whole, left: whole, endsAt: 0 });
  }
  showClock();
  const rows = leaders.map((cells) => made("li", ...cells.map((cell) => made("span", cell))));
  one("#leaders", HTMLElement).replaceChildren(...rows);
  one("#empty-board", HTMLElement).hidden = rows.length > 0;
  one("#arrivals", HTMLElement).replaceChildren(...pupils.map(() => made("i")));
}

/** It is worked out from the time of day, as a tab in the background gets few ticks. */
function timeLeft() {
  return countdown.endsAt ? Math.max(countdown.endsAt - Date.now(), 0) : countdown.left;
}

/**
 * @param {number} left
 * @param {boolean} isRunning
 */
function setClock(left, isRunning) {
  Object.assign(countdown, { left, endsAt: isRunning ? Date.now() + left : 0 });
  showClock();
}

function showClock() {
  clearTimeout(countdown.timer);
  const left = timeLeft();
  if (!left) Object.assign(countdown, { left, endsAt: 0 });
  const seconds = Math.ceil(left / 1000);
  const digits = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  one("#clock", HTMLElement).textContent = digits;
  one("#run", HTMLElement).textContent = say(countdown.endsAt ? "pause" : "start");
  one("#time-up", HTMLElement).hidden = left > 0;
  if (countdown.endsAt) countdown.timer = setTimeout(showClock, left % 1000 || 1000);
}
