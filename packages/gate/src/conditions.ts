import { join } from "node:path";
import type { AdrConfig } from "@askfirst/config";
import { walk } from "@askfirst/files";
import type { CompiledPoint } from "@askfirst/points";
import type { Checkout } from "./checkout.js";
import type { Condition, Request } from "./request.js";

const MAX_RECORDS = 200_000;

interface Declared {
  points: CompiledPoint[];
  config: { adr?: AdrConfig } | undefined;
}

/** As it is and as it was committed, so that an edit of the status alone frees nothing. */
async function statusesOf(id: string, adr: AdrConfig | undefined, checkout: Checkout): Promise<string[]> {
  const { findAdrDir } = await import("@askfirst/adr/folder");
  const { idKey, parseRecord } = await import("@askfirst/adr/reader");
  const dir = findAdrDir(checkout.root, { configured: adr?.dir });
  const onDisk = walk(join(checkout.root, dir), { limit: MAX_RECORDS }).files.map((name) => `${dir}/${name}`);
  const number = /[1-9]\d*(?=\D*$)/.exec(id)?.[0] ?? "";
  const isCandidate = (file: string) => file.startsWith(`${dir}/`) && file.slice(dir.length).includes(number);
  const isIt = (file: string, text: string | undefined) => {
    const record = text === undefined ? undefined : parseRecord(file, text, adr);
    return record && idKey(record.id) === idKey(id) ? (record.status ?? []) : [];
  };
  const files = onDisk.some(isCandidate) ? onDisk : [...checkout.committedFiles()];
  return files
    .filter(isCandidate)
    .flatMap((file) => [checkout.read(file), checkout.committed(file)].flatMap((text) => isIt(file, text)));
}

/** The request, with what `decide` needs to tell whether its point's `when` is met. */
export async function withConditions(
  request: Request,
  { points, config }: Declared,
  checkout: Checkout,
): Promise<Request> {
  const conditions: Condition[] = [];
  for (const [name, wanted] of Object.entries(request.point.when ?? {})) {
    const point = points.find(({ id }) => id === name);
    const statuses = point ? undefined : await statusesOf(name.slice("adr.".length), config?.adr, checkout);
    conditions.push({ name, wanted: [wanted].flat(), point, statuses });
  }
  return conditions.length ? { ...request, conditions } : request;
}
