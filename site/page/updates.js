// @ts-check
// Working offline, and taking up a new release. sw.js is the other half.

const SITE = new URL("..", import.meta.url);
/** Where the first visit leaves its large downloads. The service worker tidies it away. */
export const FIRST_VISIT = `pocket24 ${SITE} first visit`;

export class Updates {
  #reload;
  #isSafe;
  /** @type {ServiceWorkerRegistration | undefined} */
  #registration;
  /** A newer release is in charge, and this page is the last one's. */
  #isStale = false;

  /**
   * @param {() => boolean} isSafe whether a reload now would interrupt nothing
   * @param {() => void} reload
   */
  constructor(isSafe, reload) {
    this.#isSafe = isSafe;
    this.#reload = reload;
    const workers = navigator.serviceWorker;
    let wasControlled = Boolean(workers?.controller);
    workers?.addEventListener("controllerchange", () => {
      this.#isStale = wasControlled;
      wasControlled = true;
      this.takeUp();
    });
    // Without a service worker, as on plain HTTP, the game plays all the same.
    workers?.getRegistration(SITE).then(
      (found) => this.#watch(found),
      () => {},
    );
    document.addEventListener("visibilitychange", () => document.hidden || this.look());
    addEventListener("online", () => this.look());
  }

  /** Fetches the whole site if it is not kept yet, or a newer release if there is one. */
  async look() {
    try {
      this.#watch(await navigator.serviceWorker.register(new URL("sw.js", SITE)));
      await this.#registration?.update();
    } catch {
      // There is no network, or no service worker. The next look may do better.
    }
  }

  /** Call it whenever a reload may have become safe. */
  takeUp() {
    if (!this.#isSafe()) return;
    if (this.#isStale) this.#reload();
    else this.#registration?.waiting?.postMessage("take over");
  }

  /** @param {ServiceWorkerRegistration | undefined} registration */
  #watch(registration) {
    if (registration?.scope !== SITE.href) return;
    this.#registration = registration;
    const follow = () =>
      registration.installing?.addEventListener("statechange", () => this.takeUp());
    registration.onupdatefound = follow;
    follow();
    this.takeUp();
  }
}
