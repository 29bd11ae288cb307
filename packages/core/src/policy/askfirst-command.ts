import { type Invocation, programOf } from "@askfirst/shell/invocations";

const LAUNCHERS = /^(?:npx|pnpx|bunx|npm|pnpm|yarn|bun|node|deno|tsx|corepack)$/;
const ASKFIRST = /(?:^|[/\\:])(?:askfirst(?:\.cjs|\.cmd)?|@askfirst\/cli)(?:@[^/]*)?$/;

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
