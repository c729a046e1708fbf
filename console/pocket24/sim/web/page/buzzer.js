// Plays the modelled buzzer as a square wave, and keeps the mute switch.

const VOLUME = 0.04;
const MUTED = "pocket24.muted";
// In seconds. Tones arrive in bunches, and playing them a little late keeps their rhythm.
const DELAY = 0.04;
const LONGEST_TONE = 0.5;

export class Buzzer {
  #button;
  #muted = false;
  #audio;
  #voice;
  #offset = -Infinity; // From the console's clock to the sound card's.

  constructor(button) {
    this.#button = button;
    this.#mute(remembered(() => localStorage.getItem(MUTED)) === "true");
    button.addEventListener("click", () => this.#mute(!this.#muted));
    addEventListener("storage", ({ key, newValue }) => {
      if (key === MUTED) this.#mute(newValue === "true");
    });
    // A browser lets sound start only from a key or a touch.
    for (const name of ["keydown", "mousedown", "pointerup"]) {
      addEventListener(name, () => this.#wake());
    }
  }

  /** At `at` milliseconds on the console's clock the pitch became `hertz`, where 0 is silence. */
  play({ at, hertz }) {
    if (this.#audio?.state !== "running") return;
    const now = this.#audio.currentTime;
    const lead = at / 1000 + this.#offset - now;
    if (hertz && (lead < 0 || lead > 3 * DELAY)) this.#offset = now + DELAY - at / 1000;
    const when = Math.max(now, at / 1000 + this.#offset);
    this.#voice?.stop(when);
    this.#voice = hertz && !this.#muted ? this.#start(hertz, when) : undefined;
  }

  #start(frequency, when) {
    const voice = new OscillatorNode(this.#audio, { type: "square", frequency });
    voice.connect(new GainNode(this.#audio, { gain: VOLUME })).connect(this.#audio.destination);
    voice.start(when);
    voice.stop(when + LONGEST_TONE); // In case the connection is lost before the silence comes.
    return voice;
  }

  #wake() {
    if (this.#muted || !window.AudioContext) return;
    this.#audio ??= new AudioContext();
    this.#audio.resume();
  }

  #mute(muted) {
    this.#muted = muted;
    this.#button.setAttribute("aria-pressed", String(!muted));
    remembered(() => localStorage.setItem(MUTED, String(muted)));
  }
}

/** A browser that blocks storage throws. The switch then lasts until the page is closed. */
function remembered(useStorage) {
  try {
    return useStorage();
  } catch {
    return null;
  }
}
