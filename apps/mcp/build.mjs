import { build } from "tsup";
import { collectNotices } from "../../scripts/notices.mjs";
import { appBundle } from "../../tsup.app.mjs";

const notices = collectNotices();
await build({ ...appBundle, entry: { "askfirst-mcp": "src/main.ts" }, esbuildPlugins: [notices.plugin] });
notices.write("dist");
