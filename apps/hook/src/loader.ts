// The file that the host starts. It runs the bundle's parts from V8's compiled code, which it keeps in the state folder.
import { builtIn, read, readCache, STAMP_CHARS, settle, writeCache } from "./code-cache.js";
import { CORE, codeFrom, fileOf, requireWith } from "./parts.js";

const fs = builtIn("node:fs");

const STATE = `${__dirname}/state`;
const WORTH_SAVING = 1_000;
const observes = process.argv.includes("--observe");
// V8 keeps only the functions that have run, which makes a cache quick to load. It takes in more while it is growing, and
// after that now and then.
let renews = Math.random() < 1 / 16;
const renewals: (() => void)[] = [];

const codeOf = codeFrom((file) => read(`${__dirname}/lib/${file}`).bytes);
const stamps: Record<string, string> = {};

function stampOf(file: string): string {
  const stats = fs.statSync(`${__dirname}/lib/${file}`);
  return `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`.padEnd(STAMP_CHARS);
}

/** The hooks before and after a call run different functions, so each has its own. */
const cacheOf = (name: string, isAfter: boolean) =>
  `${STATE}/cache/${name.slice(0, -4)}${isAfter ? "-observe" : ""}-${process.version}-${process.arch}.bin`;

function compile(name: string) {
  const file = fileOf(name);
  stamps[file] ??= stampOf(file);
  const stamp = stamps[file];
  const path = cacheOf(name, observes);
  const cache = readCache(path, stamp);
  // The other kind of hook may have unpacked the part already.
  const source = (cache ?? readCache(cacheOf(name, !observes), stamp))?.source ?? codeOf(name);
  const script = new (builtIn("node:vm").Script)(source, {
    filename: `${__dirname}/lib/${name}`,
    cachedData: cache?.code,
  });
  const kept = script.cachedDataRejected ? undefined : cache;
  // A part that is new here means a new kind of call, which runs more of the other parts too.
  renews ||= kept?.isGrowing ?? true;
  renewals.push(() => {
    const code = script.createCachedData();
    if (kept && code.length <= kept.code.length + WORTH_SAVING) return kept.isGrowing && settle(path, kept);
    fs.mkdirSync(`${STATE}/cache`, { recursive: true, mode: 0o700 });
    fs.writeFileSync(`${STATE}/.gitignore`, "*\n", { mode: 0o600 });
    return writeCache(path, stamp, source, code);
  });
  return script.runInThisContext();
}

function renew(): void {
  // An uninstall that has just removed the hook must not find its folder back.
  if (!renews || process.env.ASKFIRST_DRY_RUN === "1" || !fs.existsSync(__filename)) return;
  try {
    for (const renewal of renewals) renewal();
  } catch {
    // Without a cache the hook is slower, and just as right.
  }
}

function giveUp(file: string, error: unknown, payload?: string): never {
  const { damageTo, giveUp } = builtIn("node:module").createRequire(__filename)("./rescue.cjs");
  return giveUp(typeof error === "string" ? error : damageTo(__dirname, `lib/${file}`, error), payload) as never;
}

if (!process.getBuiltinModule) giveUp("", `it needs Node 20.19 or later, and this is ${process.version}`);
process.on("exit", renew);
requireWith(compile, giveUp)(`./${CORE}`);
