// All parts but the core lie in one gzip file, which keeps the install small. `gzip -dc` prints them.

export const CORE = "core.cjs";
const PACK = "parts.gz";
/** The line above each part, with its name. */
const HEADING = "\n//# part ";
/** A part may open with a line that names those that are loaded with it. */
const WITH = "//# with ";

interface Part {
  exports: object;
  /** The core keeps the host's payload here, for the reply when a later part turns out to be damaged. */
  payload?: string;
}

/** The name of the file in lib/ that holds a part. */
export const fileOf = (name: string) => (name === CORE ? CORE : PACK);

function partIn(pack: Buffer, name: string): string {
  const heading = `${HEADING}${name}\n`;
  const start = pack.indexOf(heading);
  if (start < 0) throw new Error(`it lacks ${name}`);
  const end = pack.indexOf(HEADING, start + 1);
  return pack.toString("utf8", start + heading.length, end < 0 ? undefined : end);
}

/** Gives each part's code, from the files that `read` gives. */
export function codeFrom(read: (file: string) => Buffer): (name: string) => string {
  let unpacked: Buffer | undefined;
  return (name) => {
    if (name === CORE) return read(CORE).toString();
    unpacked ??= require("node:zlib").gunzipSync(read(PACK), { chunkSize: 2 ** 21 }) as Buffer;
    const [pack, code] = [unpacked, partIn(unpacked, name)];
    if (!code.startsWith(WITH)) return code;
    const others = code.slice(WITH.length, code.indexOf("\n")).split(" ");
    return `({${[name, ...others].map((one) => `"${one}":${partIn(pack, one)}`)}})`;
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
