// @ts-check
// Not a module, and in old JavaScript, so that any browser can say that it is too old.

if (!(window.WebAssembly && window.Worker && "popover" in document.body)) {
  document.body.setAttribute("data-state", "unsupported");
}

// A script of ours that is missing or throws would otherwise leave the progress bar there for ever.
addEventListener(
  "error",
  function noteFailure(/** @type {any} */ event) {
    const isOurs = /\/release-\w+\/.*\.js$/.test(event.filename || event.target.src);
    if (isOurs && document.body.getAttribute("data-state") === "starting") {
      document.body.setAttribute("data-state", "failed");
    }
  },
  true,
);

addEventListener("click", function loadAgain(/** @type {any} */ event) {
  if (event.target.id === "reload") location.reload();
});
