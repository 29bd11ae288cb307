/** Paths are absolute. A symlink is followed only where the command itself made it. */
export type Effect =
  | {
      kind: "write";
      path: string;
      /** The whole file afterwards, where that is certain. */
      content?: string;
      /** Text that is certainly added, where the whole is unknown. */
      appends?: string;
      /** `format`: a formatter, on a file that it was named. `restore`: git, back to HEAD or the index. */
      by?: "format" | "restore";
    }
  /** A file, or a folder with all that is in it. */
  | { kind: "delete"; path: string }
  /** A file or a folder. `path` is the new name itself, never the folder that it lands in. */
  | { kind: "move" | "copy"; from: string; path: string };

/** One program that would be started, wherever it is nested. A wrapper and what it wraps are both listed. */
export interface Invocation {
  /** After expansion. A word whose value is unknown stands as it was written. */
  argv: string[];
  /** Every word is known. */
  exact: boolean;
  cwd: string | undefined;
  /** The command hands it more than its words: variables, or something to read. */
  given?: true;
  /** The words of the programs that start it, where they may change what it does: `sudo -u app`, `uv run`. */
  launcher?: string[];
  /** For git, the variables that the command exports to it. An unknown value is `undefined`. */
  env?: Record<string, string | undefined>;
  /** The latest run of git that has certainly succeeded by then, as one before `&&` has. */
  after?: Invocation;
  /** What it starts is listed too. */
  wraps?: true;
  /** This program may write more than the effects say. */
  opaque: boolean;
}

export interface Analysis {
  /** In order, over every branch that may run. Where several name one path, the last says what it holds in the end. */
  effects: Effect[];
  commands: Invocation[];
  /** The command may write more than `effects` says. */
  opaque: boolean;
  /** Why it is opaque, each in a few words. */
  reasons: string[];
  /** git may rewrite the worktree from commits that exist: switch, pull, merge, stash and the like. */
  usesHistory: boolean;
}

/** The disk, read-only. Paths are absolute. */
export interface Disk {
  /** Follows symlinks. */
  kind(path: string): "file" | "folder" | undefined;
  isLink(path: string): boolean;
  list(folder: string): string[] | undefined;
  /** `undefined` for a file that is missing, large or not text. */
  read(path: string): string | undefined;
}

export interface AnalyzeOptions {
  /** Variables whose values are known. Any other is unknown, not empty. */
  env?: Record<string, string | undefined>;
  /** The real one by default. */
  disk?: Disk;
  /** `bash`, the default, stands for zsh too. Of PowerShell, only the commands are listed. */
  dialect?: "bash" | "powershell";
}
