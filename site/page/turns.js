// @ts-check
// One tab plays at a time: the first that is in sight. A hidden tab gives up its turn.
//
// A page on plain HTTP has no locks. There every tab plays, until shelf.js finds it overtaken.

// Time for the tab whose turn was taken to save its line.
const HANDOVER_MS = 400;

export class Turns {
  #begin;
  #end;
  #onWaiting;
  /** Ends our turn, or our wait for one. */
  #request = new AbortController();

  /**
   * @param {object} listeners
   * @param {() => void} listeners.begin
   * @param {() => Promise<unknown>} listeners.end it settles once all is saved
   * @param {() => void} listeners.onWaiting another tab has the turn
   */
  constructor({ begin, end, onWaiting }) {
    this.#begin = begin;
    this.#end = end;
    this.#onWaiting = onWaiting;
    document.addEventListener("visibilitychange", async () => {
      if (!document.hidden) return this.#ask({ ifAvailable: true });
      const request = this.#request;
      await this.#end();
      request.abort();
    });
    if (!document.hidden) this.#ask({ ifAvailable: true });
  }

  /** The player has chosen this tab. */
  take() {
    this.#ask({ steal: true });
  }

  /** @param {LockOptions} how with none, it waits */
  async #ask(how) {
    this.#request.abort();
    this.#request = new AbortController();
    const { signal } = this.#request;
    if (!navigator.locks) return this.#begin();
    try {
      const options = how.ifAvailable || how.steal ? how : { signal };
      await navigator.locks.request("pocket24", options, async (lock) => {
        if (lock && how.steal) await new Promise((resolve) => setTimeout(resolve, HANDOVER_MS));
        if (signal.aborted) return;
        if (!lock) return this.#wait();
        this.#begin();
        await new Promise((resolve) => signal.addEventListener("abort", resolve));
      });
    } catch (error) {
      if (signal.aborted) return;
      // Either our turn was taken, or this window is allowed no locks, as it is no storage.
      if (!(error instanceof DOMException && error.name === "AbortError")) return this.#begin();
      this.#end();
      this.#wait();
    }
  }

  #wait() {
    this.#onWaiting();
    this.#ask({});
  }
}
