// The licence notices of the third-party code in an app's bundles.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const LEGAL_FILE = /^(?:licen[cs]e|copying|notice)\b/i;

function noticeOf(folder) {
  const read = (name) =>
    readFileSync(join(folder, name), "utf8")
      .replace(/[ \t\r]+$/gm, "")
      .trim();
  const { name, version, license, author } = JSON.parse(read("package.json"));
  const files = readdirSync(folder).filter((file) => LEGAL_FILE.test(file));
  const declared =
    license && author && `By ${author.name ?? author}, under the ${license} licence, as its package.json says.`;
  if (files.length === 0 && !declared)
    throw new Error(`${name} states no licence in ${folder}, so it cannot be bundled.`);
  const title = `== ${name} ${version}${license ? ` (${license})` : ""} ==`;
  return { title, text: files.sort().map(read).join("\n\n") || declared };
}

/** Packages with the very same text share one copy of it. */
function sections(notices) {
  const titles = new Map();
  for (const { title, text } of notices) titles.set(text, new Set(titles.get(text)).add(title));
  return [...titles].map(([text, shared]) => `${[...shared].sort().join("\n")}\n\n${text}`).sort();
}

/** Give `plugin` to each build, or `add` its files, then `write` the notices of every package that left code in one of them. */
export function collectNotices() {
  const folders = new Set();
  function add(path, bytes) {
    const folder = path.replaceAll("\\", "/").match(PACKAGE_FOLDER)?.[0];
    if (folder && bytes > 0) folders.add(folder);
  }
  return {
    add,
    plugin: {
      name: "collect-notices",
      setup(bundler) {
        bundler.initialOptions.metafile = true;
        bundler.onEnd(({ metafile }) => {
          const inputs = Object.values(metafile?.outputs ?? {}).flatMap((output) => Object.entries(output.inputs));
          for (const [path, { bytesInOutput }] of inputs) add(path, bytesInOutput);
        });
      },
    },
    write(folder) {
      const own = readFileSync(new URL("../LICENSE", import.meta.url), "utf8").trim();
      const intro = "The bundles in this folder hold askfirst and the packages below, each under its own licence.";
      const notices = sections([...folders].map(noticeOf));
      const text = [intro, `== askfirst ==\n\n${own}`, ...notices].join("\n\n");
      writeFileSync(join(folder, "NOTICES.txt"), `${text}\n`);
    },
  };
}
