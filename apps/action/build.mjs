import { cpSync, rmSync } from "node:fs";
import { build } from "tsup";
import { appBundle } from "../../tsup.app.mjs";

rmSync("dist", { recursive: true, force: true });
await build({ ...appBundle, entry: { action: "src/main.ts" } });
cpSync(new URL(".", import.meta.resolve("@askfirst/hook/bundle.json")), "dist/hook", { recursive: true });
