import { build } from "tsup";
import { collectNotices } from "../../scripts/notices.mjs";
import { appBundle } from "../../tsup.app.mjs";

// pi takes all that a CommonJS file exports for the extension's function.
const footer = { js: "module.exports = module.exports.default;" };

const notices = collectNotices();
await build({ ...appBundle, entry: { askfirst: "src/main.ts" }, footer, esbuildPlugins: [notices.plugin] });
notices.write("dist");
