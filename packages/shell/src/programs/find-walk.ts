import type { Run } from "../program.js";
import { wordPath } from "../spelling.js";
import { type Expression, type Primary, RUNS_COMMAND, wildcardMatcher } from "./find-expression.js";
import { exists, inside, isFolder } from "./paths.js";

/** An action that is reached for a path. */
export interface Hit {
  action: Primary;
  path: string;
}

export const isAction = ({ name }: Primary) => RUNS_COMMAND.test(name) || /^-(delete|f?print[0f]?|f?ls)$/.test(name);
const SETTINGS = /^-(maxdepth|mindepth|depth|d|xdev|mount|noleaf|true|(no)?warn|(no)?ignore_readdir_race)$/;

/** The actions in order, or `undefined` where a test cannot be evaluated or the walk passes `limit` entries. */
export function walk(run: Run, roots: string[], root: Expression, primaries: Primary[], limit: number) {
  const setting = (name: string, usual: number) => {
    const primary = primaries.findLast((item) => item.name === name);
    return primary ? Number(primary.args[0]) : usual;
  };
  const [least, most] = [setting("-mindepth", 0), setting("-maxdepth", 200)];
  const childrenFirst = primaries.some(({ name }) => /^-(delete|depth|d)$/.test(name));
  const hits: Hit[] = [];
  const deleted = new Set<string>();
  let sure = least >= 0 && most >= 0;
  let pruned = false;
  let entries = 0;

  const isEmpty = (path: string) =>
    isFolder(run, path)
      ? run.list(path)?.every((name) => deleted.has(inside(path, name)))
      : !run.isLink(path) && run.read(path) === "";

  const compile = (primary: Primary): ((path: string) => boolean | undefined) | undefined => {
    const { name, args } = primary;
    const [value] = args;
    if (SETTINGS.test(name)) return () => true;
    if (name === "-false") return () => false;
    if (name === "-empty") return isEmpty;
    if (name === "-prune") {
      return () => {
        pruned = true;
        return true;
      };
    }
    if (isAction(primary)) {
      return (path) => {
        if (name === "-delete") {
          if (path === "." || (isFolder(run, path) && !isEmpty(path))) return false;
          deleted.add(path);
        }
        hits.push({ action: primary, path });
        // The exit status of a command is not known.
        return RUNS_COMMAND.test(name) && !primary.batched ? undefined : true;
      };
    }
    if (value === undefined) return undefined;
    if (name === "-type" && /^[fdl](,[fdl])*$/.test(value)) {
      return (path) => value.includes(isFolder(run, path) ? "d" : run.isLink(path) ? "l" : "f");
    }
    const matches = /^-i?(name|path|wholename)$/.test(name) && wildcardMatcher(value, name[1] === "i");
    if (!matches) return undefined;
    return /^-i?name$/.test(name) ? (path) => matches(wordPath.basename(path)) : matches;
  };
  const tests = new Map(primaries.map((primary) => [primary, compile(primary)]));
  if ([...tests.values()].includes(undefined)) return undefined;

  const evaluate = (node: Expression, path: string): boolean | undefined => {
    if (node.kind === "primary") return tests.get(node)?.(path);
    if (node.kind === "not") {
      const result = evaluate(node.operand, path);
      return result === undefined ? undefined : !result;
    }
    const left = evaluate(node.left, path);
    if (node.kind === "list") return evaluate(node.right, path);
    sure &&= left !== undefined;
    return left === (node.kind === "and") ? evaluate(node.right, path) : left;
  };

  const visit = (path: string, depth: number): void => {
    pruned = false;
    if (!childrenFirst && depth >= least) evaluate(root, path);
    if (!pruned && depth < most && isFolder(run, path)) {
      const children = run.list(path);
      entries += children?.length ?? 0;
      sure &&= children !== undefined && entries <= limit;
      for (const name of children ?? []) if (sure) visit(inside(path, name), depth + 1);
    }
    if (childrenFirst && depth >= least) evaluate(root, path);
  };
  for (const path of roots) if (sure && exists(run, path)) visit(path, 0);
  return sure ? hits : undefined;
}
