// The line to the simulator: news comes as server-sent events, and keys go as POSTs.

const RETRY_MS = 700;
const SILENCE_MS = 5000; // The simulator speaks at least once a second.
const KEYS_A_REQUEST = 64;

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

  tap(key) {
    // Keys pressed blind must not land later in a game that has moved on.
    if (this.#lost) return;
    this.#waiting.push(key);
    if (!this.#sending) this.#sendKeys();
  }

  switchOn() {
    this.#post("power", "");
  }

  /** One request at a time, because two could overtake each other. */
  async #sendKeys() {
    this.#sending = true;
    while (this.#waiting.length) {
      await this.#post("keys", this.#waiting.splice(0, KEYS_A_REQUEST).join(""));
    }
    this.#sending = false;
  }

  async #post(path, body) {
    try {
      await fetch(path, { method: "POST", body, signal: AbortSignal.timeout(SILENCE_MS) });
    } catch {
      this.#lose();
    }
  }

  #listen() {
    this.#events?.close();
    clearTimeout(this.#timer);
    // A hidden tab hangs up: a browser allows only six connections to one server.
    if (document.hidden) return;
    this.#events = new EventSource("events");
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
