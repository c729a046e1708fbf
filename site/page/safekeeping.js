// @ts-check
// Tells the player when their games are not stored, or when the browser may erase them.

import { one } from "./elements.js";

const advice = one("#fragile", HTMLElement);
const install = one("#install", HTMLElement);

export class Safekeeping {
  // Safari erases nothing of a page on the home screen.
  #isSafe = matchMedia("(display-mode: standalone)").matches;
  #hasAsked = false;
  #isDismissed = false;
  #facts = { storage: "kept", hasPlayed: false, isResting: false };

  constructor() {
    one("#later", HTMLElement).addEventListener("click", () => this.dismiss());
    addEventListener("beforeinstallprompt", (offer) => {
      offer.preventDefault();
      install.hidden = false;
      install.onclick = () => /** @type {Event & {prompt(): void}} */ (offer).prompt();
    });
    addEventListener("appinstalled", () => this.dismiss());
    // The browser then asks before it closes the only copy of some games.
    addEventListener("beforeunload", (event) => {
      if (this.#facts.storage !== "kept" && this.#facts.hasPlayed) event.preventDefault();
    });
  }

  /**
   * The advice waits until the player `isResting`, as it moves the keys.
   * @param {{storage: string, hasPlayed: boolean, isResting: boolean}} facts
   */
  show(facts) {
    const { storage, hasPlayed, isResting } = facts;
    this.#facts = facts;
    if (hasPlayed && !this.#hasAsked) this.#askToPersist();
    one("#unkept", HTMLElement).hidden = storage !== "unkept";
    one("#full", HTMLElement).hidden = storage !== "full";
    const isAtRisk = storage === "kept" && hasPlayed && !this.#isSafe;
    one("#moving", HTMLElement).hidden = !isAtRisk;
    advice.hidden = !isAtRisk || !isResting || this.#isDismissed;
  }

  /** Until the next visit. */
  dismiss() {
    this.#isDismissed = true;
    this.show(this.#facts);
  }

  async #askToPersist() {
    this.#hasAsked = true;
    const isGranted = await navigator.storage?.persist?.().catch(() => false);
    this.#isSafe ||= isGranted;
    this.show(this.#facts);
  }
}
