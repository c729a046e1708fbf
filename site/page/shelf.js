// @ts-check
// Keeps the file of saves in IndexedDB. docs/site.md gives the format.
//
// The file is kept in pieces, so that a round writes only those that changed. Each write is one
// transaction, which leaves a new stamp, and happens only if the stamp is the last that we saw.

const PIECE_BYTES = 32768;
const PIECES = IDBKeyRange.bound(0, Number.MAX_SAFE_INTEGER);

/** @typedef {"kept" | "full" | "unkept" | "overtaken"} Outcome */

export class Shelf {
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {number | undefined} */
  #stamp;
  /** @type {Uint8Array[]} */
  #pieces = [];

  /** Nothing, if there are no saves or they can't be read. Unread saves are never overwritten. */
  async load() {
    try {
      const shelf = await this.#begin("readonly");
      const [stamp, pieces] = await Promise.all([
        answer(shelf.get("stamp")),
        answer(shelf.getAll(PIECES)),
      ]);
      [this.#stamp, this.#pieces] = [stamp, pieces];
      return stamp === undefined ? undefined : joined(pieces);
    } catch {
      return undefined;
    }
  }

  /** Whether another tab has stored its saves since we last loaded or stored ours. */
  async hasChanged() {
    try {
      const stamp = await answer((await this.#begin("readonly")).get("stamp"));
      return stamp !== undefined && stamp !== this.#stamp;
    } catch {
      return false;
    }
  }

  /**
   * @param {Uint8Array} contents
   * @returns {Promise<Outcome>} once it is on the disk, or never will be
   */
  async store(contents) {
    try {
      const shelf = await this.#begin("readwrite");
      const found = await answer(shelf.get("stamp"));
      if (found !== undefined && found !== this.#stamp) return "overtaken";
      const [stamp, pieces] = [Math.random(), inPieces(contents)];
      pieces.forEach((piece, index) => {
        const old = found !== undefined && this.#pieces[index];
        // A copy, or the whole file that it is a view of would be stored with it.
        if (!old || indexedDB.cmp(old, piece)) shelf.put(piece.slice(), index);
      });
      shelf.delete(IDBKeyRange.bound(pieces.length, PIECES.upper));
      shelf.put(stamp, "stamp");
      await committed(shelf.transaction);
      [this.#stamp, this.#pieces] = [stamp, pieces];
      return "kept";
    } catch (error) {
      this.#forgetDatabase();
      return error instanceof DOMException && error.name === "QuotaExceededError"
        ? "full"
        : "unkept";
    }
  }

  /** @param {IDBTransactionMode} mode */
  async #begin(mode) {
    if (!this.#database) {
      const request = indexedDB.open("pocket24", 1);
      request.onupgradeneeded = () => request.result.createObjectStore("saves");
      const database = await answer(request);
      // Safari drops the connection of a page that has been in the background.
      database.onclose = database.onversionchange = () => this.#forgetDatabase();
      this.#database = database;
    }
    return this.#database.transaction("saves", mode, { durability: "strict" }).objectStore("saves");
  }

  #forgetDatabase() {
    this.#database?.close();
    this.#database = undefined;
  }
}

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
export function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {IDBTransaction} transaction */
export function committed(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

/** @param {Uint8Array} contents */
function inPieces(contents) {
  const length = Math.ceil(contents.length / PIECE_BYTES);
  return Array.from({ length }, (_, index) =>
    contents.subarray(index * PIECE_BYTES, (index + 1) * PIECE_BYTES),
  );
}

/** @param {Uint8Array[]} pieces */
function joined(pieces) {
  const contents = new Uint8Array(pieces.reduce((bytes, piece) => bytes + piece.length, 0));
  for (const [index, piece] of pieces.entries()) contents.set(piece, index * PIECE_BYTES);
  return contents;
}
