// Installed in a folder that CI restores from a pull request's base. It runs only what the list beside it vouches for.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, relative } from "node:path";
import { runInThisContext } from "node:vm";
import { damageTo, giveUp } from "./damage.js";
import { CORE, codeFrom, requireWith } from "./parts.js";

// The wiring starts it there.
const ROOT = process.cwd();
const NEXT =
  "In GitHub Actions only the hook of the base branch runs. Reading still works. Stop, and tell the person to fetch the base in the workflow, or to run askfirst update on it and merge it into this branch.";

/** From the checkout where it matches, else from git's objects. */
function vouchedBytes(file: string): Buffer {
  const lines = readFileSync(join(__dirname, "vouched.txt"), "utf8").split(/\r?\n/);
  const [sha256, blob = ""] = lines.map((line) => line.split(" ")).find((words) => words[2] === file) ?? [];
  if (!sha256) throw new Error(`the base branch does not vouch for ${file}`);
  const path = join(ROOT, file);
  const sources = [
    () => (existsSync(path) && statSync(path).isFile() ? readFileSync(path) : undefined),
    // Windows looks for a program in the working folder first, and this folder is the base's.
    () => spawnSync("git", ["cat-file", "blob", blob], { cwd: __dirname, maxBuffer: 2 ** 26 }).stdout,
  ];
  for (const source of sources) {
    const bytes = source();
    if (bytes && createHash("sha256").update(bytes).digest("hex") === sha256) return bytes;
  }
  throw new Error(`${file} differs from the one that the base branch vouches for, and git does not have that one`);
}

/** Outside the checkout, so that nothing that the plugin imports is the branch's. */
function vouchedCopy(path: string): string {
  const bytes = vouchedBytes(relative(ROOT, path).replaceAll("\\", "/"));
  const folder = mkdtempSync(join(tmpdir(), "askfirst-plugin-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  writeFileSync(join(folder, basename(path)), bytes);
  return join(folder, basename(path));
}

const codeOf = codeFrom((file) => vouchedBytes(`.askfirst/lib/${file}`));

function compile(filename: string): unknown {
  if (!process.getBuiltinModule) throw new Error(`it needs Node 20.19 or later, and this is ${process.version}`);
  return runInThisContext(codeOf(filename), { filename });
}

if (!process.env.GITHUB_ACTIONS) giveUp(damageTo(join(ROOT, ".askfirst"), "hook.cjs"));
// A branch from before askfirst has no rules to hold it to.
if (["askfirst.json", ".askfirst/hook.cjs"].some((file) => existsSync(join(ROOT, file)))) {
  Object.assign(globalThis, { askfirstVouchedCopy: vouchedCopy });
  requireWith(compile, (_, error, payload) => giveUp(error.message, payload, NEXT))(`./${CORE}`);
}
