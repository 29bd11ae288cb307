// The file that the host starts. It runs the bundle's parts from V8's compiled code, which it keeps in the state folder.
import fs = require("node:fs");
import vm = require("node:vm");

const STATE = `${__dirname}/state`;
const observes = process.argv.includes("--observe");
// V8 keeps only the functions that have run, which makes the cache quick to load. Now and then it takes in more.
const renews = Math.random() < 1 / 8;
const loaded = new Map<string, unknown>();

/** Changes with any write to the file: unlike the time of modification, ctime cannot be set. */
function stampOf(filename: string): string {
  const { ino, size, mtimeMs, ctimeMs } = fs.statSync(filename);
  return `${ino} ${size} ${mtimeMs} ${ctimeMs}\n`;
}

/**
 * A cache file is the source's stamp, then the compiled code twice. V8 checks neither that the source is the same nor
 * that the code is undamaged, and comparing bytes is far cheaper than loading a hash function.
 */
function readCode(path: string, stamp: string): Buffer | undefined {
  try {
    const kept = fs.readFileSync(path);
    const middle = (stamp.length + kept.length) / 2;
    const code = kept.subarray(stamp.length, middle);
    const whole = kept.toString("utf8", 0, stamp.length) === stamp && code.equals(kept.subarray(middle));
    return whole && code.length > 0 ? code : undefined;
  } catch {
    return undefined;
  }
}

function saveCode(path: string, stamp: string, script: vm.Script, keptBytes: number): void {
  const draft = `${path}.${process.pid}`;
  try {
    const code = script.createCachedData();
    // An uninstall that has just removed the hook must not find its folder back.
    if (code.length <= keptBytes * 1.02 || !fs.existsSync(__filename)) return;
    fs.mkdirSync(`${STATE}/cache`, { recursive: true, mode: 0o700 });
    fs.writeFileSync(`${STATE}/.gitignore`, "*\n", { mode: 0o600 });
    fs.writeFileSync(draft, Buffer.concat([Buffer.from(stamp), code, code]), { mode: 0o600 });
    fs.renameSync(draft, path);
  } catch {
    // Without a cache the hook is slower, and just as right.
    if (fs.existsSync(draft)) fs.rmSync(draft);
  }
}

function load(name: string): unknown {
  if (!name.startsWith("./")) return process.getBuiltinModule(name);
  if (loaded.has(name)) return loaded.get(name);
  const filename = `${__dirname}/lib/${name.slice(2)}`;
  const stamp = stampOf(filename);
  const text = `(function(module,exports,require){${fs.readFileSync(filename, "utf8")}\n})`;
  const cache = `${STATE}/cache/${name.slice(2, -4)}${observes ? "-observe" : ""}-${process.version}-${process.arch}.bin`;
  const cachedData = readCode(cache, stamp);
  const script = new vm.Script(text, { filename, cachedData });
  const keptBytes = script.cachedDataRejected ? 0 : (cachedData?.length ?? 0);
  if ((keptBytes === 0 || renews) && process.env.ASKFIRST_DRY_RUN !== "1") {
    process.on("exit", () => saveCode(cache, stamp, script, keptBytes));
  }
  const part = { exports: {} };
  script.runInThisContext()(part, part.exports, load);
  loaded.set(name, part.exports);
  return part.exports;
}

try {
  if (!process.getBuiltinModule) throw new Error(`it needs Node 20.19 or later, and this is ${process.version}`);
  load("./core.cjs");
} catch (error) {
  const next = 'Ask the person to run "askfirst doctor".';
  fs.writeSync(2, `askfirst cannot start, so it cannot verify this call: ${(error as Error).message}.\n${next}\n`);
  process.exit(observes ? 1 : 2);
}
