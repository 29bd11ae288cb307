// changesets leaves out the root, which is the package that an install from a git URL gives.
import { readFileSync, writeFileSync } from "node:fs";

const read = (file) => JSON.parse(readFileSync(file, "utf8"));
const { version } = read("apps/cli/package.json");
writeFileSync("package.json", `${JSON.stringify({ ...read("package.json"), version }, null, 2)}\n`);
