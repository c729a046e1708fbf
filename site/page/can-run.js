// @ts-check
// Not a module, and in the oldest JavaScript, so that any browser can say that it is too old.

if (!(window.WebAssembly && window.Worker && "popover" in document.body)) {
  document.body.setAttribute("data-state", "unsupported");
}
