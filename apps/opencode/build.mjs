import { build } from "tsup";
import { collectNotices } from "../../scripts/notices.mjs";
import { appBundle } from "../../tsup.app.mjs";

// opencode takes every export for a plugin, and a CommonJS file would show it more than the function.
const format = { format: "esm", outExtension: () => ({ js: ".js" }), splitting: false };
const banner = {
  js: 'import{createRequire as requireFrom}from"node:module";const require=requireFrom(import.meta.url);',
};

const notices = collectNotices();
await build({ ...appBundle, ...format, entry: { askfirst: "src/main.ts" }, banner, esbuildPlugins: [notices.plugin] });
notices.write("dist");
