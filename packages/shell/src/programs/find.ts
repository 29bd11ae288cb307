import type { Program, Run, Word } from "../program.js";
import { wordPath } from "../spelling.js";
import { type Expression, type Primary, parseExpression, RUNS_COMMAND } from "./find-expression.js";
import { type Hit, isAction, walk } from "./find-walk.js";
import { allKnown, WALK_LIMIT } from "./paths.js";

/** A listing is mostly only read, so it is worth less of a walk than a change is. */
const LISTING_LIMIT = 400;

function execute(run: Run, { name, args, batched }: Primary, paths: string[]): void {
  const inFolder = name.endsWith("dir");
  for (const group of batched && !inFolder ? [paths] : paths.map((path) => [path])) {
    const [first = ""] = group;
    const shown = inFolder ? [`./${wordPath.basename(first)}`] : group;
    const argv = batched ? [...args.slice(0, -1), ...shown] : args.map((word) => word?.split("{}").join(shown[0]));
    run.print(run.exec(argv, { ...(inFolder && { cwd: wordPath.dirname(first) }), maybe: name.startsWith("-ok") }));
  }
}

function perform(run: Run, hits: Hit[]): void {
  const batches = new Map<Primary, string[]>();
  run.print("");
  for (const { action, path } of hits) {
    if (action.batched) batches.set(action, [...(batches.get(action) ?? []), path]);
    else if (RUNS_COMMAND.test(action.name)) execute(run, action, [path]);
    else if (action.name === "-delete") run.remove(path);
    else if (action.name === "-print") run.print(`${path}\n`);
    else if (action.name === "-print0") run.print(`${path}\0`);
    else if (!action.name.startsWith("-f")) run.print(undefined);
  }
  for (const [action, paths] of batches) execute(run, action, paths);
}

/** Without the matches, each command is judged on an unknown path, so that one that only reads stays clear. */
function performBlind(run: Run, primaries: Primary[]): void {
  for (const { name, args } of primaries) {
    if (name === "-delete") run.opaque("find deletes files that are not known");
    if (!RUNS_COMMAND.test(name)) continue;
    const argv = args.map((word) => (word?.includes("{}") ? undefined : word));
    run.exec(argv, { ...(name.endsWith("dir") && { cwd: undefined }), maybe: true });
  }
}

export const find: Program = (run) => {
  const words = [...run.args];
  let followsLinks = false;
  while (/^-([HLPEsx]|O\d)$/.test(words[0] ?? "")) followsLinks = /[HL]/.test(words.shift() ?? "") || followsLinks;
  const roots: Word[] = [];
  while (words.length > 0 && !/^(-|[(!]$)/.test(words[0] ?? "")) roots.push(words.shift());
  if (roots.length === 0) roots.push(".");

  const parsed = parseExpression(words.length > 0 ? words : ["-true"]);
  if (!parsed) {
    const acts = words.some((word) => /^-(exec|ok|delete|fprint|fls)/.test(word ?? ""));
    return acts ? run.opaque("a find expression that is not understood") : undefined;
  }
  const { primaries } = parsed;
  let root: Expression = parsed.root;
  if (!primaries.some(isAction)) {
    const print: Primary = { kind: "primary", name: "-print", args: [] };
    primaries.push(print);
    root = { kind: "and", left: root, right: print };
  }
  for (const { name, args } of primaries) if (/^-f(print[0f]?|ls)$/.test(name)) run.write(args[0]);

  const acts = primaries.some(({ name }) => name === "-delete" || RUNS_COMMAND.test(name));
  const walkable =
    (acts || run.isHeard()) && !followsLinks && allKnown(roots) && roots.every((path) => run.resolve(path));
  const hits = walkable ? walk(run, roots, root, primaries, acts ? WALK_LIMIT : LISTING_LIMIT) : undefined;
  if (hits) perform(run, hits);
  else performBlind(run, primaries);
};
