// Splits the guards and their runtime in two: core, which every call loads, and what only a gated call needs.
// esbuild cannot be told which module goes into which file, so rollup does this one build.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { transform } from "esbuild";
import picomatch from "picomatch";
import { rollup } from "rollup";

const PACKAGES = resolve("../../packages");

/** No function in these runs for an ungated write or a plain command. A wrong entry costs time, never a verdict. */
const isGated = picomatch([
  "adr/src/{governs.ts,judge/markers.ts}",
  "decisions/**",
  "answers/**",
  "gate/src/{asking,coverage,decide,evidence,facts,moves,named,open-requests}.ts",
  "files/src/{atomic,drafts,git,lock,own-writes,problem,running}.ts",
  "guards/src/ask/{forged-commit,questions,recording,refusal,verdicts}.ts",
  "guards/src/clarify/{backing,ledgers,phrases,refusal,review,said,status}.ts",
  "guards/src/consult/look-ups.ts",
  "guards/src/decisions/{earlier,standing}.ts",
  "guards/src/protect/faults.ts",
  "guards/src/watch/{history,snapshot,survey}.ts",
  "hooks/src/conversation.ts",
  "points/src/{command,layout,meaning,patience,question,stub,subject,subject-list,trigger,user-regex}.ts",
  "points/src/readers/dependency-name.ts",
  "scrub/src/{credentials,one-line,scrub,tokens}.ts",
  "transcript/src/{abridge,branches,continued,lines,offsets,transcript}.ts",
  "transcript/src/claude-code/words.ts",
]);

function sourceOf(specifier) {
  const [, name, subpath = ""] = /^@askfirst\/([^/]+)(.*)/.exec(specifier);
  const { exports } = JSON.parse(readFileSync(resolve(PACKAGES, name, "package.json"), "utf8"));
  return resolve(PACKAGES, name, exports[`.${subpath}`]["@askfirst/source"]);
}

const sources = (partOf, define) => ({
  name: "sources",
  resolveDynamicImport: (specifier) => ({ id: `./${partOf[specifier]}.cjs`, external: true }),
  resolveId(specifier, importer) {
    if (/^\.\/(?:hosts|detect)\.js$/.test(specifier)) return resolve("src/hook/lazy-hosts.ts");
    if (specifier.startsWith("@askfirst/")) return sourceOf(specifier);
    if (!specifier.startsWith(".")) return importer && { id: specifier, external: true };
    const path = resolve(dirname(importer), specifier);
    return existsSync(path) ? path : path.replace(/\.js$/, ".ts");
  },
  async transform(code, id) {
    return (await transform(code, { loader: id.endsWith(".json") ? "json" : "ts", format: "esm", define })).code;
  },
});

/** Has core load the other file when something in it is first used. */
function lazily(code) {
  const eager = /\bvar (\w+) = require\('\.\/gated\.cjs'\);/;
  if (!eager.test(code)) throw new Error("core no longer requires gated.cjs in the expected form");
  return code.replace(eager, 'var $1 = new Proxy({}, { get: (_, name) => ($1 = require("./gated.cjs"))[name] });');
}

/** `partOf` names the file for each package that is imported dynamically. */
export async function buildCore(outDir, partOf, define) {
  const build = await rollup({
    input: { core: resolve("src/hook/core.ts") },
    plugins: [sources(partOf, define)],
    treeshake: { moduleSideEffects: false },
    preserveEntrySignatures: "allow-extension",
    onwarn: ({ code, message }) =>
      code === "CIRCULAR_CHUNK" || code === "UNUSED_EXTERNAL_IMPORT" || console.warn(message),
  });
  const { output } = await build.generate({
    format: "cjs",
    entryFileNames: "[name].cjs",
    chunkFileNames: "[name].cjs",
    dynamicImportInCjs: false,
    hoistTransitiveImports: false,
    interop: "esModule",
    onlyExplicitManualChunks: true,
    manualChunks: (id) => (isGated(id.slice(PACKAGES.length + 1).replaceAll("\\", "/")) ? "gated" : "core"),
  });
  for (const { fileName, code, isEntry, imports } of output) {
    const foreign = imports.find((name) => !/^node:|\.cjs$/.test(name));
    if (foreign) throw new Error(`${fileName} imports ${foreign}. Import it dynamically, from a part of its own.`);
    const minified = await transform(isEntry ? lazily(code) : code, { minify: true, format: "cjs", target: "node20" });
    writeFileSync(`${outDir}/${fileName}`, minified.code);
  }
}
