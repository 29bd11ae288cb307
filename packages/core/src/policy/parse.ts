// Validates a policy's files. It loads zod and picomatch, so a hook comes here only when one of them has changed.
import { type Config, parseConfigOver, parseNamed } from "@askfirst/config";
import type { Parsed } from "@askfirst/files";
import { type CompiledPoint, compilePoint, parsePoints } from "@askfirst/points";
import { parseVendored, VENDOR_FILE, type Vendored } from "./vendored.js";

export interface Configured {
  config: Config;
  vendored?: Vendored;
  /** The repository's own file switches the ask guard on. */
  asksItself: boolean;
}

/** The text of an askfirst.json, over what the vendor file holds for it. */
export function configIn(text: string, vendorText: string | undefined): Parsed<Configured> {
  const named = parseNamed(text);
  if (!named.ok) return named;
  const { extends: bases, plugins, ask } = named.value;
  const names = [...bases, ...plugins].map((name) => JSON.stringify(name));
  const vendored = names.length ? parseVendored(vendorText) : undefined;
  if (names.length && JSON.stringify(vendored?.named) !== JSON.stringify({ extends: bases, plugins })) {
    const line = text.slice(0, Math.max(0, text.search(/"(?:extends|plugins)"/))).split("\n").length;
    const message = `${VENDOR_FILE} is ${vendored ? "out of date" : "missing or damaged"}, and has to hold ${names.join(", ")}.`;
    return { ok: false, problems: [{ line, message, fix: 'Run "askfirst update".' }] };
  }
  const sections = Object.assign({}, ...(vendored?.plugins ?? []).map(({ guards }) => guards));
  const config = parseConfigOver(text, { config: vendored?.config ?? {}, sections });
  return config.ok ? { ok: true, value: { config: config.value, vendored, asksItself: ask !== undefined } } : config;
}

/** The text of a points file, and the shared points that it does not replace. */
export function pointsIn(text: string, shared: object[] = []): Parsed<CompiledPoint[]> {
  const others = parsePoints(JSON.stringify({ points: shared }));
  if (!others.ok) return others;
  const own = parsePoints(text, { others: others.value.points.map(({ id }) => id) });
  if (!own.ok) return own;
  const inherited = others.value.points.filter(({ id }) => !own.value.points.some((point) => point.id === id));
  return { ok: true, value: [...own.value.points, ...inherited].map(compilePoint) };
}

export { compileGlobs } from "@askfirst/points";
