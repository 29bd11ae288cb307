// Builds the command line, and the hook bundle that `init` copies into a repository.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "tsup";
import { collectNotices } from "../../scripts/notices.mjs";
import { appBundle } from "../../tsup.app.mjs";
import { buildCore } from "./build/core.mjs";

const { version } = JSON.parse(readFileSync("package.json", "utf8"));
const sha256 = (file) => createHash("sha256").update(readFileSync(file)).digest("hex");

/** Packages that the hook imports dynamically become files of their own, which are read only when needed. */
const PART_OF = {
  "@askfirst/config": "validate",
  "@askfirst/points": "validate",
  "./readers.js": "readers",
  "@askfirst/adr": "adr",
  "@askfirst/ledger": "markdown",
  "@askfirst/shell": "shell",
};
const parts = [...new Set(Object.values(PART_OF)), "hosts"];

const sharedCore = {
  name: "shared-core",
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/core\.js$/ }, () => ({ path: "./core.cjs", external: true }));
  },
};

/** Leaves out the other commands, and takes the parsers from the hook's parts once there is something to parse. */
const onlyAdrExplain = {
  name: "only-adr-explain",
  setup(bundler) {
    bundler.onResolve({ filter: /\/parse-record\.js$/ }, () => ({ path: "parse-record", namespace: "lazy" }));
    bundler.onLoad({ filter: /./, namespace: "lazy" }, () => ({
      contents:
        'export const parseRecord = (...given) => require(__dirname + "/hook/lib/adr.cjs").parseRecord(...given);',
    }));
    bundler.onResolve({ filter: /^\.\/commands\// }, ({ path, kind }) =>
      kind === "dynamic-import" && path !== "./commands/adr/explain.js" ? { path, external: true } : undefined,
    );
    bundler.onResolve({ filter: /^@askfirst\// }, ({ path, kind }) =>
      kind === "dynamic-import" && PART_OF[path]
        ? { path: `./hook/lib/${PART_OF[path]}.cjs`, external: true }
        : undefined,
    );
  },
};

// The hook has notices of its own, since `init` copies it into repositories that pass it on.
const hookNotices = collectNotices();
const allNotices = collectNotices();

function bundle(entry, outDir, options = {}) {
  const collectors = outDir.startsWith("dist/hook") ? [hookNotices, allNotices] : [allNotices];
  return build({
    ...appBundle,
    entry,
    outDir,
    ...options,
    esbuildPlugins: [...(options.esbuildPlugins ?? []), ...collectors.map(({ plugin }) => plugin)],
    esbuildOptions(esbuild) {
      appBundle.esbuildOptions(esbuild);
      esbuild.supported = { "dynamic-import": false };
    },
  });
}

// Whatever lies in dist/hook/lib is shipped.
rmSync("dist/hook/lib", { recursive: true, force: true });
await bundle(Object.fromEntries(parts.map((part) => [part, `src/hook/parts/${part}.ts`])), "dist/hook/lib");
const parsers = parts.map((part) => sha256(`dist/hook/lib/${part}.cjs`).slice(0, 8)).join("");
await Promise.all([
  buildCore("dist/hook/lib", PART_OF, { ASKFIRST_BUILD: JSON.stringify(parsers) }),
  bundle({ pi: "src/hook/pi.ts" }, "dist/hook/lib", {
    esbuildPlugins: [sharedCore],
    define: { ASKFIRST_PARTS: JSON.stringify([...parts, "gated"]) },
  }),
  bundle({ hook: "src/hook/loader.cts" }, "dist/hook"),
  bundle({ askfirst: "src/bin.cts" }, "dist"),
  // The commands hold the text of an ES module. Without a plain sign of CommonJS, publint takes them for one.
  bundle({ commands: "src/main.ts" }, "dist", { footer: { js: "module.exports = {};" } }),
  bundle({ "adr-explain": "src/main.ts" }, "dist", { esbuildPlugins: [onlyAdrExplain] }),
]);

/** A module under `require`. Run as a script, as the loader does, it gives its function, which spares a copy of the text. */
const wrapped = (code) =>
  `(part=>typeof module=="object"?part(module,exports,require):part)(function(module,exports,require){${code}\n});\n`;

// The loader reads the parts as Latin-1, which is quicker, and esbuild leaves other characters in regular expressions.
for (const name of readdirSync("dist/hook/lib")) {
  const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const path = `dist/hook/lib/${name}`;
  writeFileSync(path, wrapped(readFileSync(path, "utf8")).replace(/[\u0080-\uffff]/g, escaped));
}

hookNotices.write("dist/hook/lib");
allNotices.write("dist");

const files = ["hook.cjs", ...readdirSync("dist/hook/lib").map((name) => `lib/${name}`)].sort();
const hashes = Object.fromEntries(files.map((file) => [file, sha256(`dist/hook/${file}`)]));
writeFileSync("dist/hook/bundle.json", `${JSON.stringify({ version, files: hashes }, null, 2)}\n`);
