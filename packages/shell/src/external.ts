import type { Argument } from "./command.js";
import { testWords } from "./conditions.js";
import { launchedAt, programOf } from "./invocations.js";
import { LimitReached } from "./limits.js";
import type { Machine } from "./machine.js";
import { startedBy } from "./powershell.js";
import type { Run, Word } from "./program.js";
import { findProgram } from "./programs/index.js";
import { createRun, type Outcome } from "./run.js";
import { wordPath } from "./spelling.js";
import type { Status } from "./state.js";
import { leave, print } from "./streams.js";

const USUAL_FOLDER = /^(\/bin|\/usr\/bin|\/usr\/local\/bin|\/opt\/homebrew\/bin|(.*\/)?node_modules\/\.bin)$/;
/** Programs whose failure is an accident, not an answer. */
const PRINTS = /^(echo|printf|pwd|mktemp|cat|tee|dirname|basename|sleep|chmod)$/;
const CHANGES = /^(mkdir|touch|cp|mv|rm|ln|sed)$/;

function programName(word: Word): Word {
  if (!word?.includes("/")) return word;
  return USUAL_FOLDER.test(wordPath.dirname(word)) ? wordPath.basename(word) : undefined;
}

function statusOf(m: Machine, name: string, args: Word[], { changed, stumbled }: Outcome): Status {
  if (name === "true" || name === "false") return name === "true";
  if (name === "test") return testWords(m, args);
  if (name === "[") return args.at(-1) === "]" ? testWords(m, args.slice(0, -1)) : undefined;
  const harmless = (name === "mkdir" && args.includes("-p")) || PRINTS.test(name);
  return !stumbled && (harmless || (changed && CHANGES.test(name))) ? "likely" : undefined;
}

/** Lists what a program that is not described hands to a shell. That may run elsewhere, so its effects are dropped. */
function listShellCode(m: Machine, run: Run): void {
  const { running, analysis } = m;
  if (!running) return;
  for (const one of startedBy(running, /^(?:pwsh|powershell|cmd)$/)) analysis.commands.push(one);
  const nameAt = (at: number) => programOf({ argv: running.argv.slice(at, at + 1) });
  const at = launchedAt(running).find((start) => /^(?:ba|da|z)?sh$/.test(nameAt(start)));
  if (at === undefined) return;
  const [before, effects, { usesHistory }] = [m.save(), [...analysis.effects], analysis];
  run.exec([nameAt(at), ...run.args.slice(at)], { maybe: true });
  m.resume(before);
  // The word may have been no shell, as in `rtk pip install sh`.
  delete running.wraps;
  Object.assign(analysis, { effects, usesHistory });
}

/** Runs the description of a program. */
export function runExternal(m: Machine, argv: Argument[]): void {
  const [word, ...args] = argv.map(({ value }) => value);
  const name = programName(word) ?? "";
  const program = findProgram(name);
  const { unknowns, forks, doubts, shell, running } = m;
  const [run, outcome] = createRun(m, name, argv.slice(1));
  try {
    if (program) program(run);
    else {
      m.opaque(word === undefined ? "a program whose name is not known" : `${word.slice(0, 80)} is not described`);
      listShellCode(m, run);
    }
  } catch (error) {
    if (error instanceof LimitReached) throw error;
    Object.assign(m, { forks, doubts, shell, running, reachable: true });
    m.opaque(`the description of ${name} failed`);
  }
  const opaque = m.unknowns > unknowns;
  const status = opaque ? undefined : statusOf(m, name, args, outcome);
  if (outcome.ifRefused) m.mergeFiles(outcome.ifRefused);
  if (!outcome.printed && !(status && CHANGES.test(name) && !args.some((arg) => /^-\w*v|^--verbose/.test(arg ?? "")))) {
    print(m, undefined);
  }
  if (status === undefined) print(m, undefined, 2);
  // A filter may take its input without its description having looked at it.
  const mayRead = status === undefined && !outcome.changed && !outcome.printed;
  if (opaque || outcome.readInput || mayRead) leave(m, m.shell.streams.get(0), undefined);
  m.shell.status = status;
}
