// The modelled panel's RAM, drawn in whole pixels.

const WIDTH = 128;
const HEIGHT = 64;
// The two-colour module: sixteen yellow rows above the blue ones.
const YELLOW_ROWS = 16;
const YELLOW = [255, 213, 74];
const BLUE = [140, 226, 255];

/** `base64` holds 8 pages of 128 columns, bit 0 on top. `contrast` runs from 0 to 255. */
export function drawPanel(canvas, base64, contrast) {
  const ram = atob(base64);
  const picture = new ImageData(WIDTH, HEIGHT);
  // An OLED at its lowest contrast is dim, not dark.
  const alpha = 255 * (0.35 + 0.65 * Math.sqrt(contrast / 255));
  for (let y = 0; y < HEIGHT; y++) {
    const lit = [...(y < YELLOW_ROWS ? YELLOW : BLUE), alpha];
    for (let x = 0; x < WIDTH; x++) {
      const byte = ram.charCodeAt((y >> 3) * WIDTH + x);
      if ((byte >> (y & 7)) & 1) picture.data.set(lit, 4 * (y * WIDTH + x));
    }
  }
  canvas.getContext("2d").putImageData(picture, 0, 0);
}

/** Takes the largest size that fits at which a panel pixel is a whole number of the screen's. */
export function fitToWindow() {
  const root = document.documentElement;
  const needed = (name) => Number(getComputedStyle(root).getPropertyValue(name));
  const room = Math.min(root.clientWidth / needed("--across"), root.clientHeight / needed("--down"));
  const screenPixels = Math.max(1, Math.floor(room * devicePixelRatio));
  root.style.setProperty("--px", `${screenPixels / devicePixelRatio}px`);
}
