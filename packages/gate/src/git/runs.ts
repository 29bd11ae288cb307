// Follows a call's runs of git in order: where each works, with which settings, and on which branch.
import { homedir } from "node:os";
import { dirname, resolve } from "node:path";
import { findWorktree, isInside, readText } from "@askfirst/files";
import { type Invocation, isGit, launchedAt } from "@askfirst/shell/invocations";
import type { Checkout } from "../checkout.js";
import { quoted } from "../command-requests.js";
import { moveOf } from "./moves.js";
import { readOptions } from "./options.js";
import { ANY, keyOf, type Repository, repositoryAt, type Setting, settingOf } from "./repository.js";
import type { Move, Run } from "./run.js";

/** No alias can take these names, so they need no look at the config. */
const BUILT_IN =
  /^(?:add|am|apply|bisect|blame|branch|checkout|cherry-pick|clean|clone|commit|config|diff|fetch|grep|init|log|ls-files|ls-remote|merge|merge-base|mv|pull|push|rebase|reflog|remote|reset|restore|rev-list|rev-parse|revert|rm|show|stage|stash|status|submodule|switch|tag|worktree)$/;
const VALUED = /^(?:-[Cc]|--(?:git-dir|work-tree|namespace|config-env|attr-source|super-prefix))$/;
const OWN_BRANCH = /(?:\$\(|`)git (?:branch --show-current|(?:rev-parse --abbrev-ref|symbolic-ref --short) HEAD)[)`]/;
const DEEPEST_ALIAS = 8;

/** What a run inherits from the alias that starts it. */
interface Around {
  invocation: Invocation;
  /** The invocations whose success stands for this one's. */
  within: Invocation[];
  env: Run["env"];
  overrides: Setting[];
}

function settingsIn(env: Run["env"]): Setting[] {
  const counted = Object.keys(env).flatMap((name): Setting[] => {
    const index = /^GIT_CONFIG_KEY_(\d+)$/.exec(name)?.[1];
    return index ? [[keyOf(env[name] ?? ""), env[`GIT_CONFIG_VALUE_${index}`] ?? "$"]] : [];
  });
  const listed = env.GIT_CONFIG_PARAMETERS?.match(/(?:'[^']*'=?)+/g) ?? [];
  return [...counted, ...listed.map((entry) => settingOf(entry.replaceAll("'", ""), "="))];
}

const aliasWords = (text: string) =>
  (text.match(/(?:[^\s"']|"[^"]*"|'[^']*')+/g) ?? []).map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));

/** The worktree that a git folder belongs to. */
const worktreeOf = (gitDir: string) => dirname(readText(resolve(gitDir, "gitdir"))?.trim() ?? gitDir);

export async function runsIn(commands: Invocation[], checkout: Checkout) {
  const runs: Run[] = [];
  const repositories = new Map<string, Repository>();
  const moves: (Move & { by: Invocation[] })[] = [];
  const written: { root: string; setting: Setting }[] = [];
  /** The branches that each program finds in its own folder, and in the checkout. */
  const places = new Map<Invocation, () => { here: string[]; home: string[] }>();

  function repositoryOf(folder = checkout.root): Repository {
    const made = moves.findLast(({ root, isNew }) => isNew && isInside(root, folder))?.root;
    const root = made ?? findWorktree(folder) ?? folder;
    const repository = repositories.get(root) ?? repositoryAt(root, checkout);
    repositories.set(root, repository);
    return repository;
  }

  function branchesAt(folder: string | undefined, within: Invocation[], count = moves.length): string[] {
    if (folder === undefined) return [ANY];
    const repository = repositoryOf(folder);
    const succeeded = new Set<Invocation>();
    for (const { after } of within) for (let one = after; one; one = one.after) succeeded.add(one);
    let on = repository.exists ? [repository.branch()] : [];
    for (const { root, to, by } of moves.slice(0, count)) {
      if (root === repository.root) on = by.some((one) => succeeded.has(one)) ? to : [...new Set([...on, ...to])];
    }
    return on;
  }

  async function followAll(code: string, folder: string, around: Around, depth: number) {
    const { analyze } = await import("@askfirst/shell");
    for (const one of analyze(code, folder).commands) await follow(one, around, depth + 1);
  }

  async function follow(one: Invocation, outer: Around, depth: number): Promise<void> {
    const start = launchedAt(one).find((at) => isGit(one.argv[at] ?? ""));
    if (start === undefined || depth > DEEPEST_ALIAS) return;
    const isUnknown = (word: string) => !(one.exact && outer.invocation.exact) && /[$`]/.test(word);
    const words = one.argv
      .slice(start + 1)
      .map((word) => (isUnknown(word) ? word.replace(OWN_BRANCH, "HEAD").replace(/["']/g, "") : word));
    const assigned = one.argv.slice(0, start).flatMap((word) => (/^\w+=/.test(word) ? [word.split(/=(.*)/s)] : []));
    const env: Run["env"] = { ...outer.env, ...one.env, ...Object.fromEntries(assigned) };
    const overrides = [...outer.overrides, ...settingsIn(env)];
    const within = [...outer.within, one];
    let [folder, gitDir, workTree] = [one.cwd, env.GIT_DIR, env.GIT_WORK_TREE];
    const under = (path: string) =>
      folder === undefined || isUnknown(path) ? undefined : resolve(folder, path.replace(/^~(?=\/|$)/, homedir()));

    for (let expansions = 0; expansions <= DEEPEST_ALIAS; expansions++) {
      while (words[0]?.startsWith("-")) {
        const [name = "", attached] = (words.shift() ?? "").split(/=(.*)/s);
        if (/^(?:-[hv]|--help|--version)$/.test(name)) return;
        const value = attached ?? (VALUED.test(name) ? words.shift() : "") ?? "";
        if (name === "-C") folder = under(value);
        else if (name === "--git-dir") gitDir = value;
        else if (name === "--work-tree") workTree = value;
        else if (name === "-c") overrides.push(settingOf(value, "="));
        else if (name === "--config-env") {
          const [key, variable] = settingOf(value, "=");
          overrides.push([key, env[variable] ?? "$"]);
        }
      }
      const subcommand = words.shift();
      if (subcommand === undefined) return;
      const gitFolder = gitDir && under(gitDir);
      const place = gitDir ? gitFolder && worktreeOf(gitFolder) : folder;
      const repository = repositoryOf(place);
      const own = written.filter(({ root }) => root === repository.root).map(({ setting }) => setting);
      const replaced = own.map(([key]) => key);
      // A worktree that is yet to be made has the settings of the one that makes it.
      const stored = (repository.exists ? repository : repositoryOf()).config;
      const config = (key: string) =>
        [...stored().filter(([name]) => !replaced.includes(name)), ...own, ...overrides].flatMap(([name, value]) =>
          name === keyOf(key) ? [value] : [],
        );
      const around = { invocation: outer.invocation, within, env, overrides };

      const alias = BUILT_IN.test(subcommand) ? undefined : config(`alias.${subcommand}`).at(-1);
      if (alias?.startsWith("!")) {
        const args = words.map((word) => (isUnknown(word) ? `"${word}"` : quoted(word))).join(" ");
        return followAll(`set -- ${args}; ${alias.slice(1)}${args && ' "$@"'}`, repository.root, around, depth);
      }
      if (alias !== undefined) {
        words.unshift(...aliasWords(alias));
        continue;
      }
      if (subcommand === "submodule" && words.includes("foreach")) {
        const code = words.slice(words.indexOf("foreach") + 1).join(" ");
        return followAll(`cd "$sm_path"; ${code.replace(/^(?:-\S+ )+/, "")}`, repository.root, around, depth);
      }

      const made = moves.flatMap(({ creates }) => creates ?? []);
      // Of a subcommand that is not known, the other words may still tell.
      for (const name of isUnknown(subcommand) ? ["push", "commit"] : [subcommand === "stage" ? "add" : subcommand]) {
        const options = readOptions(name, words);
        if (options.stops) continue;
        const run: Run = {
          ...{ invocation: outer.invocation, subcommand: name, options, repository, env, overrides, config, isUnknown },
          folder: workTree ? under(workTree) : folder,
          on: branchesAt(place, within),
          isBranch: (branch) => made.includes(branch) || repository.hasRef(`refs/heads/${branch}`),
        };
        run.move = moveOf(run, runs.findLast((other) => other.move?.root === repository.root)?.on);
        runs.push(run);
        if (run.move) moves.push({ ...run.move, by: within });
        const [key, value] = options.operands.slice(options.operands[0] === "set" ? 1 : 0);
        if (name === "config" && key && value !== undefined) {
          written.push({ root: repository.root, setting: [keyOf(key), value] });
        }
      }
      return;
    }
  }

  for (const invocation of commands) {
    const count = moves.length;
    const at = (folder: string | undefined) => branchesAt(folder, [invocation], count);
    places.set(invocation, () => ({ here: at(invocation.cwd), home: at(checkout.root) }));
    await follow(invocation, { invocation, within: [], env: {}, overrides: [] }, 0);
  }
  return { runs, places, home: repositoryOf() };
}
