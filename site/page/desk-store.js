// @ts-check
// Keeps each class in IndexedDB: the text of its file, under the time when it was made.
//
// A class is written only if it is still as it was read, so no tab overwrites another's work.

import { answer, committed } from "./shelf.js";

export class ClassStore {
  /** The classes that could not be stored. They last as long as the tab. @type {Map<number, string>} */
  unkept = new Map();
  #otherTabs = new BroadcastChannel("pocket24 desk");

  /** @param {() => void} onChangeElsewhere */
  constructor(onChangeElsewhere) {
    this.#otherTabs.onmessage = onChangeElsewhere;
  }

  /** The newest first. */
  async ids() {
    const kept = await using("readonly", (classes) => answer(classes.getAllKeys())).catch(() => []);
    return [...new Set([...kept.map(Number), ...this.unkept.keys()])].sort((a, b) => b - a);
  }

  /**
   * @param {number} id
   * @returns {Promise<string | undefined>}
   */
  async read(id) {
    const stored = () => using("readonly", (classes) => answer(classes.get(id)));
    return this.unkept.get(id) ?? stored().catch(() => undefined);
  }

  /** Gives the id of the new class, or of one that is the very same. @param {string} file */
  async add(file) {
    for (const id of await this.ids()) if ((await this.read(id)) === file) return id;
    let id = Date.now();
    while (!(await this.swap(id, undefined, file))) id++;
    navigator.storage?.persist?.().catch(() => {});
    return id;
  }

  /**
   * False if the class is no longer `before`. With no `after`, it is erased.
   * @param {number} id
   * @param {string | undefined} before
   * @param {string | undefined} after
   */
  async swap(id, before, after) {
    if (this.unkept.has(id) && after !== undefined) {
      if (this.unkept.get(id) !== before) return false;
      this.unkept.set(id, after);
      return true;
    }
    // What was stored before the storage filled up goes too.
    const wasUnkept = this.unkept.delete(id);
    try {
      return await using("readwrite", async (classes) => {
        if ((await answer(classes.get(id))) !== before && !wasUnkept) return false;
        if (after === undefined) classes.delete(id);
        else classes.put(after, id);
        await committed(classes.transaction);
        this.#otherTabs.postMessage(id);
        return true;
      });
    } catch {
      if (after !== undefined) this.unkept.set(id, after);
      return true;
    }
  }
}

/**
 * It connects each time, because Safari drops the connection of a page in the background.
 * @template Result
 * @param {IDBTransactionMode} mode
 * @param {(classes: IDBObjectStore) => Promise<Result>} job
 */
async function using(mode, job) {
  const request = indexedDB.open("pocket24 desk", 1);
  request.onupgradeneeded = () => request.result.createObjectStore("classes");
  const database = await answer(request);
  try {
    const transaction = database.transaction("classes", mode, { durability: "strict" });
    return await job(transaction.objectStore("classes"));
  } finally {
    database.close();
  }
}
