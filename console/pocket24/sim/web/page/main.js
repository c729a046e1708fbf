// Wires the page together. The game itself runs in the simulator, not here.

import { Buzzer } from "./buzzer.js";
import { Keypad } from "./keypad.js";
import { Link } from "./link.js";
import { drawPanel, fitToWindow } from "./panel.js";
import { translatePage, words } from "./words.js";

const [canvas, caption, power] = ["panel", "caption", "power"].map((id) =>
  document.getElementById(id),
);
const { dataset: page } = document.body;
const view = {};

const buzzer = new Buzzer(document.getElementById("sound"));
const link = new Link({ onNews: show, onLost: showLost });
const keypad = new Keypad(document.getElementById("keypad"), (key) => {
  if (page.state === "off" && key === "#") link.switchOn();
  else link.tap(key);
});

function show(news) {
  Object.assign(view, news);
  if (news.language) translatePage(news.language);
  keypad.arrange(view.layout, words);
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
addEventListener("resize", fitToWindow);
translatePage();
fitToWindow();
