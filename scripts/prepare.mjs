// Builds what `npm install <git URL>` and `npx <git URL>` install: the command line, and the libraries of a custom hook.
// The root depends on each library as `file:dist/<name>`, which npm links into the user's project under its own name.
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";

const { npm_execpath: installer = "", npm_command: command, INIT_CWD: started = "." } = process.env;
const manifestIn = (folder) => JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
const root = manifestIn(".");

function pnpm(...args) {
  const exec = [installer, "exec", "--yes", `--package=${root.packageManager}`, "--", "pnpm", ...args];
  execFileSync(process.execPath, exec, { stdio: "inherit" });
}

function provide(target) {
  const source = `packages/${basename(target)}`;
  // Given its own dependencies, a library would send npm to the registry for its siblings. The root has them all.
  const { dependencies, devDependencies, scripts, files, ...manifest } = manifestIn(source);
  for (const entry of Object.values(manifest.exports)) delete entry["@askfirst/source"];
  cpSync(`${source}/dist`, `${target}/dist`, { recursive: true });
  cpSync(`${source}/README.md`, `${target}/README.md`);
  writeFileSync(`${target}/package.json`, `${JSON.stringify(manifest, null, 2)}\n`);
}

function build() {
  const libraries = Object.entries(root.dependencies).filter(([, range]) => range.startsWith("file:"));
  // npm has filled this folder, without the lockfile.
  rmSync("node_modules", { recursive: true, force: true });
  // The apps bundle from source, so no other library has to be built.
  const built = [...libraries.map(([name]) => name), "@askfirst/hook", "@askfirst/cli"];
  pnpm(
    "install",
    "--frozen-lockfile",
    "--prod=false",
    "--filter=askfirst",
    ...built.map((name) => `--filter=${name}...`),
  );
  pnpm(...built.map((name) => `--filter=${name}`), "run", "build");
  rmSync("dist", { recursive: true, force: true });
  for (const [, range] of libraries) provide(range.slice("file:".length));
}

// npm first installs inside its clone, and then runs this script again to pack it. Once is enough.
const installsInPlace = command !== "pack" && realpathSync(started) === realpathSync(".");
if (basename(installer) === "npm-cli.js" && !installsInPlace) build();
