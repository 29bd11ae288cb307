export { certainSecrets } from "./certain.js";
export { listed } from "./listed.js";
export { oneLine } from "./one-line.js";
export { printable } from "./printable.js";
export { scrub } from "./scrub.js";
