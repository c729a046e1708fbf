// @ts-check
// Handing over what Python has made: a file to keep, or a page to print.

/** What each tab of paper.html shows, by its address. @type {Map<string, string>} */
const papers = new Map();
Object.assign(window, { papers });

/**
 * @param {string} name
 * @param {BlobPart} contents
 */
export function download(name, contents) {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * An address that shows this HTML in a tab that we open. Its styles work, and its scripts don't.
 * @param {string} html
 * @param {boolean} prints whether the browser's Print opens at once
 */
export function paperAddress(html, prints = false) {
  const { href } = new URL(
    `../paper.html#${prints ? "print" : ""}${papers.size + 1}`,
    import.meta.url,
  );
  papers.set(href, html);
  return href;
}
