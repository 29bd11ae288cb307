import { isAbsolute } from "node:path";
import type { Analysis, Disk, Invocation } from "./analysis.js";
import { Budget } from "./limits.js";
import { Overlay } from "./overlay.js";
import type { Word } from "./program.js";
import type { Variant } from "./readings.js";
import { isEmulated, systemPath } from "./spelling.js";
import { copyShell, mergeShells, newShell, type Shell } from "./state.js";
import type { Stream } from "./streams.js";
import type { Redirection } from "./syntax.js";
import { type Entry, mergeEntries } from "./tree.js";

/** One way through the command, up to some point. */
export interface Snapshot {
  shell: Shell;
  files: Entry;
}

/** `assumed` code may be skipped too, but what it writes is reported as if it ran. */
export type Certainty = "certain" | "assumed" | "possible";

export type Jump = "exit" | "return" | "break" | "continue";

const MOST_REASONS = 20;

/** The state of one analysis, and its branching. */
export class Machine {
  readonly budget = new Budget();
  readonly files: Overlay;
  shell: Shell;
  /** False after a jump, until the place where it lands. */
  reachable = true;
  /** How many open branches may be skipped, and how many of those are merely possible. */
  forks = 0;
  doubts = 0;
  /** How often the analysis met something opaque. */
  unknowns = 0;
  /** How many enclosing commands test this one's status, which suspends `set -e`. */
  testing = 0;
  /** Paths that a background job writes. */
  readonly contested = new Set<string>();
  /** Every path read, to find races in a pipeline. */
  readonly reads: string[] = [];
  /** Process substitutions, by path. */
  readonly pipes = new Map<string, Stream>();
  /** How many known lines `read` has taken. */
  linesRead = 0;
  /** A source of fresh names. */
  serial = 0;
  /** How many patterns have matched nothing, in zsh. */
  unmatched = 0;
  /** The redirects of the pipeline's stage that is running, and the descriptors that its pipes take. */
  stage: { redirects: readonly Redirection[]; piped: number[] } | undefined;
  /** The invocation whose description is running. */
  running: Invocation | undefined;
  private jumpTargets: { jump: Jump; arrivals: Snapshot[] }[] = [];

  constructor(
    readonly analysis: Analysis,
    cwd: string,
    readonly env: Record<string, Word>,
    disk: Disk,
    private readonly reading: { variants: Variant[]; met: Set<Variant> },
  ) {
    this.files = new Overlay(disk, this.budget);
    this.shell = newShell(cwd, new Map([[0, { kind: "null" }]]));
  }

  /** Nothing has run that could change files unseen. */
  get filesKnown(): boolean {
    return this.unknowns === 0 && !this.analysis.usesHistory;
  }

  /** Whether this reading is the variant's. Ask only where it matters, since asking brings that reading about. */
  under(variant: Variant): boolean {
    if (variant === "zsh" && this.shell.options.has("bash")) return false;
    this.reading.met.add(variant);
    return this.reading.variants.includes(variant);
  }

  opaque(reason: string): void {
    this.unknowns++;
    const { reasons } = this.analysis;
    if (reasons.length < MOST_REASONS && !reasons.includes(reason)) reasons.push(reason);
  }

  /** Goes on with a guess, after which no content is certain. */
  distrust(reason: string): void {
    this.opaque(reason);
    this.doubts++;
  }

  locate(word: Word, followLast = true): Word {
    const { cwd } = this.shell;
    if (word === undefined || isEmulated(word)) return word;
    const path = systemPath(word, this.env.TEMP);
    if (isAbsolute(path)) return this.files.locate(path, followLast);
    return cwd === undefined ? undefined : this.files.locate(`${cwd}/${path}`, followLast);
  }

  save(): Snapshot | undefined {
    if (!this.reachable) return undefined;
    this.budget.spend((this.shell.variables.size + this.shell.functions.size + this.shell.streams.size) / 20);
    return { shell: copyShell(this.shell), files: this.files.snapshot() };
  }

  /** Goes on from any of these ways. */
  resume(...ways: (Snapshot | undefined)[]): void {
    const [first, ...others] = ways.filter((way) => way !== undefined);
    this.reachable = first !== undefined;
    if (!first) return;
    this.shell = copyShell(first.shell);
    this.files.restore(first.files);
    for (const other of others) {
      this.shell = mergeShells(this.shell, other.shell, () => this.opaque("a setting differs between branches"));
      this.mergeFiles(other.files);
    }
  }

  mergeFiles(other: Entry): void {
    const { files } = this;
    const own = files.snapshot();
    if (own === other) return;
    this.budget.spend(this.analysis.effects.length / 50);
    const onClash = () => this.opaque("a path differs in kind between branches");
    files.restore(mergeEntries(files.withRootsOf(own, other), files.withRootsOf(other, own), files.disk, onClash));
  }

  within(certainty: Certainty, work: () => void): void {
    const [forks, doubts] = [Number(certainty !== "certain"), Number(certainty === "possible")];
    this.forks += forks;
    this.doubts += doubts;
    work();
    this.forks -= forks;
    this.doubts -= doubts;
  }

  /** Runs code that may be skipped. */
  perhaps(certainty: Certainty, work: () => void): void {
    const skipped = certainty === "certain" ? undefined : this.save();
    this.within(certainty, work);
    if (skipped) this.resume(this.save(), { ...skipped, shell: { ...skipped.shell, status: undefined } });
  }

  /** Runs code that `jump` leaves, and goes on from every way out of it. */
  catching(jump: Jump, work: (arrivals: readonly Snapshot[]) => void): void {
    const arrivals: Snapshot[] = [];
    this.jumpTargets.push({ jump, arrivals });
    work(arrivals);
    this.jumpTargets.pop();
    if (!arrivals.length) return;
    this.forks -= arrivals.length;
    if (jump !== "exit") this.doubts -= arrivals.length;
    this.resume(this.save(), ...arrivals);
  }

  /** Runs `work`, then applies `undo` to every way out of it, jumps included. */
  unwinding(work: () => void, undo: (shell: Shell) => void): void {
    const counts = this.jumpTargets.map(({ arrivals }) => arrivals.length);
    work();
    undo(this.shell);
    this.jumpTargets.forEach(({ arrivals }, at) => {
      for (const way of arrivals.slice(counts[at])) undo(way.shell);
    });
  }

  jump(jump: Jump, levels = 1): void {
    // No jump leaves a subshell, and no `break` a function.
    const wall = this.jumpTargets.findLastIndex(
      (at) => at.jump === "exit" || (at.jump === "return" && jump !== "exit"),
    );
    const open = this.jumpTargets.slice(wall).filter((at) => at.jump === jump);
    const target = open[Math.max(0, open.length - levels)];
    const way = this.save();
    if (!way) return;
    if (!target) {
      if (jump === "return") this.opaque("return outside a function");
      return;
    }
    target.arrivals.push(way);
    // Whatever still runs before the jump's target is on another branch, so it may be skipped.
    this.forks++;
    if (jump !== "exit") this.doubts++;
    this.reachable = false;
  }
}
