// @ts-check
// The teacher's desk: it starts Python, and shows the view that the address asks for.

import { stopCamera } from "./desk-camera.js";
import { ClassPage } from "./desk-class.js";
import { Home } from "./desk-home.js";
import { Intake } from "./desk-intake.js";
import { addressWith, ask, onClick, place, SITE, startPython } from "./desk-parts.js";
import { showProjector } from "./desk-projector.js";
import { ClassStore } from "./desk-store.js";
import { all, one } from "./elements.js";
import { Updates } from "./updates.js";
import { browserLanguage, translatePage } from "./words.js";

const { dataset: page } = document.body;
const languages = one("#language", HTMLSelectElement);
const store = new ClassStore(refresh);
const intake = new Intake(store, refresh);
const classPage = new ClassPage(store, intake);
const home = new Home(store, async (id, outcome) => {
  history.pushState(null, "", addressWith({ class: id }));
  await refresh();
  intake.tell(outcome);
});
let lastRefresh = Promise.resolve();
let placeShown = "";

speak();
if (page.state === "unsupported") await new Promise(() => {});
onClick("#reload", () => location.reload());
languages.addEventListener("change", () =>
  location.replace(addressWith({ language: languages.value })),
);
addEventListener("beforeunload", (event) => store.unkept.size && event.preventDefault());
try {
  await startPython();
  addEventListener("hashchange", refresh);
  await refresh();
  page.state = "on";
  // A game may be open in another tab, so the desk never hurries a new release in.
  new Updates(
    () => false,
    () => {},
  ).look();
} catch (error) {
  console.error(error);
  page.state = "failed";
}

/** One at a time, so that an older picture never covers a newer one. */
function refresh() {
  lastRefresh = lastRefresh.then(show, show);
  return lastRefresh;
}

async function show() {
  speak();
  const id = Number(place().get("class")) || 0;
  const file = await store.read(id);
  const view = file && (await ask("view", file, SITE));
  const isProjected = view?.link && place().get("view") === "projector";
  const name = isProjected ? "projector" : view ? "class" : "home";
  intake.openFor(view ? id : 0);
  if (file) {
    classPage.show(id, file, view);
    if (isProjected) showProjector(id, view);
  } else {
    stopCamera();
    await home.show();
  }
  one("#unkept", HTMLElement).hidden = !store.unkept.size;
  if (placeShown !== `${name} ${id}`) turnTo(name);
  placeShown = `${name} ${id}`;
}

/** @param {string} name */
function turnTo(name) {
  page.view = name;
  for (const view of all(".view", HTMLElement)) view.hidden = view.id !== name;
  document.querySelector(`#${name} .intake-place`)?.append(one("#intake", HTMLElement));
  if (document.fullscreenElement) document.exitFullscreen();
  one(`#${name} h1`, HTMLElement).focus();
  scrollTo(0, 0);
}

function speak() {
  const asked = place().get("language");
  const isKnown = [...languages.options].some((option) => option.value === asked);
  languages.value = asked && isKnown ? asked : browserLanguage();
  if (languages.value !== document.documentElement.lang) translatePage(languages.value);
}
