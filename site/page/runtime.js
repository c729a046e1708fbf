// @ts-check
// Starts Pyodide in the worker, on our own packs in place of its standard library.

import { DOWNLOADS, LOCK_FILE, RUNTIME } from "./release.js";

const PACKS = ["console", "paper", "tables"];
const WASM = `${RUNTIME}pyodide.asm.wasm.pack`;
const LOADER = `${RUNTIME}pyodide.asm.js`;
const FZSTD = "./fzstd.js";
/** The build copies it from npm. @type {Promise<typeof import("fzstd")>} */
const zstd = import(FZSTD);
// Pyodide insists on a zip of the library. This is an empty one.
const NO_LIBRARY = new Uint8Array([80, 75, 5, 6, ...Array(18).fill(0)]);

/** @typedef {import("pyodide").PyodideAPI} Pyodide */

export class Runtime {
  #pyodide;
  #unpacked = new Set([PACKS[0]]);

  /** @param {Pyodide} pyodide */
  constructor(pyodide) {
    this.#pyodide = pyodide;
  }

  get files() {
    return this.#pyodide.FS;
  }

  /** @param {string} name of a function or a class, after its module's */
  find(name) {
    const dot = name.lastIndexOf(".");
    return this.#pyodide.pyimport(name.slice(0, dot))[name.slice(dot + 1)];
  }

  /** Fetches this pack and those before it. @param {string} pack */
  async need(pack) {
    for (const name of PACKS.slice(0, PACKS.indexOf(pack) + 1)) {
      if (this.#unpacked.has(name)) continue;
      unpack(await inflated(await fetched(`${name}.pack`)), this.files);
      // Python remembers what each folder held. Its `invalidate_caches` needs modules that we lack.
      this.find("sys.path_importer_cache").clear();
      this.#unpacked.add(name);
    }
  }

  /**
   * @param {string} name
   * @param {unknown[]} args
   */
  call(name, args) {
    const given = args.map((each) => this.#pyodide.toPy(each));
    const result = this.find(name)(...given);
    const plain = result?.toJs?.({ dict_converter: Object.fromEntries }) ?? result;
    for (const proxy of [result, ...given]) proxy?.destroy?.();
    return plain;
  }
}

/**
 * @param {string} keepIn a cache in which to leave the downloads for the service worker, if any
 * @param {(share: number) => void} onProgress
 */
export async function startRuntime(keepIn, onProgress) {
  const progress = new Progress(onProgress);
  /** @param {string} path */
  async function download(path) {
    const response = await fetched(path);
    const copy = keepIn && response.clone();
    // A full or forbidden cache only costs a second download.
    if (copy)
      caches
        .open(keepIn)
        .then((cache) => cache.put(response.url, copy))
        .catch(() => {});
    return progress.watch(path, response);
  }
  const [compiled, library, { loadPyodide }, loader] = await Promise.all([
    download(WASM).then(inflated).then(WebAssembly.compile),
    download("console.pack").then(inflated),
    import(`${RUNTIME}pyodide.js`),
    import(LOADER).finally(() => progress.note(LOADER, DOWNLOADS[LOADER].size)),
  ]);
  // Pyodide would fetch both again by itself, and would only log a failure to instantiate.
  const own = { fetch, instantiate: WebAssembly.instantiateStreaming };
  const pyodide = await new Promise((resolve, reject) => {
    globalThis.fetch = async () => new Response(NO_LIBRARY);
    WebAssembly.instantiateStreaming = async (_response, imports) => {
      const instance = WebAssembly.instantiate(compiled, imports);
      instance.catch(reject);
      return { instance: await instance, module: compiled };
    };
    loadPyodide({
      indexURL: new URL(RUNTIME, import.meta.url).href,
      createPyodideModule: loader.default,
      lockFileContents: LOCK_FILE,
      env: { PYTHONPATH: "/packs" },
      fsInit: async (/** @type {Pyodide["FS"]} */ files) => unpack(library, files),
    }).then(resolve, reject);
  });
  globalThis.fetch = own.fetch;
  WebAssembly.instantiateStreaming = own.instantiate;
  return new Runtime(pyodide);
}

class Progress {
  #onProgress;
  #done = new Map();

  /** @param {(share: number) => void} onProgress */
  constructor(onProgress) {
    this.#onProgress = onProgress;
  }

  /**
   * The same body, counted as it is read.
   * @param {string} path
   * @param {Response} response
   */
  watch(path, response) {
    let read = 0;
    const counter = new TransformStream({
      transform: (chunk, stream) => {
        read += chunk.length;
        this.note(path, read);
        stream.enqueue(chunk);
      },
    });
    return new Response(response.body?.pipeThrough(counter));
  }

  /**
   * @param {string} path
   * @param {number} read
   */
  note(path, read) {
    const sum = (/** @type {number[]} */ numbers) => numbers.reduce((a, b) => a + b, 0);
    this.#done.set(path, (read / DOWNLOADS[path].size) * DOWNLOADS[path].gzipped);
    this.#onProgress(
      sum([...this.#done.values()]) / sum(Object.values(DOWNLOADS).map((file) => file.gzipped)),
    );
  }
}

/** @param {string} path */
async function fetched(path) {
  const response = await fetch(new URL(path, import.meta.url));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}

/** @param {Response} response */
async function inflated(response) {
  const packed = new Uint8Array(await response.arrayBuffer());
  return /** @type {Uint8Array<ArrayBuffer>} */ ((await zstd).decompress(packed));
}

/**
 * site/packing.py describes the format.
 * @param {Uint8Array} pack
 * @param {Pyodide["FS"]} files
 */
function unpack(pack, files) {
  let at = 4 + new DataView(pack.buffer, pack.byteOffset).getUint32(0, true);
  for (const [path, size] of JSON.parse(new TextDecoder().decode(pack.slice(4, at)))) {
    files.mkdirTree(`/packs/${path}`.replace(/\/[^/]*$/, ""));
    files.writeFile(`/packs/${path}`, pack.subarray(at, at + size), { canOwn: true });
    at += size;
  }
}
