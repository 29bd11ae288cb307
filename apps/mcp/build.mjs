import { build } from "tsup";
import { appBundle } from "../../tsup.app.mjs";

await build({ ...appBundle, entry: { "askfirst-mcp": "src/main.ts" } });
