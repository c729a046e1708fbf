// Wires the page together. The game itself runs in the simulator, not here.

import { listenToBattery, showBattery } from "./battery.js";
import { Buzzer } from "./buzzer.js";
import { listenToKeyboard } from "./keyboard.js";
import { Keypad } from "./keypad.js";
import { Link } from "./link.js";
import { drawPanel, fitToWindow } from "./panel.js";
import { offerChoices } from "./sheet-form.js";
import { translatePage, words } from "./words.js";

const [canvas, caption, power, slip] = ["panel", "caption", "power", "slip"].map((id) =>
  document.getElementById(id),
);
const { dataset: page } = document.body;
const view = {};

const buzzer = new Buzzer(document.getElementById("sound"));
const link = new Link({ onNews: show, onLost: showLost });
const keypad = new Keypad(document.getElementById("keypad"), send);

function send(action, character) {
  if (page.state === "off" && (action === "enter" || character === "#")) link.switchOn();
  else link.send(action, character);
}

function show(news) {
  Object.assign(view, news);
  if (news.language) translatePage(news.language);
  if (news.language || news.languages) offerChoices(view);
  if ("battery" in news) showBattery(news.battery);
  if (news.language || "slip" in news) showSlip(view.slip);
  showGuide();
  keypad.arrange(view.layout, words);
  keypad.light(view.lit);
  if ("panel" in news || "contrast" in news) drawPanel(canvas, view.panel, view.contrast);
  if ("text" in news) showCaption(news.text.split("\n"));
  news.tones?.forEach((tone) => buzzer.play(tone));
  page.state = view.power;
}

/** Lines that stay the same are left alone, so a screen reader speaks only what changed. */
function showCaption(lines) {
  while (caption.children.length > lines.length) caption.lastChild.remove();
  lines.forEach((line, index) => {
    const element = caption.children[index] ?? caption.appendChild(document.createElement("p"));
    if (element.textContent !== line) element.textContent = line;
  });
}

/** The sum so far, with what the console has not been given marked, and why. */
function showSlip(latest) {
  slip.hidden = !latest;
  if (!latest) return;
  slip.querySelector(".line").textContent = latest.line;
  slip.querySelector("mark").textContent = latest.held;
  slip.querySelector(".why").textContent = words.slips[latest.name];
  slip.querySelector(".mend").hidden = !latest.held;
}

function showGuide() {
  page.style = view.style ?? "type";
  const goal = document.querySelector(".guide h2");
  const heading = words.goal.replace("24", view.target ?? 24);
  if (goal.textContent !== heading) goal.textContent = heading;
  for (const element of document.querySelectorAll("[data-buzzer]")) {
    element.hidden = !view.buzzers?.includes(element.dataset.buzzer);
  }
  document.getElementById("buzzers").hidden = !view.buzzers;
  document.querySelector(".tip").hidden = Boolean(view.buzzers); // Its hands all have solutions.
}

function showLost() {
  page.state = "lost";
}

power.addEventListener("click", () => link.switchOn());
// A clicked button must not take the focus, or Enter would press it again.
document.querySelector(".handheld").addEventListener("mousedown", (event) => {
  event.preventDefault();
  document.activeElement?.blur();
  window.focus();
});
addEventListener("click", ({ target }) => {
  if (!target.closest("button, input, label, details")) send("other");
});
listenToKeyboard(keypad, send);
listenToBattery((words) => link.setBattery(words));
addEventListener("resize", fitToWindow);
translatePage();
fitToWindow();
