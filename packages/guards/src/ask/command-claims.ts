import { findWorktree } from "@askfirst/files";
import type { Context, ShellEvent } from "@askfirst/hooks";
import { commandSubjects, namesArgument, namesPath } from "@askfirst/points/rules";
import { gitSubcommand, type Invocation } from "../commands.js";
import { byPolicy, type Policy } from "../policy.js";
import type { Claim } from "./claims.js";
import { dependencyClaims } from "./dependencies.js";

async function claimsOfCommand(invocation: Invocation, policy: Policy, context: Context): Promise<Claim[]> {
  const { argv, exact, cwd } = invocation;
  const command = argv.join(" ");
  // Whatever its operands turn out to be, git moves only what it tracks.
  const movesBlind = gitSubcommand(invocation) === "mv" && !(exact && cwd);
  const claims: Claim[] = [];
  for (const point of policy.points) {
    const subjects = point.gate_renames && movesBlind ? [] : point.gate_commands.length && commandSubjects(point, argv);
    if (!subjects) continue;
    if (subjects.length === 0) claims.push({ point, command, subject: "", isNamedIn: () => true });
    else if (point.gate_content?.of === "dependencies") {
      claims.push(...(await dependencyClaims(point, subjects, { command }, policy, context)));
    } else {
      const names = (question: string, subject: string) =>
        namesArgument(question, subject, policy.root) || namesPath(question, subject, policy.root);
      claims.push(
        ...subjects.map((subject) => ({ point, command, subject, isNamedIn: (text: string) => names(text, subject) })),
      );
    }
  }
  return claims;
}

/** The claims on the programs that a shell call starts, by the repository that each would run in. */
export async function commandClaims(event: ShellEvent, context: Context): Promise<[Policy, Claim[]][]> {
  const folders = new Set(event.commands.map(({ cwd }) => cwd ?? event.cwd));
  // A command need not run in a repository to act on one, so outside any it is the project's business.
  const roots = new Map([...folders].map((folder) => [folder, findWorktree(folder) ?? context.project]));
  const placed = event.commands.map((invocation) => ({ ...invocation, root: roots.get(invocation.cwd ?? event.cwd) }));
  const groups: [Policy, Claim[]][] = [];
  for (const [policy, commands] of await byPolicy(placed, context)) {
    const claims = await Promise.all(commands.map((invocation) => claimsOfCommand(invocation, policy, context)));
    groups.push([policy, claims.flat()]);
  }
  return groups;
}
