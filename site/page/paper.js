// @ts-check
// Shows the page that the opening tab has made: see files.js. With that tab gone, it opens the game.

const html = window.opener?.papers?.get(location.href);
if (html)
  document.documentElement.replaceWith(
    new DOMParser().parseFromString(html, "text/html").documentElement,
  );
else location.replace(".");
if (html && location.hash.startsWith("#print")) setTimeout(print);

export {};
