// @ts-check
// The worker: it starts Python, and answers the page's requests. python.js is the other end.

import { Game, now } from "./game.js";
import { startRuntime } from "./runtime.js";

/** @type {Promise<import("./runtime.js").Runtime>} */
let runtime;
/** Nothing, if it could not start. @type {Promise<Game | void> | undefined} */
let started;

function game() {
  started ??= runtime
    .then((python) => new Game(python, (news) => postMessage({ news }), fail))
    .catch(fail);
  return started;
}

/** @type {Record<string, (...args: any[]) => unknown>} */
const REQUESTS = {
  start(keepIn) {
    runtime = startRuntime(keepIn, (progress) => postMessage({ progress }));
    runtime.catch(fail);
  },
  async call(pack, name, args) {
    const python = await runtime;
    await python.need(pack);
    return python.call(name, args);
  },
  /** A key is judged by when it came, however long it then waits. */
  async strokes(strokes) {
    const at = now();
    return (await game())?.take(strokes, at);
  },
  open: async (launch) => (await game())?.open(launch),
  follow: async (launch) => (await game())?.follow(launch),
  replaceSaves: async (contents, launch) => (await game())?.replaceSaves(contents, launch),
};

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  postMessage({ failure: error instanceof WebAssembly.CompileError ? "unsupported" : "failed" });
}

self.onmessage = async ({ data: { id, name, args } }) => {
  try {
    postMessage({ id, result: await REQUESTS[name](...args) });
  } catch (error) {
    console.error(error);
    postMessage({ id, error: String(error) });
  }
};
