// Builds the command line, and puts the hook that `init` installs beside it.
import { cpSync, rmSync } from "node:fs";
import { build } from "tsup";
import { collectNotices } from "../../scripts/notices.mjs";
import { appBundle } from "../../tsup.app.mjs";

const notices = collectNotices();

rmSync("dist", { recursive: true, force: true });
await build({
  ...appBundle,
  entry: { askfirst: "src/main.ts" },
  esbuildPlugins: [notices.plugin],
  // The commands hold the text of an ES module. Without a plain sign of CommonJS, publint takes them for one.
  footer: { js: "module.exports = {};" },
});
notices.write("dist");
cpSync(new URL(".", import.meta.resolve("@askfirst/hook/bundle.json")), "dist/hook", { recursive: true });
