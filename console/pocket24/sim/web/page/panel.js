// @ts-check
// The panel: its picture, and the fingers on it.

import { one } from "./elements.js";

const WIDTH = 128;
const HEIGHT = 64;
const LIST_ROW = 13;
// The two-colour module: sixteen yellow rows above the blue ones.
const YELLOW_ROWS = 16;
const YELLOW = [255, 213, 74];
const BLUE = [140, 226, 255];

const canvas = one("#panel", HTMLCanvasElement);
const picture = new ImageData(WIDTH, HEIGHT);
for (let pixel = 0; pixel < WIDTH * HEIGHT; pixel++) {
  picture.data.set(pixel < WIDTH * YELLOW_ROWS ? YELLOW : BLUE, 4 * pixel);
}

/**
 * @param {string} base64 8 pages of 128 columns, with bit 0 on top
 * @param {number} contrast from 0 to 255
 */
export function drawPanel(base64, contrast) {
  const ram = atob(base64);
  const { data } = picture;
  // An OLED at its lowest contrast is dim, not dark.
  const alpha = 255 * (0.35 + 0.65 * Math.sqrt(contrast / 255));
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) {
      const isLit = (ram.charCodeAt((y >> 3) * WIDTH + x) >> (y & 7)) & 1;
      data[4 * (y * WIDTH + x) + 3] = isLit * alpha;
    }
  }
  canvas.getContext("2d")?.putImageData(picture, 0, 0);
}

/**
 * A touch counts as the finger lands. On a list it counts as the finger lifts, unless it dragged.
 * @param {import("./handheld.js").Send} send
 * @param {() => boolean} isList
 */
export function listenToPanel(send, isList) {
  /** @type {{id: number, pixel: string, y: number, rows: number, hasDragged: boolean} | undefined} */
  let finger;
  one(".glass", HTMLElement).addEventListener("pointerdown", (event) => {
    if (event.button || (event.target instanceof Element && event.target.closest("button"))) return;
    const pixel = pixelUnder(event);
    if (!isList()) return send("touch", pixel);
    finger = { id: event.pointerId, pixel, y: event.clientY, rows: 0, hasDragged: false };
  });
  addEventListener("pointermove", (event) => {
    if (finger?.id !== event.pointerId) return;
    const rowHeight = (canvas.clientHeight * LIST_ROW) / HEIGHT;
    const rows = Math.round((finger.y - event.clientY) / rowHeight);
    if (rows === finger.rows) return;
    send("drag", `${rows - finger.rows}`);
    Object.assign(finger, { rows, hasDragged: true });
  });
  for (const name of /** @type {const} */ (["pointerup", "pointercancel"])) {
    addEventListener(name, (event) => {
      if (finger?.id !== event.pointerId) return;
      if (name === "pointerup" && !finger.hasDragged) send("touch", finger.pixel);
      finger = undefined;
    });
  }
  addEventListener("resize", measureDots);
  measureDots();
}

/** A finger on the glass beside the picture counts for its edge. @param {PointerEvent} event */
function pixelUnder({ clientX, clientY }) {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  return `${pixelAt((clientX - left) / width, WIDTH)} ${pixelAt((clientY - top) / height, HEIGHT)}`;
}

/**
 * @param {number} share
 * @param {number} count
 */
function pixelAt(share, count) {
  return Math.min(Math.max(Math.floor(share * count), 0), count - 1);
}

/** On a small, coarse screen, whole dots would waste up to a third of the width. Size wins there. */
function measureDots() {
  const isCoarse = devicePixelRatio * Math.min(innerWidth, innerHeight) < 500;
  document.documentElement.style.setProperty(
    "--dot",
    `${isCoarse ? 0.125 : 1 / devicePixelRatio}px`,
  );
}
