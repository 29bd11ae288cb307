import type { Config } from "@askfirst/config";
import type { Host, Policy } from "@askfirst/core";
import type { DoctorFinding } from "./finding.js";
import type { GatingPoint } from "./gated-tools.js";
import type { EmptyParts } from "./settings-edit.js";

export interface FileChange {
  /** From the root, with forward slashes. */
  file: string;
  /** Text is saved in the encoding that the file has. `undefined` removes the file. */
  content: string | Buffer | undefined;
}

/** What came of offering a write to the wired hook. */
export interface ProbeOutcome {
  result: "refused" | "passed" | "crashed";
  said: string;
  /** What came on stdout and would void the hook's reply. */
  printed?: string;
}

/** An installation for one person: in one repository, or in all. */
export interface Personal {
  scope: "local" | "global";
  /** The folder that holds its `.askfirst`, with forward slashes. It has no `"`, `$`, backslash or backtick. */
  home: string;
}

/** A host's wiring for one person. Its `file` is from the root if local, and absolute if global. */
export type PersonalWiring = Pick<
  HostDefinition,
  "file" | "steps" | "warnings" | "isWired" | "wire" | "unwire" | "examine" | "trialWriter"
>;

/** What `init`, `update`, `uninstall` and `doctor` need to know of one host. */
export interface HostDefinition {
  host: Host;
  /** The host's name in a sentence. */
  title: string;
  /** Other names that `--host` takes for it. */
  aliases?: string[];
  /** The name of the host whose wiring this one runs. Its `signs`, `steps` and `examine` then add to that host's. */
  runsWiringOf?: string;
  /** The file that holds the wiring, from the root. */
  file: string;
  /** The folder, from the root, of the launcher that the wiring runs in CI. The host's action restores it from the base. */
  launcher?: string;
  /** Files and folders, from the root, that show that the team uses this host. */
  signs: string[];
  /** Where this host looks for the clarify skill, from the root. */
  skill?: string;
  /** What the person still has to do or know once the wiring has changed, a sentence or two each. */
  steps: string[];
  /** The folder of the user's own settings. Where it exists, `init --global` takes the host to be in use. */
  userFolder?(): string;
  /** Its wiring for `init --local` or `init --global`, where it has a place for that. */
  personal?(installation: Personal): PersonalWiring | undefined;
  isWired(root: string): boolean;
  /** Refuses when the user's file cannot be edited safely. `empty` is kept, and handed back to both. */
  wire(
    root: string,
    config: Config | undefined,
    empty: EmptyParts,
    points?: GatingPoint[],
  ): { changes: FileChange[]; empty: EmptyParts };
  /** The tools that the points gate and the wiring lacks. Without this, the hook sees every tool. */
  unwiredTools?(root: string, points: GatingPoint[]): string[];
  unwire(root: string, empty: EmptyParts): FileChange[];
  /** Faults in the user's own files that keep the host from running the hook. */
  warnings?(root: string): string[];
  /** What still runs the hook after `uninstall`, in files that are the user's to edit. */
  leftovers?(root: string): string[];
  /** The state of the wiring, and of the host's settings that bear on it. */
  examine(root: string, policy: Policy | undefined): DoctorFinding[];
  /** Offers writes, or commands, to the hook as the host would, as a dry run; `undefined` where no wiring would see them. */
  trialWriter(root: string, scratch: string): ((path: string, command?: string) => ProbeOutcome) | undefined;
}
