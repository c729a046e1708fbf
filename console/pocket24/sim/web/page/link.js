// The line to the simulator: news comes as server-sent events, and keys go as POSTs.

const RETRY_MS = 700;
const SILENCE_MS = 5000; // The simulator speaks at least once a second.
const STROKES_A_REQUEST = 6; // The most that always fit in the body that the simulator takes.

export class Link {
  #onNews;
  #onLost;
  #events;
  #timer;
  #lost = false;
  #waiting = [];
  #sending = false;

  constructor({ onNews, onLost }) {
    this.#onNews = onNews;
    this.#onLost = onLost;
    document.addEventListener("visibilitychange", () => this.#listen());
    this.#listen();
  }

  /** The actions are those of strokes.py. */
  send(action, character = "") {
    // Keys pressed blind must not land later in a game that has moved on. And the line stays
    // down until the typing stops, or the end of a sum would arrive without its start.
    if (this.#lost) return this.#lose();
    this.#waiting.push([action, character]);
    if (!this.#sending) this.#sendStrokes();
  }

  switchOn() {
    this.#post("power", "");
  }

  setBattery(words) {
    this.#post("battery", words);
  }

  /** One request at a time, because two could overtake each other. */
  async #sendStrokes() {
    this.#sending = true;
    while (this.#waiting.length) {
      await this.#post("strokes", JSON.stringify(this.#waiting.splice(0, STROKES_A_REQUEST)));
    }
    this.#sending = false;
  }

  async #post(path, body) {
    try {
      const signal = AbortSignal.timeout(SILENCE_MS);
      const { ok } = await fetch(path, { method: "POST", body, signal });
      if (!ok) this.#lose();
    } catch {
      this.#lose();
    }
  }

  #listen() {
    this.#events?.close();
    clearTimeout(this.#timer);
    // A hidden tab hangs up, which pauses the round and frees one of the browser's six connections.
    if (document.hidden) return;
    this.#events = new EventSource("events?page");
    this.#events.onerror = () => this.#lose();
    this.#events.onmessage = ({ data }) => {
      this.#lost = false;
      this.#after(SILENCE_MS, () => this.#lose());
      this.#onNews(JSON.parse(data));
    };
    this.#after(SILENCE_MS, () => this.#lose());
  }

  #lose() {
    this.#lost = true;
    this.#waiting = [];
    this.#events?.close();
    this.#after(RETRY_MS, () => this.#listen());
    this.#onLost();
  }

  #after(milliseconds, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, milliseconds);
  }
}
