// The file that the host starts. It runs the bundle's parts from V8's compiled code, which it keeps in the state folder.
// Most of its time goes to touching fresh memory, so it copies as little as it can.
import type { Stats } from "node:fs";
import type { Script } from "node:vm";

// `require` goes the long way round, and an old Node has nothing else.
const builtIn: typeof process.getBuiltinModule = process.getBuiltinModule ?? require;
const fs = builtIn("node:fs");

const STATE = `${__dirname}/state`;
const observes = process.argv.includes("--observe");
// V8 keeps only the functions that have run, which makes the cache quick to load. Now and then it takes in more.
let renews = Math.random() < 1 / 8;
const loaded = new Map<string, { exports: object; payload?: string }>();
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

/**
 * V8 checks neither that the source is the same nor that the code is undamaged, and a checksum would cost more than the
 * cache saves. So the code follows a stamp of its source, and the file is dated by its length, which any write undoes.
 */
function readCode(path: string, stamp: string): Buffer | undefined {
  try {
    const { bytes, stats } = read(path);
    const isWhole = stats.mtimeMs === dateOf(stats.size) * 1000 && bytes.toString("latin1", 0, stamp.length) === stamp;
    return isWhole ? bytes.subarray(stamp.length) : undefined;
  } catch {
    return undefined;
  }
}

/** In even seconds since 2001, which every file system can hold. */
const dateOf = (size: number) => 1e9 + size * 2;

function saveCode(path: string, stamp: string, script: Script, keptBytes: number): void {
  const draft = `${path}.${process.pid}`;
  try {
    const code = script.createCachedData();
    // An uninstall that has just removed the hook must not find its folder back.
    if (code.length <= keptBytes * 1.02 || !fs.existsSync(__filename)) return;
    fs.mkdirSync(`${STATE}/cache`, { recursive: true, mode: 0o700 });
    fs.writeFileSync(`${STATE}/.gitignore`, "*\n", { mode: 0o600 });
    const content = Buffer.concat([Buffer.from(stamp), code]);
    fs.writeFileSync(draft, content, { mode: 0o600, flush: true });
    fs.utimesSync(draft, dateOf(content.length), dateOf(content.length));
    fs.renameSync(draft, path);
  } catch {
    // Without a cache the hook is slower, and just as right.
    if (fs.existsSync(draft)) fs.rmSync(draft);
  }
}

function compile(name: string) {
  const filename = `${__dirname}/lib/${name.slice(2)}`;
  const { bytes, stats } = read(filename);
  const source = bytes.toString();
  // V8 wants the code to start at a multiple of eight.
  const stamp = `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`.padEnd(96);
  const cache = `${STATE}/cache/${name.slice(2, -4)}${observes ? "-observe" : ""}-${process.version}-${process.arch}.bin`;
  const cachedData = readCode(cache, stamp);
  const script = new (builtIn("node:vm").Script)(source, { filename, cachedData });
  const keptBytes = script.cachedDataRejected ? 0 : (cachedData?.length ?? 0);
  // A part that is new here means a new kind of call, which runs more of the other parts too.
  renews ||= keptBytes === 0;
  if (process.env.ASKFIRST_DRY_RUN !== "1")
    process.on("exit", () => renews && saveCode(cache, stamp, script, keptBytes));
  return script.runInThisContext();
}

function giveUp(name: string, error: unknown): never {
  const { damageTo, giveUp } = builtIn("node:module").createRequire(__filename)("./rescue.cjs");
  const cause = typeof error === "string" ? error : damageTo(__dirname, `lib/${name.slice(2)}`, error);
  return giveUp(cause, loaded.get("./core.cjs")?.payload) as never;
}

function load(name: string): unknown {
  if (!name.startsWith("./")) return builtIn(name);
  const known = loaded.get(name);
  if (known) return known.exports;
  const part = { exports: {} };
  try {
    compile(name)(part, part.exports, load);
  } catch (error) {
    giveUp(name, error);
  }
  loaded.set(name, part);
  return part.exports;
}

if (!process.getBuiltinModule) giveUp("", `it needs Node 20.19 or later, and this is ${process.version}`);
load("./core.cjs");
