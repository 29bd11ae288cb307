// Preloaded into a process under test. FAULT is JSON with any of:
//   { "killAt": n }                     SIGKILL at the nth change to the disk; a write is left half done
//   { "killIn": path }                  SIGKILL half-way through the first write under that path
//   { "countTo": file }                 saves how many changes there were
//   { "code": "EROFS", "under": path }  changes under that path fail; with ENOSPC, those that need space
const fs = require("node:fs");

const { killAt, killIn, countTo, code, under } = JSON.parse(process.env.FAULT);
const real = { ...fs };
const WRITES = ["writeFileSync", "appendFileSync"];
const REMOVALS = ["rmSync", "rmdirSync", "unlinkSync"];
const TO_SECOND = ["renameSync", "linkSync", "copyFileSync"];
const REASONS = { ENOSPC: "no space left on device", EROFS: "read-only file system", EACCES: "permission denied" };
const opened = new Map();
let count = 0;
let nested = false;

function changesDisk(name, path, flags) {
  if (name === "openSync") return /[wa]/.test(flags ?? "");
  if (name === "mkdirSync") return !real.existsSync(path);
  return !REMOVALS.includes(name) || real.existsSync(path);
}

function strike(name, path, args) {
  const writeHalf = () => {
    const bytes = Buffer.from(args[1]);
    real[name](args[0], bytes.subarray(0, bytes.length >> 1), args[2]);
  };
  // The hook saves its compiled code at random, which would shift the count.
  const isDue = !/\.bin(?:\.\d+)?$/.test(path) && ++count === killAt;
  if (isDue || (killIn && path.startsWith(killIn) && WRITES.includes(name))) {
    if (WRITES.includes(name)) writeHalf();
    process.kill(process.pid, "SIGKILL");
  }
  if (!code || !path.startsWith(under)) return;
  if (code === "ENOSPC") {
    if (![...WRITES, "mkdirSync", "copyFileSync"].includes(name)) return;
    if (WRITES.includes(name)) writeHalf();
  }
  throw Object.assign(new Error(`${code}: ${REASONS[code]}, ${name}`), { code, syscall: name });
}

for (const name of [...WRITES, ...REMOVALS, ...TO_SECOND, "openSync", "mkdirSync", "utimesSync"]) {
  fs[name] = (...args) => {
    if (nested) return real[name](...args);
    nested = true;
    try {
      const path = String(opened.get(args[0]) ?? args[TO_SECOND.includes(name) ? 1 : 0]);
      if (changesDisk(name, path, args[1])) strike(name, path, args);
      const result = real[name](...args);
      if (name === "openSync") opened.set(result, path);
      return result;
    } finally {
      nested = false;
    }
  };
}

if (countTo) process.on("exit", () => real.writeFileSync(countTo, String(count)));
