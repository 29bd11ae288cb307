// Builds the hook. Each dynamic import becomes a part of its own, which is read only when a call needs it.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "rolldown";
import { minifySync } from "rolldown/utils";
import { collectNotices } from "../../scripts/notices.mjs";

const { version } = JSON.parse(readFileSync("package.json", "utf8"));
const sha256 = (content) => createHash("sha256").update(content).digest("hex");

const lazyDecoder = {
  name: "lazy-decoder",
  resolveId: (id, importer) =>
    id.startsWith("@exodus/bytes") && importer.endsWith("encoding.ts") ? resolve("src/lazy-decoder.ts") : null,
};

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
    plugins: [lazyDecoder],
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

const entries = { core: "src/core.ts", pi: "src/pi.ts", opencode: "src/opencode.ts", decoder: "src/decoder.ts" };
// An emptied core loads, and the next part would fail on it without naming it.
const checkCore = ({ name, isEntry }) =>
  isEntry && ["pi", "opencode"].includes(name)
    ? 'if(!require("./core.cjs").engineFor)throw Error("lib/core.cjs is damaged");'
    : "";
const parts = {
  dir: "dist/lib",
  chunkFileNames: partName,
  // A part is a module under `require`. Run as a script, as the loader does, it gives its function.
  postBanner: (part) =>
    `(part=>typeof module=="object"?part(module,exports,require):part)(function(module,exports,require){${checkCore(part)}`,
  postFooter: "});",
};

rmSync("dist", { recursive: true, force: true });
// Caches are stamped with a hash of the code, so that an update never reads an older parser's results.
const unstamped = await bundle(entries, parts, { write: false });
const stamp = sha256(unstamped.output.map(({ code }) => code).join("")).slice(0, 16);
// The stamp is in every part too: a merge of two builds then keeps one side's parts whole, and does not mix them.
const { output } = await bundle(entries, { ...parts, postFooter: `${parts.postFooter}//${stamp}` }, { stamp });
await bundle({ hook: "src/loader.cts" }, { dir: "dist" });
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
