import { lstatSync, mkdirSync, readFileSync, rmdirSync, rmSync, statSync, unlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { appendLine, writeAtomic } from "./atomic.js";
import { listFolder, readBytes } from "./disk.js";
import { isInside } from "./locate.js";
import { withLock } from "./lock.js";
import { quietly } from "./quietly.js";
import { errorCode } from "./text.js";

/**
 * Notes and caches that outlive one hook call, as JSON under names such as `cache/policy.json`.
 * No verdict may depend on them: what is missing or damaged reads as nothing, and a failed write returns false.
 */
export interface State {
  read<T>(name: string): T | undefined;
  write(name: string, value: unknown): boolean;
  append(name: string, ...values: unknown[]): boolean;
  /** Puts these in the place of all that was appended. Without it, a state only grows. */
  replaceLines?(name: string, values: unknown[]): boolean;
  /** Everything appended under `name`, less any torn line. With `lastBytes`, older lines may be left out. */
  lines<T>(name: string, lastBytes?: number): T[];
  /** For a cache that is too large to decode whole. Whoever reads one checks it. */
  readBytes?(name: string): Buffer | undefined;
  writeBytes?(name: string, bytes: Buffer): boolean;
  remove(name: string): void;
  /** Runs `work` while no other process does under this name. Where no lock can be filed, it runs all the same. */
  locked<T>(name: string, work: () => T): T;
  /** Removes what has lain unchanged in `folder` for more than `days`. Of a crowded folder, each call takes a part. */
  prune(folder: string, days: number): void;
}

const PRIVATE_FILE = 0o600;
const PRIVATE_FOLDER = 0o700;
const DAY_MS = 86_400_000;
const PRUNED_AT_ONCE = 40;

/** A name that is safe as one path segment. */
export function segment(id: string): string {
  return id.replace(/[^\w-]/g, "_").slice(0, 100) || "_";
}

const jsonLines = (values: unknown[]) => values.map((value) => JSON.stringify(value)).join("\n");
const isCache = (name: string) => name.startsWith("cache/");

/** Caches are trusted unchecked, so each states its length: one that was rewritten in another shape then reads as nothing. */
const sealed = (json: string) => `{"length":${json.length},"value":${json}}`;

function unsealed(text: string) {
  const { length, value } = JSON.parse(text);
  return text.length === length + `{"length":${length},"value":}`.length ? value : undefined;
}

/** The whole lines among a file's last bytes. */
function tailOf(path: string, length: number): string {
  const start = Math.max(0, statSync(path).size - length);
  const text = readBytes(path, start, length).toString();
  return start ? text.replace(/^[^\n]*/, "") : text;
}

/** Where processes take turns when the state folder cannot hold the lock. */
function spareLock(path: string): string {
  const { tmpdir } = process.getBuiltinModule("node:os");
  const hash = process.getBuiltinModule("node:crypto").createHash("sha256");
  return join(tmpdir(), `askfirst-lock-${hash.update(`${process.getuid?.()} ${path}`).digest("hex").slice(0, 16)}`);
}

export function diskState(folder: string): State {
  function prepare(path: string): void {
    mkdirSync(dirname(folder), { recursive: true });
    mkdirSync(dirname(path), { recursive: true, mode: PRIVATE_FOLDER });
    // The folder ignores itself, so that it stays out of git where only a custom hook uses it.
    const ignore = join(folder, ".gitignore");
    quietly(
      () => statSync(ignore, { throwIfNoEntry: false })?.size || writeFileSync(ignore, "*\n", { mode: PRIVATE_FILE }),
    );
  }

  /** Takes away a file where a folder has to be, and an empty folder where the file has to be. */
  function clearWay(path: string): void {
    quietly(() => rmdirSync(path));
    for (let above = dirname(path); above !== folder && isInside(folder, above); above = dirname(above)) {
      quietly(() => lstatSync(above).isFile() && unlinkSync(above));
    }
  }

  function store(name: string, put: (path: string) => void): boolean {
    const path = join(folder, name);
    const attempt = () => {
      if (!statSync(dirname(path), { throwIfNoEntry: false })) prepare(path);
      put(path);
      return true;
    };
    if (quietly(attempt)) return true;
    clearWay(path);
    return quietly(attempt) ?? false;
  }

  const textOf = (name: string) => quietly(() => readFileSync(`${folder}/${name}`, "utf8")) ?? "";
  function remove(name: string): void {
    const path = join(folder, name);
    // `rmSync` first loads a walker, which costs a thirtieth of a hook's time.
    quietly(() => (lstatSync(path).isDirectory() ? rmSync(path, { force: true, recursive: true }) : unlinkSync(path)));
  }

  return {
    read: (name) => quietly(() => (isCache(name) ? unsealed : JSON.parse)(textOf(name)) ?? undefined),
    write: (name, value) =>
      store(name, (path) => {
        const json = JSON.stringify(value);
        writeAtomic(path, isCache(name) ? sealed(json) : json, { mode: PRIVATE_FILE, disposable: true });
      }),
    append: (name, ...values) => store(name, (path) => appendLine(path, jsonLines(values), PRIVATE_FILE)),
    replaceLines: (name, values) =>
      store(name, (path) => writeAtomic(path, `${jsonLines(values)}\n`, { mode: PRIVATE_FILE })),
    readBytes: (name) => quietly(() => readFileSync(`${folder}/${name}`)),
    writeBytes: (name, bytes) =>
      store(name, (path) => writeAtomic(path, bytes, { mode: PRIVATE_FILE, disposable: true })),
    lines: (name, lastBytes) =>
      (lastBytes ? (quietly(() => tailOf(join(folder, name), lastBytes)) ?? "") : textOf(name))
        .split("\n")
        .flatMap((line) => (line.startsWith("{") && quietly(() => JSON.parse(line))) || []),
    remove,
    locked(name, work) {
      const path = join(folder, "locks", name);
      quietly(() => prepare(path));
      let began = false;
      for (const lock of [() => path, () => spareLock(path)]) {
        try {
          return withLock(lock(), () => {
            began = true;
            return work();
          });
        } catch (error) {
          if (began || !errorCode(error)) throw error;
        }
      }
      return work();
    },
    prune(name, days) {
      const entries = listFolder(join(folder, name));
      const start = Math.floor(Math.random() * entries.length);
      for (const entry of [...entries.slice(start), ...entries.slice(0, start)].slice(0, PRUNED_AT_ONCE)) {
        const changed = quietly(() => statSync(join(folder, name, entry)).mtimeMs) ?? 0;
        if (Date.now() - changed > days * DAY_MS) remove(join(name, entry));
      }
    },
  };
}

/** State that leaves no trace, for dry runs. */
export function memoryState(): State {
  const files = new Map<string, string[]>();
  return {
    read: (name) => files.get(name)?.map((json) => JSON.parse(json))[0],
    write: (name, value) => Boolean(files.set(name, [JSON.stringify(value)])),
    append: (name, ...values) =>
      (files.get(name) ?? files.set(name, []).get(name))?.push(...values.map((value) => JSON.stringify(value))) !== 0,
    lines: (name) => files.get(name)?.map((json) => JSON.parse(json)) ?? [],
    remove: (name) => void files.delete(name),
    locked: (_, work) => work(),
    prune() {},
  };
}
