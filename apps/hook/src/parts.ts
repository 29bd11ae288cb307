// All parts but the core lie in one gzip file, which keeps the install small. `gzip -dc` prints them.

export const CORE = "core.cjs";
const PACK = "parts.gz";
/** The line above each part, with its name. */
const HEADING = "\n//# part ";

interface Part {
  exports: object;
  /** The core keeps the host's payload here, for the reply when a later part turns out to be damaged. */
  payload?: string;
}

/** The name of the file in lib/ that holds a part. */
export const fileOf = (name: string) => (name === CORE ? CORE : PACK);

/** Gives each part's code, from the files that `read` gives. */
export function codeFrom(read: (file: string) => Buffer): (name: string) => string {
  let packed: string[] | undefined;
  return (name) => {
    if (name === CORE) return read(CORE).toString();
    packed ??= require("node:zlib").gunzipSync(read(PACK)).toString().split(HEADING);
    const code = packed?.find((part) => part.startsWith(`${name}\n`));
    if (!code) throw new Error(`it lacks ${name}`);
    return code.slice(name.length + 1);
  };
}

/** A `require` for parts and Node's own modules. `compile` gives a part's function, or those of several by name; `failed` must not return. */
export function requireWith(
  compile: (name: string) => unknown,
  failed: (file: string, error: Error, payload?: string) => never,
  id?: string,
) {
  const parts = new Map<string, Part>();
  const compiled: Record<string, unknown> = {};
  return function load(path: string): unknown {
    if (!path.startsWith("./")) return process.getBuiltinModule?.(path) ?? require(path);
    const name = path.slice(2);
    const known = parts.get(name);
    if (known) return known.exports;
    const part = { id, exports: {} };
    parts.set(name, part);
    try {
      const found = compiled[name] ?? compile(name);
      Object.assign(compiled, typeof found === "function" ? { [name]: found } : found);
      (compiled[name] as (...given: unknown[]) => void)(part, part.exports, load);
    } catch (error) {
      parts.delete(name);
      failed(fileOf(name), error as Error, parts.get(CORE)?.payload);
    }
    return part.exports;
  };
}
