// Installed as lib/pi.cjs and lib/opencode.cjs, for the hosts that run the hook in their own process.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { runInThisContext } from "node:vm";
import { codeFrom, requireWith } from "./parts.js";

// The pack is read at once and whole, since such a host outlives an update or a checkout.
const codeOf = codeFrom((file) => readFileSync(`${__dirname}/${file}`));

function failed(file: string, error: Error): never {
  throw error.cause ? error : new Error(`lib/${file} is damaged (${error.message})`, { cause: error });
}

const load = requireWith((filename) => runInThisContext(codeOf(filename), { filename }), failed, __filename);
export const { start } = load(`./${basename(__filename)}`) as { start: unknown };
