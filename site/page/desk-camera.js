// @ts-check
// Reads QR codes from the camera, one pupil after another. No picture is kept or sent.

import { onClick } from "./desk-parts.js";
import { all, one } from "./elements.js";
import decodeQR from "./qr-decode.js";
import { say } from "./words.js";

const LOOK_EVERY_MS = 100;
// A code that has been out of sight for so long is read again.
const FORGET_AFTER_MS = 3000;
/** @type {Record<string, string>} */
const TROUBLES = {
  NotFoundError: "noCamera",
  OverconstrainedError: "noCamera",
  NotAllowedError: "cameraRefused",
  SecurityError: "cameraRefused",
};

const viewfinder = one("#viewfinder", HTMLElement);
const video = one("#viewfinder video", HTMLVideoElement);
const frame = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
/** @type {MediaStreamTrack | undefined} */
let track;
// It goes up at each stop, so that a camera that is allowed too late is not left on.
let turn = 0;

/**
 * @param {(text: string) => Promise<unknown>} onRead
 * @param {(words: string) => void} onTrouble is given no words once the camera works
 */
export function listenToCamera(onRead, onTrouble) {
  /** @param {MediaTrackConstraints} which */
  async function start(which) {
    stopCamera();
    if (!navigator.mediaDevices) return onTrouble(say("cameraInsecure"));
    const ours = turn;
    try {
      const stream = await navigator.mediaDevices.getUserMedia({
        video: { width: 1280, ...which },
      });
      if (ours !== turn) return stream.getVideoTracks()[0].stop();
      await show(stream);
      onTrouble("");
      await watch(() => ours === turn, onRead);
    } catch (error) {
      if (ours !== turn) return;
      stopCamera();
      onTrouble(say(TROUBLES[/** @type {Error} */ (error).name] ?? "cameraBusy"));
    }
  }
  onClick(".camera", () => start({ facingMode: "environment" }));
  onClick("#stopCamera", () => {
    stopCamera();
    one(".view:not([hidden]) .camera", HTMLElement).focus();
  });
  onClick("#otherCamera", async () => {
    const ids = await cameraIds();
    const next = ids.indexOf(track?.getSettings().deviceId ?? "") + 1;
    start({ deviceId: { exact: ids[next % ids.length] } });
  });
}

export function stopCamera() {
  turn++;
  track?.stop();
  video.srcObject = null;
  viewfinder.hidden = true;
  for (const button of all(".camera", HTMLElement)) button.hidden = false;
}

/** @param {MediaStream} stream */
async function show(stream) {
  [track] = stream.getVideoTracks();
  video.srcObject = stream;
  // It is easier to aim at a camera that faces you if it shows you as a mirror does.
  video.classList.toggle("mirrored", track.getSettings().facingMode !== "environment");
  one("#otherCamera", HTMLElement).hidden = (await cameraIds()).length < 2;
  viewfinder.hidden = false;
  for (const button of all(".camera", HTMLElement)) button.hidden = true;
  one("#stopCamera", HTMLElement).focus();
  await video.play();
}

async function cameraIds() {
  const devices = await navigator.mediaDevices.enumerateDevices();
  return devices.filter(({ kind }) => kind === "videoinput").map(({ deviceId }) => deviceId);
}

/**
 * @param {() => boolean} isWanted
 * @param {(text: string) => Promise<unknown>} onRead
 */
async function watch(isWanted, onRead) {
  let last = { text: "", at: 0 };
  while (isWanted()) {
    if (track?.readyState === "ended") throw new Error("The camera was unplugged");
    const text = codeInSight();
    if (text) {
      if (text !== last.text || Date.now() - last.at > FORGET_AFTER_MS) await onRead(text);
      last = { text, at: Date.now() };
    }
    await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
  }
}

function codeInSight() {
  const { videoWidth: width, videoHeight: height } = video;
  if (!frame || !width) return "";
  Object.assign(frame.canvas, { width, height });
  frame.drawImage(video, 0, 0);
  try {
    return decodeQR(frame.getImageData(0, 0, width, height), { effort: Infinity, timeLimit: 60 });
  } catch {
    return ""; // It throws when the picture has no code.
  }
}
