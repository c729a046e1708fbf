// @ts-check
// The panel: its picture, and the fingers on it.

import { one } from "./elements.js";

const WIDTH = 128;
const HEIGHT = 64;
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

/** A finger on the glass beside the picture counts for its edge. @param {import("./handheld.js").Send} send */
export function listenToPanel(send) {
  one(".glass", HTMLElement).addEventListener("pointerdown", (event) => {
    if (event.button || (event.target instanceof Element && event.target.closest("button"))) return;
    const box = canvas.getBoundingClientRect();
    const x = pixelAt((event.clientX - box.left) / box.width, WIDTH);
    send("touch", `${x} ${pixelAt((event.clientY - box.top) / box.height, HEIGHT)}`);
  });
  addEventListener("resize", measureDots);
  measureDots();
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
