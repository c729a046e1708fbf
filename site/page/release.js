// @ts-check
// The build writes this file anew, with the true values.

/** Pyodide's folder, from here. */
export const RUNTIME = "";
/**
 * For the progress bar: what the start fetches, with each file's size as read and as sent.
 * @type {Record<string, {size: number, gzipped: number}>}
 */
export const DOWNLOADS = {};
/** Pyodide's list of packages, with none in it. */
export const LOCK_FILE = {};
