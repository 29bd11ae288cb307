import type { ShellEvent } from "@askfirst/hooks";

export type Invocation = ShellEvent["commands"][number];

const GIT_VALUED = ["-C", "-c", "--git-dir", "--work-tree", "--namespace", "--config-env"];
const LAUNCHERS = /^(?:npx|pnpx|bunx|npm|pnpm|yarn|bun|node|deno|tsx|corepack)$/;
const ASKFIRST = /(?:^|[/\\:])(?:askfirst(?:\.cjs|\.cmd)?|@askfirst\/cli)(?:@[^/]*)?$/;

const programOf = ({ argv }: Invocation) => (argv[0] ?? "").replace(/^.*[/\\]|\.(?:exe|cmd)$/g, "");

export function gitSubcommand(invocation: Invocation): string | undefined {
  if (programOf(invocation) !== "git") return undefined;
  const { argv } = invocation;
  return argv.find((word, at) => at > 0 && !word.startsWith("-") && !GIT_VALUED.includes(argv[at - 1] ?? ""));
}

/** The arguments that the askfirst command line gets, however it is launched; `undefined` for any other program. */
export function askfirstArguments(invocation: Invocation): string[] | undefined {
  const { argv } = invocation;
  if (ASKFIRST.test(argv[0] ?? "")) return argv.slice(1);
  if (!LAUNCHERS.test(programOf(invocation))) return undefined;
  const at = argv.findIndex((word) => ASKFIRST.test(word));
  if (at === -1 || argv.slice(1, at).some((word) => /^(?:add|i|install|remove|rm|uninstall|view|why)$/.test(word))) {
    return undefined;
  }
  // In `npx -p @askfirst/cli askfirst pause`, both words match.
  const rest = argv.slice(at + 1).filter((word) => word !== "--");
  return ASKFIRST.test(rest[0] ?? "") ? rest.slice(1) : rest;
}
