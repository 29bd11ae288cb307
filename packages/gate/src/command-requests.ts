import { relative, resolve } from "node:path";
import { findWorktree, isInside } from "@askfirst/files";
import type { CompiledPoint } from "@askfirst/points";
import {
  commandSubjects,
  dependencyName,
  gatesPath,
  loadReaders,
  sameDependency,
  shownName,
} from "@askfirst/points/rules";
import { gitSubcommand, type Invocation, launchedAt } from "@askfirst/shell/invocations";
import type { Checkout } from "./checkout.js";
import { mergeRequests, type Request, type Subject } from "./request.js";

const MAX_MANIFESTS = 20;

export const quoted = (word: string) =>
  /^[^\s"'`$\\|&;<>()*?#]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

/** A command as it would run, with its launcher. Where its words do not tell all, the whole `call` does. */
export function commandName(
  { argv, launcher = [], exact, cwd, given }: Invocation,
  call: string,
  root: string,
): string {
  const words = [...launcher, ...argv].map((word) => (exact ? quoted(word) : word)).join(" ");
  const folder = cwd ? relative(root, cwd).replaceAll("\\", "/") : "";
  const placed = folder ? `cd ${quoted(folder)} && ${words}` : words;
  if (exact && cwd && !given) return shownName(placed);
  return shownName(!folder && call.slice(0, 300).includes(words) ? call.trim() : `${placed} # in: ${call.trim()}`);
}

/** Installing again what a committed manifest has is a change of version. */
async function newDependencies(operands: string[], point: CompiledPoint, checkout: Checkout): Promise<string[]> {
  const { declaredDependencies } = await loadReaders();
  const fragments = point.globs.reaches.map(({ fragment }) => fragment);
  function isKnown(name: string): boolean {
    // Any spelling of the name holds its longest plain run.
    const run = name
      .split(/[^a-zA-Z0-9]+/)
      .reduce((longest, piece) => (piece.length > longest.length ? piece : longest));
    return checkout
      .committedWith(run, fragments)
      .filter((file) => gatesPath(point, file))
      .slice(0, MAX_MANIFESTS)
      .some((file) =>
        declaredDependencies(file, checkout.committed(file) ?? "")?.some((one) => sameDependency(name, one)),
      );
  }
  return operands.flatMap((operand) => dependencyName(operand) ?? []).filter((name) => !isKnown(name));
}

/** The words that the point gates: the invocation's own, or those of a command that it may launch. */
function gatedPart(invocation: Invocation, point: CompiledPoint): { argv: string[]; operands: string[] } | undefined {
  const { exact, cwd } = invocation;
  const starts = launchedAt(invocation);
  for (const at of starts) {
    const argv = invocation.argv.slice(at);
    // Whatever its operands turn out to be, git moves only what it tracks.
    const movesBlind = point.gate_renames && gitSubcommand({ argv }) === "mv" && !(exact && cwd && at === 0);
    const operands = movesBlind ? [] : commandSubjects(point, argv);
    if (!operands) continue;
    // `!docker run` takes out what that launches, too.
    const gate_commands = point.gate_commands.flatMap((pattern) => (pattern[0] === "!" ? pattern.slice(1) : []));
    const isTakenOut = (start: number) =>
      start < at && commandSubjects({ gate_commands }, invocation.argv.slice(start));
    return starts.some(isTakenOut) ? undefined : { argv, operands };
  }
  return undefined;
}

/** An install in a scratch folder adds nothing to a repository, unless it points back at one or git makes it one. */
function isInScratch({ argv, cwd, exact }: Invocation, call: string, root: string): boolean {
  if (!cwd || !exact || findWorktree(cwd) || /\b(?:git|ln)\b/.test(call) || call.includes(root)) return false;
  return !argv.some((word) => isInside(root, resolve(cwd, word.replace(/^-[\w-]+=/, ""))));
}

async function subjectsIn(
  invocation: Invocation,
  call: string,
  point: CompiledPoint,
  checkout: Checkout,
): Promise<Subject[]> {
  const gated = gatedPart(invocation, point);
  if (!gated) return [];
  const { argv, operands } = gated;
  const command = argv.join(" ");
  if (operands.length === 0 || point.gate_content?.of !== "dependencies") {
    return [{ kind: "command", name: commandName(invocation, call, checkout.root), argv, operands, command }];
  }
  if (isInScratch(invocation, call, checkout.root)) return [];
  const names = await newDependencies(operands, point, checkout);
  return names.map((name) => ({ kind: "dependency", name: shownName(name), command }));
}

/** What the points hold among the programs that a shell `call` starts. */
export async function commandRequests(
  { commands, call }: { commands: Invocation[]; call: string },
  points: CompiledPoint[],
  checkout: Checkout,
): Promise<Request[]> {
  const requests: Request[] = [];
  for (const point of points.filter(({ gate_commands, gate_renames }) => gate_commands.length || gate_renames)) {
    for (const one of commands) requests.push({ point, subjects: await subjectsIn(one, call, point, checkout) });
  }
  return mergeRequests(requests);
}
