// @ts-check
// The box at the end of a game: Homework's receipt, or the result of Today to share.

import { copyFrom } from "./clipboard.js";
import { one } from "./elements.js";

/** @typedef {{kind: "receipt" | "result", text: string, qr: string}} HandIn */

// So many signs fit across a phone. A very long receipt scrolls.
const SIGNS_A_ROW = 28;
const MOST_ROWS = 4;

const box = one("#hand-in", HTMLDialogElement);
const opener = one("#open-hand-in", HTMLButtonElement);
const text = one("#hand-in textarea", HTMLTextAreaElement);
const status = one("#hand-in [role=status]", HTMLElement);
const share = one("#share", HTMLButtonElement);

opener.addEventListener("click", open);
one("#copy", HTMLElement).addEventListener("click", async () => {
  status.textContent = await copyFrom(text);
});
share.hidden = !navigator.share;
// It is refused when the player thinks better of it.
share.addEventListener("click", () => navigator.share({ text: text.value }).catch(() => {}));
one("#close-hand-in", HTMLElement).addEventListener("click", () => box.close());

/** A receipt must be handed in, so it opens by itself. @param {HandIn | null | undefined} handIn */
export function offerHandIn(handIn) {
  if ((handIn?.text ?? "") === text.value) return;
  text.value = handIn?.text ?? "";
  opener.hidden = !handIn;
  if (!handIn) return box.close();
  text.rows = Math.min(Math.ceil(handIn.text.length / SIGNS_A_ROW), MOST_ROWS);
  box.dataset.kind = opener.dataset.kind = handIn.kind;
  one("#hand-in .qr", HTMLElement).innerHTML = handIn.qr;
  if (handIn.kind === "receipt") open();
}

function open() {
  status.textContent = "";
  if (!box.open) box.showModal();
}
