import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import spawn from "cross-spawn";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const readJson = (...path: string[]) => JSON.parse(readFileSync(join(...path), "utf8"));

const packagesIn = (group: string) =>
  readdirSync(join(ROOT, group), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name: id }) => {
      const manifest = readJson(ROOT, group, id, "package.json");
      return { id, folder: `${group}/${id}`, name: manifest.name as string, manifest };
    })
    .filter(({ manifest }) => !manifest.private);

export const LIBRARIES = packagesIn("packages");
export const APPS = packagesIn("apps");
export const PACKAGES = [...LIBRARIES, ...APPS];
export const VERSION: string = readJson(ROOT, "package.json").version;

/** Returns stdout, and throws with all the output when the command fails. npm needs the developer's environment. */
export function run(cwd: string, [program = "", ...args]: string[], env = process.env): string {
  // A suite that runs from a git hook inherits GIT_DIR, and would commit to that repository.
  const outside = Object.fromEntries(Object.entries(env).filter(([name]) => !/^GIT_(DIR|INDEX|WORK)/.test(name)));
  const { status, stdout, stderr, error } = spawn.sync(program, args, { cwd, env: outside, encoding: "utf8" });
  if (status !== 0) throw new Error(`${program} ${args.join(" ")} failed:\n${error ?? stdout + stderr}`);
  return stdout;
}

/** Packs the built packages as a release does. */
export function packAll(destination: string, env = process.env): void {
  const filters = PACKAGES.map(({ name }) => `--filter=${name}`);
  run(ROOT, ["pnpm", ...filters, "pack", "--pack-destination", destination], env);
}

export function tarballOf(destination: string, { id, manifest }: (typeof PACKAGES)[number]): string {
  return join(destination, `askfirst-${id}-${manifest.version}.tgz`);
}

export const NPM_INSTALL = ["npm", "install", "--no-audit", "--no-fund", "--prefer-offline"];

/** Makes `project` a new npm project, with `specs` installed. */
export function install(project: string, specs: string[], env = process.env): void {
  mkdirSync(project, { recursive: true });
  writeFileSync(join(project, "package.json"), '{ "private": true }\n');
  run(project, [...NPM_INSTALL, ...specs], env);
}

export { suiteFolder } from "@askfirst/test-kit";
