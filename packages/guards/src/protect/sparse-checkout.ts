import { existsSync } from "node:fs";
import { relative } from "node:path";
import { type Context, type Policy, ruleFiles, type ShellEvent } from "@askfirst/core";
import { isInside } from "@askfirst/files";
import { gitSubcommand } from "@askfirst/shell/invocations";
import { everyHost, isGuarded } from "./guarded-hosts.js";
import { OWN_FOLDER } from "./paths.js";

const HARMLESS = ["list", "add", "disable", "reapply", "check-rules", "-h", "--help"];

/** A sparse checkout keeps the files at the root and the folders that it names, and takes the rest off the disk. */
export function dropsTheHook({ commands }: ShellEvent, policy: Policy, context: Context): string[] {
  const { root } = policy;
  return commands.flatMap((invocation) => {
    const { argv, exact, cwd = root } = invocation;
    if (gitSubcommand(invocation) !== "sparse-checkout" || !isInside(root, cwd)) return [];
    const [verb = "", ...words] = argv.slice(argv.indexOf("sparse-checkout") + 1);
    if (HARMLESS.includes(verb) || words.includes("-h")) return [];
    const wiring = everyHost(context)
      .filter((host) => isGuarded(host, root, context))
      .flatMap((host) => host.ownFiles(root, context.env).settings)
      .filter((path) => isInside(root, path) && existsSync(path))
      .map((path) => relative(root, path).replaceAll("\\", "/"));
    const namesFolders = exact && cwd === root && !words.includes("--no-cone");
    const kept = namesFolders ? words.map((word) => word.replace(/^\.\//, "").replace(/\/?$/, "/")) : [];
    const lost = [`${OWN_FOLDER}/`, ...ruleFiles(policy), ...wiring]
      .filter((file) => file.includes("/") && !kept.some((folder) => file.startsWith(folder)))
      .map((file) => file.slice(0, file.indexOf("/")));
    return lost.length ? [`"git sparse-checkout", which may take away ${[...new Set(lost)].join(" and ")}`] : [];
  });
}
