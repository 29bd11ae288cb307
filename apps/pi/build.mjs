import { build } from "tsup";
import { appBundle } from "../../tsup.app.mjs";

// pi takes all that a CommonJS file exports for the extension's function.
const footer = { js: "module.exports = module.exports.default;" };

await build({ ...appBundle, entry: { askfirst: "src/main.ts" }, footer });
