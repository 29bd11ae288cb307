// What a push sends where.
import { fitsWildcards } from "@askfirst/files";
import { unknownBranch } from "./moves.js";
import { ANY, DETACHED, isOn } from "./repository.js";
import type { Run } from "./run.js";

export interface Update {
  /** The remote's branches that it may change: none for a tag. */
  branches(): string[];
  isForced: boolean;
}

const shortName = (ref: string) => ref.replace(/^(?:refs\/)?heads\//, "");

/** A variable whose name says that it holds options. */
const HOLDS_OPTIONS = /^\$\{?(?:[@*]|\w*(?:flag|opt|arg|force|verify|extra))/i;

/** The unknown operands that are as likely to be options: by their name, or in a push by their place. */
export function unknownOptions({ subcommand, options, isUnknown, config }: Run): string[] {
  const { operands, dashesAt } = options;
  const isOutOfPlace = (at: number) =>
    at === 0 ? config(`remote.${operands[1]}.url`).length > 0 : at > 1 && !isUnknown(operands[at - 1] ?? "");
  return operands
    .slice(0, dashesAt)
    .filter(
      (word, at) =>
        isUnknown(word) &&
        (HOLDS_OPTIONS.test(word) || (subcommand === "push" && /^\$\{?\w+\}?$/.test(word) && isOutOfPlace(at))) &&
        !/branch|tag|remote|version|target/i.test(word),
    );
}

/** What `ref` becomes under `from:to`, either of which may hold a `*`. */
function mapped(ref: string, from: string, to: string): string | undefined {
  const [start = "", end = ""] = from.split("*");
  return fitsWildcards(from, ref) ? to.replace("*", () => ref.slice(start.length, ref.length - end.length)) : undefined;
}

function updatesFrom(run: Run, current: string): Update[] {
  const { options, repository, config } = run;
  const last = (key: string) => config(key).at(-1);
  const doubtful = unknownOptions(run);
  const [named, ...refspecs] = options.operands.filter((word) => !doubtful.includes(word));
  const remote =
    named ??
    options.value("repo") ??
    last(`branch.${current}.pushRemote`) ??
    last("remote.pushDefault") ??
    last(`branch.${current}.remote`) ??
    "origin";
  if (options.has("mirror") || isOn(last(`remote.${remote}.mirror`)))
    return [{ branches: () => [ANY], isForced: true }];

  const configured = config(`remote.${remote}.push`);
  const mode = last("push.default");
  function upstreamOf(branch: string): string | undefined {
    const merges = /^(?:upstream|tracking)$/.test(mode ?? "") ? config(`branch.${branch}.merge`) : [];
    return merges.length === 1 ? merges[0] : undefined;
  }
  const leases = options.given.get("force-with-lease")?.map((lease) => shortName(lease.split(":")[0] ?? "")) ?? [];
  const forcesAll = options.has("force") || leases.includes("") || leases.some(run.isUnknown) || doubtful.length > 0;

  /** A branch that is named alone goes where the settings send it. */
  function completed(refspec: string): string {
    if (options.has("delete") || !run.isBranch(shortName(refspec))) return refspec;
    const ref = `refs/heads/${shortName(refspec)}`;
    for (const rule of configured) {
      const [, plus, from = "", to] = /^(\+?)([^:]*):(.+)$/.exec(rule) ?? [];
      const target = to && mapped(ref, from, to);
      if (target) return `${plus}${ref}:${target}`;
    }
    return `${ref}:${upstreamOf(shortName(refspec)) ?? ref}`;
  }

  function updateOf(refspec: string): Update {
    const [from = "", to = from] = refspec.replace(/^\+/, "").split(":");
    const isTag = (name: string) => !run.isBranch(name) && repository.hasRef(`refs/tags/${name}`);
    function targets(): string[] {
      if (!from && !to) return repository.branches();
      if (run.isUnknown(to)) return [unknownBranch(to)];
      if (from.includes("*"))
        return repository.branches().flatMap((name) => mapped(`refs/heads/${name}`, from, to) ?? []);
      if (/^(?:HEAD|@)$/.test(to)) return current === DETACHED ? [] : [current];
      return isTag(to) ? [] : [to];
    }
    const branches = () =>
      targets()
        .map(shortName)
        .filter((name) => !name.startsWith("refs/"));
    const isLeased = leases.some((name) => name === shortName(to) || branches().includes(name));
    // Deleting a branch takes no force, and gains nothing by it.
    const deletes = options.has("delete") || (!from && to !== "");
    return { branches, isForced: !deletes && (forcesAll || refspec.startsWith("+") || isLeased) };
  }

  function byDefault(): string[] {
    if (options.has("all", "branches")) return ["refs/heads/*"];
    if (options.has("tags")) return [];
    if (configured.length) return configured;
    if (mode === "matching") return [":"];
    return mode === "nothing" ? [] : [`HEAD:${upstreamOf(current) ?? "HEAD"}`];
  }

  const spelled = refspecs.flatMap((word, at) =>
    word === "tag" || word.startsWith("^") ? [] : [refspecs[at - 1] === "tag" ? `refs/tags/${word}` : completed(word)],
  );
  return [...(spelled.length ? spelled : byDefault()), ...(options.has("tags") ? ["refs/tags/*"] : [])].map(updateOf);
}

export const updatesOf = (run: Run): Update[] =>
  run.options.has("dry-run") ? [] : (run.on.length ? run.on : [DETACHED]).flatMap((branch) => updatesFrom(run, branch));
