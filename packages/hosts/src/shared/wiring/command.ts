// The command that starts the hook, in sh and in the syntax of Windows PowerShell 5.1.
// Some hosts expand `$NAME` themselves, or skip a hook that names an unset one, so these use no variable of their own.
// They are terse and give no order, since Claude Code quotes the whole command to the agent when one of them fails.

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
}

/** The second runs where the hook cannot, and says why. */
function programs({ blocking, host, launcher }: Start) {
  const flags = `${host ? ` --host ${host}` : ""}${blocking ? "" : " --observe"}`;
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
