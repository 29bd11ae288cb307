// Builds the hook. Each dynamic import becomes a part of its own, which is read only when a call needs it.
import { createHash } from "node:crypto";
import { copyFileSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { gzipSync } from "fflate";
import { build } from "rolldown";
import { minifySync } from "rolldown/utils";
import { collectNotices } from "../../scripts/notices.mjs";
import { deferred, deferredEntries } from "./deferred.mjs";

const { version } = JSON.parse(readFileSync("package.json", "utf8"));
const sha256 = (content) => createHash("sha256").update(content).digest("hex");

function largestLibrary(modules) {
  const sizes = new Map();
  for (const path of modules) {
    const library = path.match(/.*(?:node_modules|packages)[\\/](?:@[^\\/]+.)?([^\\/]+)/)?.[1];
    if (library) sizes.set(library, (sizes.get(library) ?? 0) + statSync(path).size);
  }
  return [...sizes].sort(([, a], [, b]) => b - a)[0]?.[0];
}

/** A part is named for the folder or file under src/ that is imported, or else for the largest library in it. */
function partName({ facadeModuleId, moduleIds, name }) {
  const [, owner, place] = facadeModuleId?.match(/.*[\\/]([^\\/]+)[\\/]src[\\/]([\w-]+)/) ?? [];
  return `${(place === "index" ? owner : place) ?? largestLibrary(moduleIds) ?? name}.cjs`;
}

// tsup would cut the code that every call needs into a file for each set of parts that share it.
const bundle = (input, output, { stamp = "", write = true } = {}) =>
  build({
    input,
    write,
    // For Node, yaml offers only CommonJS, from which nothing unused can be dropped.
    platform: "neutral",
    external: /^node:|\.cjs$/,
    makeAbsoluteExternalsRelative: false,
    plugins: [deferred()],
    resolve: { conditionNames: ["@askfirst/source", "import"], mainFields: ["module", "main"] },
    transform: { target: "node20", define: { ASKFIRST_BUILD: JSON.stringify(stamp) } },
    preserveEntrySignatures: "allow-extension",
    checks: { commonJsVariableInEsm: false },
    // One character beyond Latin-1 would double the size of the whole text in memory.
    output: {
      format: "cjs",
      charset: "ascii",
      minify: true,
      comments: { annotation: false },
      topLevelVar: true,
      dynamicImportInCjs: false,
      entryFileNames: "[name].cjs",
      ...output,
    },
  });

/** The minifier writes strings with real line breaks, and a fixer that stripped the space before one would change them. */
function fixerProof(code) {
  const escaped = code.trimEnd().replace(/[ \t]$/gm, (space) => (space === " " ? "\\x20" : "\\t"));
  const meaning = (text) => minifySync("part.cjs", text).code;
  if (meaning(escaped) !== meaning(code)) throw new Error("A raw template ends a line in white space.");
  return `${escaped}\n`;
}

/** A part beyond this is loaded by itself, so that it is not cached once for each of its users. */
const BROUGHT_CHARS = 15_000;

/** Each load has a price, so a part names the parts that it imports, and the loader takes them with it. */
function packed(part, all) {
  const brought = new Set([part]);
  for (const { imports } of brought)
    for (const one of all) if (imports.includes(one.fileName) && one.code.length < BROUGHT_CHARS) brought.add(one);
  const others = [...brought].slice(1).map(({ fileName }) => ` ${fileName}`);
  return `\n//# part ${part.fileName}\n${others.length ? `//# with${others.join("")}\n` : ""}${part.code.trimEnd().slice(0, -1)}`;
}

const entries = { core: "src/core.ts", pi: "src/pi.ts", opencode: "src/opencode.ts", ...deferredEntries };
const parts = {
  chunkFileNames: partName,
  postBanner: "(function(module,exports,require){",
  postFooter: "});",
};

rmSync("dist", { recursive: true, force: true });
// Caches are stamped with a hash of the code, so that an update never reads an older parser's results.
const unstamped = await bundle(entries, parts, { write: false });
const stamp = sha256(unstamped.output.map(({ code }) => code).join("")).slice(0, 16);
const { output } = await bundle(entries, parts, { stamp, write: false });
await bundle({ "lib/pi": "src/in-process.ts" }, { dir: "dist" });
copyFileSync("dist/lib/pi.cjs", "dist/lib/opencode.cjs");
const [core, others] = [true, false].map((isCore) =>
  output.filter(({ fileName }) => (fileName === "core.cjs") === isCore),
);
// The stamp changes the core with every build, so that a merge keeps one side's core and pack, and does not mix them.
writeFileSync("dist/lib/core.cjs", `${core[0].code}//${stamp}`);
// Node's zlib gives other bytes on another processor, and `check` compares bytes.
const pack = others.map((part) => packed(part, others)).join("");
writeFileSync("dist/lib/parts.gz", gzipSync(Buffer.from(pack), { level: 9, mem: 9, mtime: 0 }));
await bundle({ hook: "src/loader.ts" }, { dir: "dist" });
await bundle({ rescue: "src/rescue.ts" }, { dir: "dist" });
// It lies outside the folder that linters are told to skip.
const unlinted =
  "/* eslint-disable */\n// biome-ignore-all lint: generated\n// biome-ignore-all format: generated\n// biome-ignore-all assist: generated";
await bundle({ launcher: "src/launcher.ts" }, { dir: "dist", postBanner: unlinted });

for (const name of readdirSync("dist", { recursive: true }).filter((file) => file.endsWith(".cjs")))
  writeFileSync(`dist/${name}`, fixerProof(readFileSync(`dist/${name}`, "utf8")));

const notices = collectNotices();
for (const { modules } of output)
  for (const [path, { renderedLength }] of Object.entries(modules)) notices.add(path, renderedLength);
notices.write("dist/lib");

const files = ["hook.cjs", "rescue.cjs", ...readdirSync("dist/lib").map((name) => `lib/${name}`)].sort();
const hashes = Object.fromEntries(files.map((file) => [file, sha256(readFileSync(`dist/${file}`))]));
writeFileSync("dist/bundle.json", `${JSON.stringify({ version, files: hashes }, null, 2)}\n`);
