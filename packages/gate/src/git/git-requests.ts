import { fitsWildcards, once } from "@askfirst/files";
import type { CompiledPoint } from "@askfirst/points";
import { DEFAULT_BRANCH, shownName } from "@askfirst/points/rules";
import { isGit } from "@askfirst/shell/invocations";
import { fileSubject } from "../change-requests.js";
import type { Checkout } from "../checkout.js";
import { commandName } from "../command-requests.js";
import type { Doings, Request, Subject } from "../request.js";
import { branchesOf, GIT_ACTIONS } from "./actions.js";
import { ANY, DETACHED, type Repository } from "./repository.js";
import type { Run } from "./run.js";
import { runsIn } from "./runs.js";
import { bringsSecret, stagedSecrets } from "./secrets.js";

/** The subjects of git's actions, which are narrowed as they are found. */
const placed = new WeakSet<Subject>();

/** Whether one of `branches` is, or may be, among the point's. */
function isOnBranch({ gate_branches }: CompiledPoint, branches: () => string[], repository: Repository): boolean {
  if (!gate_branches?.length) return true;
  const patterns = gate_branches.flatMap((pattern) =>
    pattern === DEFAULT_BRANCH ? (repository.defaultBranch() ?? ["main", "master"]) : pattern,
  );
  const mayFit = (pattern: string, branch: string) =>
    fitsWildcards(pattern, branch) || (branch.endsWith(ANY) && pattern.startsWith(branch.slice(0, -1)));
  return branches().some((branch) => branch !== DETACHED && patterns.some((pattern) => mayFit(pattern, branch)));
}

/** Whether its words say which branch it is about. */
function namesBranch({ subcommand, options, move, isUnknown }: Run): boolean {
  if (subcommand !== "push") return move?.switches === true || move?.creates !== undefined;
  const refspecs = options.operands.slice(1);
  return refspecs.length > 0 && !refspecs.some((word) => /^\+?(?:HEAD|@)/.test(word) || isUnknown(word));
}

function subjectOf(run: Run, call: string, root: string): Subject {
  const { invocation, options, on } = run;
  const name = commandName(invocation, call, root);
  return {
    kind: "command",
    name: namesBranch(run) || on.length === 0 || on.includes(ANY) ? name : shownName(`${name} # on ${on.join(" or ")}`),
    argv: invocation.argv,
    operands: options.operands,
    command: invocation.argv.join(" "),
  };
}

export async function actionRequests(doings: Doings, points: CompiledPoint[], checkout: Checkout): Promise<Request[]> {
  const { commands = [], call = "" } = doings.shell ?? {};
  const { runs, home } = await runsIn(commands, checkout);
  const secrets = once(() => stagedSecrets(runs, doings.changes, checkout));
  function subjectsOf(point: CompiledPoint, action: string): Subject[] {
    const counts = ({ repository }: Run, branches: () => string[]) =>
      isOnBranch(point, branches, repository.exists ? repository : home);
    if (action === "secrets.commit" && doings.isBranch) {
      const changes = isOnBranch(point, () => [home.branch()], home) ? doings.changes : [];
      return changes.filter((change) => bringsSecret(change, checkout)).map((change) => fileSubject(change));
    }
    if (action === "secrets.commit") {
      return secrets()
        .filter(({ run }) => counts(run, () => run.on))
        .map(({ run, file }) => ({ kind: "file", name: shownName(file), file, command: `git ${run.subcommand}` }));
    }
    return runs.flatMap((run) => {
      const branches = GIT_ACTIONS[action]?.(run);
      return branches && counts(run, branches) ? [subjectOf(run, call, checkout.root)] : [];
    });
  }
  const requests = points.map((point) => ({
    point,
    subjects: (point.gate_actions ?? []).flatMap((action) => subjectsOf(point, action)),
  }));
  for (const { subjects } of requests) for (const subject of subjects) placed.add(subject);
  return requests.filter(({ subjects }) => subjects.length > 0);
}

export async function narrowed(requests: Request[], doings: Doings, checkout: Checkout): Promise<Request[]> {
  const commands = doings.shell?.commands ?? [];
  const { runs, places, home } = await runsIn(commands, checkout);

  function branchesFor({ command }: Subject): string[] {
    const own = commands.filter(({ argv }) => command !== undefined && argv.join(" ").endsWith(command));
    if (own.length) {
      return own.flatMap((one) => {
        const ran = runs.filter(({ invocation }) => invocation === one);
        if (ran.length) return ran.flatMap(branchesOf);
        const { here = [], home: atHome = [] } = places.get(one)?.() ?? {};
        return here.length && one.cwd ? here : atHome;
      });
    }
    // Any program may be the one that changes a file.
    const writers = commands.filter(
      ({ argv }) => !argv.some(isGit) || argv.some((word) => /^(?:rm|mv|apply|restore)$/.test(word)),
    );
    return writers.length ? writers.flatMap((one) => places.get(one)?.().home ?? []) : [home.branch()];
  }

  return requests.flatMap(({ point, subjects }) => {
    const kept = subjects.filter((one) => placed.has(one) || isOnBranch(point, () => branchesFor(one), home));
    return kept.length || subjects.length === 0 ? [{ point, subjects: kept }] : [];
  });
}
