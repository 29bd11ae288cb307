// Functions that most calls never reach, and whose callers cannot await an import. Each group becomes a part, and a
// stand-in loads it on first use. Every call pays for the size of the core, whether it runs that code or not.
import { resolve } from "node:path";

/** Names are as this file would import them. */
const FROM = resolve("../../packages/files/src/encoding.ts");
const source = (pkg, file) => `../../${pkg}/src/${file}.ts`;

const PARTS = {
  decoder: { "@exodus/bytes/encoding-lite.js": "getBOMEncoding legacyHookDecode" },
  diff: { "diff/lib/diff/array.js": "diffArrays" },
  secrets: { [source("scrub", "scrub")]: "scrub" },
  evidence: {
    [source("core", "conversation")]: "expectPrompt expectResult openConversation",
    [source("transcript", "claude-code/decode")]: "decode isRoutine",
    [source("transcript", "claude-code/questions")]: "claudeCodeExchanges claudeCodeQuestions remarksIn",
    [source("transcript", "claude-code/storage")]:
      "findClaudeCodeTranscript listClaudeCodeTranscripts workerTranscripts",
  },
  plugins: { [source("core", "plugins/load")]: "guarded importPlugin loadPlugins" },
  servers: { [source("hosts", "shared/mcp")]: "mayWrite mayWritePattern mcpAction unknownAction" },
  moves: { [source("gate", "moves")]: "moveTracker" },
  dependencies: { [source("points", "readers/dependency-name")]: "dependencyName sameDependency" },
};

export const deferredEntries = Object.fromEntries(Object.keys(PARTS).map((part) => [part, `\0part:${part}`]));

export function deferred() {
  const [codes, standIns] = [new Map(), new Map()];
  return {
    name: "deferred",
    async buildStart() {
      for (const [part, modules] of Object.entries(PARTS)) {
        // What a part shares with the core then stays in the core.
        const exported = [`import ${JSON.stringify(resolve("src/core.ts"))};`];
        for (const [specifier, words] of Object.entries(modules)) {
          const [{ id }, names] = [await this.resolve(specifier, FROM), words.split(" ")];
          exported.push(`export { ${names} } from ${JSON.stringify(id)};`);
          const forward = (name) =>
            `export const ${name} = (...given) => (part ??= require("./${part}.cjs")).${name}(...given);`;
          standIns.set(id, `\0stand-in:${standIns.size}`);
          codes.set(standIns.get(id), ["let part;", ...names.map(forward)].join("\n"));
        }
        codes.set(deferredEntries[part], exported.join("\n"));
      }
    },
    async resolveId(specifier, importer) {
      if (codes.has(specifier)) return specifier;
      if (!importer || codes.has(importer) || standIns.has(importer)) return null;
      return standIns.get((await this.resolve(specifier, importer))?.id) ?? null;
    },
    load: (id) => codes.get(id),
  };
}
