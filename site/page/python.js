// @ts-check
// A page's line to Python, which runs in a worker. Any page of the site can have one.

import { FIRST_VISIT } from "./updates.js";

export class Python {
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** @type {Map<number, {resolve: (result: any) => void, reject: (error: Error) => void}>} */
  #waiting = new Map();
  #asked = 0;

  /**
   * @param {object} listeners
   * @param {(share: number) => void} [listeners.onProgress] from 0 to 1, as Python is fetched
   * @param {(news: any) => void} [listeners.onNews] from the console, if this page opens one
   * @param {(why: "unsupported" | "failed") => void} listeners.onFailure Python is of no more use
   */
  constructor({ onProgress, onNews, onFailure }) {
    this.#worker.onerror = () => onFailure("failed");
    this.#worker.onmessage = ({ data }) => {
      if ("news" in data) onNews?.(data.news);
      else if ("progress" in data) onProgress?.(data.progress);
      else if ("failure" in data) onFailure(data.failure);
      else this.#settle(data);
    };
    const isFirstVisit = navigator.serviceWorker?.controller === null;
    this.#worker.postMessage({ name: "start", args: [isFirstVisit ? FIRST_VISIT : ""] });
  }

  /**
   * Calls a Python function. Text, numbers, lists, objects and bytes pass both ways.
   * @param {"console" | "paper" | "tables"} pack the last that it needs: see site/packing.py
   * @param {string} name such as "pocket24.browser.copies.checked"
   * @param {unknown[]} args
   */
  call(pack, name, ...args) {
    return this.ask("call", pack, name, args);
  }

  /**
   * @param {string} name one of the requests in worker.js
   * @param {unknown[]} args
   * @returns {Promise<any>}
   */
  ask(name, ...args) {
    const id = ++this.#asked;
    this.#worker.postMessage({ id, name, args });
    return new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
  }

  /** @param {{id: number, result?: unknown, error?: string}} answer */
  #settle({ id, result, error }) {
    if (error) this.#waiting.get(id)?.reject(new Error(error));
    else this.#waiting.get(id)?.resolve(result);
    this.#waiting.delete(id);
  }
}
