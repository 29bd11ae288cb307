// The file that the host starts. It runs the bundle's parts from V8's compiled code, which it keeps in the state folder.
// Most of its time goes to touching fresh memory, so it copies as little as it can.
import type { Stats } from "node:fs";
import type { Script } from "node:vm";
import { CORE, codeFrom, fileOf, requireWith } from "./parts.js";

// `require` goes the long way round, and an old Node has nothing else.
const builtIn: typeof process.getBuiltinModule = process.getBuiltinModule ?? require;
const fs = builtIn("node:fs");

const STATE = `${__dirname}/state`;
const observes = process.argv.includes("--observe");
// V8 keeps only the functions that have run, which makes the cache quick to load. It takes in more while it is growing, and
// after that now and then.
let renews = Math.random() < 1 / 16;
const saves: (() => void)[] = [];
let scratch = Buffer.allocUnsafeSlow(1024 * 1024);

/** The bytes last until the next call. */
function read(path: string): { bytes: Buffer; stats: Stats } {
  const fd = fs.openSync(path, "r");
  const stats = fs.fstatSync(fd);
  if (stats.size > scratch.length) scratch = Buffer.allocUnsafeSlow(stats.size);
  const count = fs.readSync(fd, scratch, 0, stats.size, 0);
  fs.closeSync(fd);
  if (count < stats.size) throw new Error(`${path} was cut short`);
  return { bytes: scratch.subarray(0, count), stats };
}

/** A cache opens with a stamp of the part's file and the length of its source. Then come the source and V8's code. */
const STAMP_CHARS = 96;
const HEAD_CHARS = 104;
// V8 wants the code to start at a multiple of eight.
const padded = (length: number) => Math.ceil(length / 8) * 8;

/**
 * V8 checks neither that the source is the same nor that the code is undamaged, and a checksum would cost more than the
 * cache saves. So the file is dated by its length, which any write undoes.
 */
function readCache(path: string, stamp: string): { source: string; cachedData?: Buffer } | undefined {
  try {
    const { bytes, stats } = read(path);
    const isGrowing = stats.mtimeMs === dateOf(stats.size, true) * 1000;
    if (!isGrowing && stats.mtimeMs !== dateOf(stats.size) * 1000) return undefined;
    if (bytes.toString("latin1", 0, STAMP_CHARS) !== stamp) return undefined;
    renews ||= isGrowing;
    const end = HEAD_CHARS + Number(bytes.toString("latin1", STAMP_CHARS, HEAD_CHARS));
    return { source: bytes.toString("utf8", HEAD_CHARS, end), cachedData: bytes.subarray(padded(end)) };
  } catch {
    return undefined;
  }
}

/** In even seconds since 2001, which every file system can hold. */
const dateOf = (size: number, isGrowing = false) => 1e9 + size * 4 + (isGrowing ? 2 : 0);

const WORTH_SAVING = 1_000;

function saveCache(path: string, stamp: string, source: string, script: Script, keptBytes: number): void {
  const draft = `${path}.${process.pid}`;
  try {
    const code = script.createCachedData();
    const text = Buffer.from(`${stamp}${Buffer.byteLength(source)}`.padEnd(HEAD_CHARS) + source);
    if (code.length <= keptBytes + WORTH_SAVING) {
      const settled = dateOf(padded(text.length) + keptBytes);
      fs.utimesSync(path, settled, settled);
      return;
    }
    // An uninstall that has just removed the hook must not find its folder back.
    if (!fs.existsSync(__filename)) return;
    fs.mkdirSync(`${STATE}/cache`, { recursive: true, mode: 0o700 });
    fs.writeFileSync(`${STATE}/.gitignore`, "*\n", { mode: 0o600 });
    const content = Buffer.concat([Buffer.concat([text], padded(text.length)), code]);
    fs.writeFileSync(draft, content, { mode: 0o600, flush: true });
    fs.utimesSync(draft, dateOf(content.length, true), dateOf(content.length, true));
    fs.renameSync(draft, path);
  } catch {
    // Without a cache the hook is slower, and just as right.
    if (fs.existsSync(draft)) fs.rmSync(draft);
  }
}

const codeOf = codeFrom((file) => read(`${__dirname}/lib/${file}`).bytes);
const stamps: Record<string, string> = {};

function stampOf(file: string): string {
  const stats = fs.statSync(`${__dirname}/lib/${file}`);
  return `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`.padEnd(STAMP_CHARS);
}

function compile(name: string) {
  const file = fileOf(name);
  stamps[file] ??= stampOf(file);
  const stamp = stamps[file];
  const cache = `${STATE}/cache/${name.slice(0, -4)}${observes ? "-observe" : ""}-${process.version}-${process.arch}.bin`;
  const { source, cachedData } = readCache(cache, stamp) ?? { source: codeOf(name) };
  const script = new (builtIn("node:vm").Script)(source, { filename: `${__dirname}/lib/${name}`, cachedData });
  const keptBytes = script.cachedDataRejected ? 0 : (cachedData?.length ?? 0);
  // A part that is new here means a new kind of call, which runs more of the other parts too.
  renews ||= keptBytes === 0;
  if (process.env.ASKFIRST_DRY_RUN !== "1") saves.push(() => saveCache(cache, stamp, source, script, keptBytes));
  return script.runInThisContext();
}

function giveUp(file: string, error: unknown, payload?: string): never {
  const { damageTo, giveUp } = builtIn("node:module").createRequire(__filename)("./rescue.cjs");
  return giveUp(typeof error === "string" ? error : damageTo(__dirname, `lib/${file}`, error), payload) as never;
}

if (!process.getBuiltinModule) giveUp("", `it needs Node 20.19 or later, and this is ${process.version}`);
process.on("exit", () => {
  for (const save of renews ? saves : []) save();
});
requireWith(compile, giveUp)(`./${CORE}`);
