import { statSync } from "node:fs";
import { resolve } from "node:path";
import { refuse } from "@askfirst/core";
import { readText } from "@askfirst/files";
import { SIGNS_OF_RULES } from "./command.js";
import type { HostDefinition, Personal } from "./definition.js";
import { type DoctorFinding, fail, ok, UPDATE, warn } from "./finding.js";
import { type Probe, trialWriter } from "./probe.js";

const MARK = "// Written by askfirst init.";

export interface FileWiring {
  /** The host's name. */
  name: string;
  /** From the root. */
  file: string;
  /** The module that loads the guards. */
  code: string;
  probe: Probe<string>;
}

/** A formatter may have been over the file. */
const substance = (text: string) => text.replace(/[\s;,()]/g, "").replaceAll("'", '"');

/** Most of a definition, for a host that loads one module of ours into its own process. */
export function fileWiring({ name, file, code, probe }: FileWiring) {
  const content = `${MARK} askfirst update replaces this file, and askfirst uninstall removes it.\n${code}`;
  const init = `askfirst init --host ${name}`;
  const foreign = [`${file} is a file of your own.`, `Rename it, then run ${init}.`] as const;

  function stateIn(root: string): "absent" | "foreign" | "outdated" | "current" {
    const path = resolve(root, file);
    const found = statSync(path, { throwIfNoEntry: false });
    if (!found) return "absent";
    const text = (found.isFile() && readText(path)) || "";
    if (!text.includes(MARK)) return "foreign";
    return substance(text) === substance(content) ? "current" : "outdated";
  }
  const isWired = (root: string) => ["current", "outdated"].includes(stateIn(root));

  return {
    file,
    isWired,
    wire(root, _config, empty) {
      const state = stateIn(root);
      if (state === "foreign") refuse([foreign.join(" ")]);
      return { changes: state === "current" ? [] : [{ file, content }], empty };
    },
    unwire: (root) => (isWired(root) ? [{ file, content: undefined }] : []),
    examine: (root: string): DoctorFinding[] => [
      {
        absent: fail("wiring", `The wiring is missing: there is no ${file}.`, `Run ${init}.`),
        foreign: fail("wiring", ...foreign),
        outdated: warn("wiring", `${file} is outdated, or was edited.`, UPDATE),
        current: ok("wiring", `${file} loads the guards into ${name}.`),
      }[stateIn(root)],
    ],
    trialWriter: (root, scratch) => trialWriter(probe, isWired(root) ? [file] : [], root, scratch),
  } satisfies Partial<HostDefinition>;
}

/** What a module needs to load the bundle: the way to its parts, what `start` is told, and what to do first if it fails. */
export function loading(personal: Personal | undefined, folder: string) {
  const lib = JSON.stringify(`${personal?.home ?? "../.."}/.askfirst/lib`);
  const unlessRuled = `
    const { existsSync } = createRequire(import.meta.url)("node:fs");
    const above = ${folder}.split(/[\\\\/]/).map((_, last, parts) => parts.slice(0, last + 1).join("/"));
    if (!above.some((at) => ${JSON.stringify(SIGNS_OF_RULES)}.some((sign) => existsSync(at + "/" + sign)))) return {};`;
  return {
    lib,
    scope: personal ? `, "${personal.scope}"` : "",
    ifFailed: personal?.scope === "global" ? unlessRuled : "",
  };
}
