import { type Invocation, launchedAt, programOf } from "@askfirst/shell/invocations";

const NODE_LAUNCHERS = /^(?:npx|pnpx|bunx|npm|pnpm|yarn|bun|node|deno|tsx|corepack)$/;
const ASKFIRST = /(?:^=?|[/\\:])(?:askfirst(?:\.(?:cjs|cmd|exe|ps1))?|@askfirst\/cli)(?:@[^/]*)?$/i;

/** The arguments that the askfirst command line gets, however it is launched; `undefined` for any other program. */
export function askfirstArguments(invocation: Invocation): string[] | undefined {
  const { argv } = invocation;
  if (!argv.some((word) => word.toLowerCase().includes("askfirst"))) return undefined;
  const isNode = NODE_LAUNCHERS.test(programOf(invocation));
  // What Node's launchers start is listed under the package's name, or by a path.
  const at = launchedAt(isNode ? { argv, exact: true, cwd: undefined, opaque: true } : invocation).find((start) =>
    ASKFIRST.test(argv[start] ?? ""),
  );
  if (at === undefined) return undefined;
  if (at === 0) return argv.slice(1);
  if (isNode && argv.slice(1, at).some((word) => /^(?:add|i|install|remove|rm|uninstall|view|why)$/.test(word))) {
    return undefined;
  }
  // In `npx -p @askfirst/cli askfirst pause`, both words match.
  const rest = argv.slice(at + 1).filter((word) => word !== "--");
  return ASKFIRST.test(rest[0] ?? "") ? rest.slice(1) : rest;
}

/** Whether it is askfirst for certain, where `askfirstArguments` also takes what any unknown program may launch. */
export function isAskfirst(invocation: Invocation): boolean {
  const isKnown = ASKFIRST.test(invocation.argv[0] ?? "") || NODE_LAUNCHERS.test(programOf(invocation));
  return isKnown && askfirstArguments(invocation) !== undefined;
}
