// Run in a package's folder after its build: turns the zod schema that it exports into dist/schema.json.
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const { toJSONSchema } = createRequire(resolve("package.json"))("zod/mini");
const built = await import(pathToFileURL(resolve("dist/index.js")));
const schema = toJSONSchema(built[`${basename(process.cwd())}Schema`], { io: "input", target: "draft-7" });
writeFileSync("dist/schema.json", `${JSON.stringify(schema, null, 2)}\n`);
