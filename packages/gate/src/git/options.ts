// Reads a subcommand's words as git's own option parser does.

const MERGING = "s,strategy= X,strategy-option= S,gpg-sign? cleanup= abort quit continue skip";
const PICKING = `${MERGING} n,no-commit m,mainline= ff`;
const PATHS = "pathspec-from-file= pathspec-file-nul";

/**
 * The options that take a value (`=`, or `?` where it has to be attached), those that decide an action, and those
 * whose name is the start of another's.
 */
const OPTIONS: Record<string, string> = {
  add: `n,dry-run f,force u,update A,all N,intent-to-add refresh chmod= ${PATHS}`,
  am: "n,no-verify abort quit show-current-patch S,gpg-sign? C= p= directory= exclude= include=",
  branch: `d,delete D m,move M c,copy C l,list a,all r,remotes v,verbose show-current contains merged points-at=
    u,set-upstream-to= unset-upstream edit-description sort= format= t,track? f,force`,
  checkout: `b= B= orphan= d,detach f,force t,track? p,patch conflict= ${PATHS}`,
  "cherry-pick": PICKING,
  clean: "n,dry-run f,force i,interactive e,exclude=",
  commit: `n,no-verify v,verbose a,all i,include o,only amend dry-run short porcelain long z,null m,message= F,file=
    C,reuse-message= c,reedit-message= t,template= author= date= fixup= squash= trailer= cleanup= S,gpg-sign?
    u,untracked-files? allow-empty allow-empty-message ${PATHS}`,
  config: "f,file= type= get get-all get-regexp unset unset-all l,list",
  merge: `${MERGING} no-verify verify-signatures v,verbose commit squash ff ff-only m,message= F,file= into-name=`,
  pull: `${MERGING} no-verify verify-signatures v,verbose r,rebase? dry-run o,server-option= depth= j,jobs?`,
  push: `f,force force-with-lease? force-if-includes follow-tags mirror all branches tags d,delete n,dry-run no-verify
    v,verbose repo= o,push-option= receive-pack= exec= recurse-submodules=`,
  rebase: `${MERGING} no-verify v,verbose edit-todo show-current-patch onto= x,exec= root C= r,rebase-merges?`,
  reset: `hard soft mixed merge keep ${PATHS}`,
  restore: `s,source= S,staged W,worktree conflict= ${PATHS}`,
  revert: PICKING,
  rm: `n,dry-run cached ${PATHS}`,
  switch: "c,create= C,force-create= orphan= d,detach f,force discard-changes t,track? conflict=",
  worktree: "b= B= d,detach reason=",
};

export interface Options {
  /** By long name, or by letter where there is none: the values since it was last negated. */
  given: Map<string, string[]>;
  negated: Set<string>;
  has(...names: string[]): boolean;
  value(...names: string[]): string | undefined;
  operands: string[];
  /** How many operands stand before `--`, where there is one. */
  dashesAt?: number;
  /** git prints its help or a complaint, and does nothing. */
  stops: boolean;
}

export function readOptions(subcommand: string, words: string[]): Options {
  const known = (Object.hasOwn(OPTIONS, subcommand) ? (OPTIONS[subcommand] ?? "") : "").split(/\s+/).map((entry) => {
    const names = entry.replace(/[=?]$/, "").split(",");
    return { letter: names[0], name: names.at(-1) ?? "", takes: /[=?]$/.exec(entry)?.[0] };
  });
  const spellings = known.flatMap((option) =>
    option.name.length < 2
      ? []
      : [
          { ...option, spelled: option.name, isOn: true },
          { ...option, spelled: `no-${option.name}`.replace(/^no-no-/, ""), isOn: false },
        ],
  );
  const given = new Map<string, string[]>();
  const options: Options = {
    given,
    negated: new Set(),
    has: (...names) => names.some((name) => given.has(name)),
    value: (...names) => names.flatMap((name) => given.get(name) ?? []).at(-1),
    operands: [],
    stops: false,
  };
  function set(name: string, value = "") {
    given.set(name, [...(given.get(name) ?? []), value]);
    options.negated.delete(name);
  }

  let isEnded = false;
  for (let at = 0; at < words.length; at++) {
    const word = words[at] ?? "";
    if (isEnded || !/^-./.test(word)) options.operands.push(word);
    else if (word === "--" || word === "--end-of-options") {
      isEnded = true;
      if (word === "--") options.dashesAt = options.operands.length;
    } else if (word.startsWith("--")) {
      const [, start = "", value] = /^--([^=]*)(?:=(.*))?$/s.exec(word) ?? [];
      const exact = spellings.find(({ spelled }) => spelled === start);
      const [option, rival] = exact ? [exact] : spellings.filter(({ spelled }) => spelled.startsWith(start));
      options.stops ||= start === "help";
      if (!option || rival) continue;
      if (option.isOn) set(option.name, value ?? (option.takes === "=" ? words[++at] : ""));
      else {
        given.delete(option.name);
        options.negated.add(option.name);
      }
    } else {
      for (const [index, letter] of word.slice(1).split("").entries()) {
        const option = known.find((one) => one.letter === letter);
        options.stops ||= letter === "h";
        if (option)
          set(option.name, option.takes && (word.slice(index + 2) || (option.takes === "=" ? words[++at] : "")));
        if (option?.takes || letter === "$") break;
      }
    }
  }
  return options;
}
