// @ts-check
// The build puts the library's own file in place of this one, which only gives `tsc` its types.

export { default } from "qr/decode.js";
