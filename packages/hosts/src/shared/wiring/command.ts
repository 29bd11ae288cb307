// The command that starts the hook, in sh and in the syntax of Windows PowerShell 5.1.
// Some hosts expand `$NAME` themselves, or skip a hook that names an unset one, so these use no variable of their own.
// They are terse and give no order, since Claude Code quotes the whole command to the agent when one of them fails.

import { AWAITED, EARLY_STATUS } from "@askfirst/core";
import type { Personal } from "./definition.js";

const HOOK = ".askfirst/hook.cjs";
const RESCUE = ".askfirst/rescue.cjs";
const NEEDS_NODE = "askfirst needs Node on PATH and its own files";

export interface Start {
  /** Any failure refuses. Otherwise only the hook itself can exit 2. */
  blocking: boolean;
  /** For `--host`. */
  host?: string;
  /** The folder of the launcher, which takes the hook's place in GitHub Actions. */
  launcher?: string;
  scope?: Personal["scope"];
}

/** The second runs where the hook cannot, and says why. */
function programs({ blocking, host, launcher, scope }: Start) {
  const flags = `${host ? ` --host ${host}` : ""}${scope ? ` --${scope}` : ""}${blocking ? "" : " --observe"}`;
  return [HOOK, launcher ? `${launcher}/launcher.cjs` : RESCUE].map((file) => `node ${file}${flags}`);
}

/** To run in the repository's root. It has no single quote. */
export function inSh(start: Start): string {
  const [hook, spare] = programs(start);
  const usable = `${start.launcher ? '[ -z "${GITHUB_ACTIONS:-}" ] && ' : ""}[ -s ${HOOK} ]`;
  const noNode = `echo ${NEEDS_NODE} >&2`;
  return start.blocking
    ? `${usable} && { ${hook} && exit; [ $? = 2 ] && exit 2; }; ${spare} && exit; [ $? = 2 ] || ${noNode}; exit 2`
    : `if ${usable}; then ${hook}; else ${spare}; fi && exit; case $? in 2) exit 2;; 127) ${noNode};; esac; exit 1`;
}

/**
 * In sh, runs `hook` for a command's result, unless the state folder shows that none is awaited. Any doubt goes on to
 * the hook. Where that will list the whole tree, git starts beside it.
 */
export function ifAwaitedInSh(hook: string): string {
  const { sign, index, command, variable, end } = EARLY_STATUS;
  const enter = 'cd ./.git || { [ -f .git ] && cd "$(git rev-parse --git-common-dir)"; }';
  const look = `(${enter} && cd ./askfirst || exit 1; [ -e ${AWAITED} ] || exit 0; [ -f ${sign} ] && exit 3) 2>/dev/null`;
  const copy = `[ .git/askfirst/${index} -nt .git/index ] && export GIT_INDEX_FILE=.git/askfirst/${index}`;
  const status = `[ $? = 3 ] && { ${copy}; git --no-optional-locks -c core.fsmonitor=false ${command} 2>/dev/null; } && echo ${end}`;
  return `exec 4<&0; ${look} && exec cat >/dev/null; { ${status}; } | { exec 3<&0 0<&4; export ${variable}=3; ${hook}; }`;
}

/** To run in the repository's root. Node inherits the streams, since PowerShell would recode what it pipes. */
export function inPowerShell(start: Start): string {
  const [hook, spare] = programs(start);
  const usable = `${start.launcher ? "!(Test-Path env:GITHUB_ACTIONS) -and " : ""}(gi ${HOOK} -ea 0).Length`;
  const exitIfAnswered = "switch((gv LASTEXITCODE).Value){0{exit 0}2{exit 2}}";
  const run = start.blocking
    ? `if(${usable}){${hook};${exitIfAnswered}};${spare};${exitIfAnswered}`
    : `if(${usable}){${hook}}else{${spare}};${exitIfAnswered}`;
  const noNode = `[Console]::Error.WriteLine('${NEEDS_NODE}')`;
  return start.blocking ? `try{${run}}catch{};${noNode};exit 2` : `try{${run}}catch{${noNode}};exit 1`;
}

/**
 * One command for both. `\"` ends the string for PowerShell alone, and `#` then hides the rest from it, so its half may
 * hold no `"`, `$(` or backtick. The braces take in a here-document that a host appends.
 */
export const inEitherShell = (sh: string, powerShell: string) =>
  `echo "\\"|Out-Null;${powerShell} #" >/dev/null; { ${sh}; }`;

/** With one of these, or with a `.git` file, a folder may have rules. Only the hook can tell for a linked worktree. */
export const SIGNS_OF_RULES = ["askfirst.json", HOOK, `.git/askfirst/local/${HOOK}`];
const GONE = "askfirst has lost its hook, which askfirst doctor explains";

/**
 * The command in sh and in PowerShell for a person's own hook, to run in the folder where the agent was started. The
 * global one starts no Node where there are no rules. Each way out reads the payload: a host may fail on a closed pipe.
 */
export function personalCommands({ scope, home }: Personal, given: Start): [sh: string, powerShell: string] {
  const start = { ...given, scope };
  const status = start.blocking ? 2 : 1;
  const isRuled = [...SIGNS_OF_RULES, ".git"].map((file) => `[ -f ${file} ]`).join(" || ");
  const inShIfRuled = `until ${isRuled}; do [ . -ef .. ] || ! cd -P .. && { cat >/dev/null; exit 0; }; done; `;
  const inPowerShellIfRuled = `while((Test-Path ${SIGNS_OF_RULES},.git -PathType Leaf) -notcontains 1){if(![IO.Directory]::GetParent((pwd).ProviderPath)){[void][Console]::In.ReadToEnd();exit 0};cd ..};`;
  const [sh, powerShell] = scope === "global" ? [inShIfRuled, inPowerShellIfRuled] : ["", ""];
  // Without that exit, the same relative path would start a repository's hook.
  return [
    `${sh}cd "${home}" || { cat >/dev/null; echo ${GONE} >&2; exit ${status}; }; ${inSh(start)}`,
    `${powerShell}try{cd -LiteralPath '${home.replaceAll("'", "''")}' -ea Stop}catch{[void][Console]::In.ReadToEnd();[Console]::Error.WriteLine('${GONE}');exit ${status}};${inPowerShell(start)}`,
  ];
}
