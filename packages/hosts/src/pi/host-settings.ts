import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fitsWildcards, readText } from "@askfirst/files";
import { parseJson } from "@askfirst/files/json";
import { piFolders } from "@askfirst/transcript";
import * as z from "zod/mini";
import { type DoctorFinding, fail, ok, warn } from "../shared/wiring/finding.js";
import { EXTENSION } from "./extension-file.js";

const SETTINGS = ".pi/settings.json";
const FOLDER = dirname(EXTENSION);
const FROM_SETTINGS = "extensions/askfirst.ts";
const TRUST = "Start pi in the repository's root and trust the folder, or pass --approve to each run.";

const extensions = z.optional(z.array(z.string()));
const settingsSchema = z.looseObject({ extensions, defaultProjectTrust: z.optional(z.string()) });
const manifestSchema = z.looseObject({ pi: z.looseObject({ extensions }) });
const trustSchema = z.record(z.string(), z.nullable(z.boolean()));

function read<Value>(path: string, schema: z.ZodMiniType<Value>): Value | undefined {
  const parsed = parseJson(readText(path) ?? "", schema);
  return parsed.ok ? parsed.value : undefined;
}

function names(pattern: string, root: string): boolean {
  const wildcards = pattern.replace(/^(?:\.\/|\*\*\/)/, "");
  return [FROM_SETTINGS, "askfirst.ts", join(root, EXTENSION)].some((name) => fitsWildcards(wildcards, name));
}

/** What in the repository keeps pi from loading the extension, each with its fix. */
export function whySkipped(root: string): [problem: string, fix: string][] {
  const listed = read(join(root, SETTINGS), settingsSchema)?.extensions ?? [];
  const entry = (sign: RegExp) => listed.find((item) => sign.test(item) && names(item.slice(1), root));
  const excluded = entry(/^-/) ?? (entry(/^\+/) ? undefined : entry(/^!/));
  if (excluded)
    return [[`${SETTINGS} switches ${EXTENSION} off.`, `Remove ${JSON.stringify(excluded)} from "extensions".`]];
  if (listed.some((item) => !item.includes("*") && names(item, root))) return [];

  const declared = read(join(root, FOLDER, "package.json"), manifestSchema)?.pi.extensions ?? [];
  if (declared.some((item) => names(item, root))) return [];
  const alone = declared.length ? ["package.json"] : ["index.ts", "index.js"];
  const hides = (name: string) => {
    const rules = (readText(join(root, FOLDER, name)) ?? "").split(/\r?\n/).map((rule) => rule.trim());
    return rules.findLast((rule) => names(rule.replace(/^!?\/?/, ""), root))?.startsWith("!") === false;
  };
  const culprits = [
    ...alone.filter((name) => existsSync(join(root, FOLDER, name))),
    ...[".gitignore", ".ignore", ".fdignore"].filter(hides),
  ];
  return culprits.map((name) => [
    `${FOLDER}/${name} keeps pi from finding ${EXTENSION}.`,
    `Add "${FROM_SETTINGS}" to "extensions" in ${SETTINGS}.`,
  ]);
}

/** pi goes by the nearest folder that the person has decided on. */
export function checkTrust(root: string): DoctorFinding {
  const { agent } = piFolders();
  const decided = read(join(agent, "trust.json"), trustSchema) ?? {};
  let folder = root;
  while (typeof decided[folder] !== "boolean" && dirname(folder) !== folder) folder = dirname(folder);
  const otherwise = read(join(agent, "settings.json"), settingsSchema)?.defaultProjectTrust;
  if (decided[folder] ?? otherwise === "always") {
    return ok("trust", "pi trusts this project, and loads the extension when it is started in the root.");
  }
  if (decided[folder] === false) {
    const fix = `Remove that entry from ${join(agent, "trust.json")}. ${TRUST}`;
    return fail("settings", `pi is told not to trust ${folder}, so it skips the extension.`, fix);
  }
  if (otherwise === "never") {
    const fix = "Run /trust in pi, or pass --approve to each run.";
    return fail(
      "settings",
      `pi skips the extension: ${join(agent, "settings.json")} trusts no project by default.`,
      fix,
    );
  }
  return warn("trust", "pi does not trust this project yet, so pi -p skips the extension without a word.", TRUST);
}
