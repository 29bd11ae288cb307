import type { Variant } from "./readings.js";

/** An argument after expansion; `undefined` where its value is unknown (it may then stand for any number of words). */
export type Word = string | undefined;

export interface Nested {
  /** Relative to the current folder; `undefined` as a value means unknown. */
  cwd?: string;
  /** Replaces the inherited input; `undefined` as a value means unknown. */
  stdin?: Word;
  env?: Record<string, Word>;
  /** It may not run at all, so what it writes is possible and not certain. */
  maybe?: boolean;
  /** The shell is known to be bash. */
  bash?: boolean;
}

/**
 * What a program's description sees and says. Paths are as the program got them, relative to its folder.
 * An unknown path makes the command opaque. Reads see what earlier parts of the command did.
 */
export interface Run {
  /** Without its folder. */
  name: string;
  args: Word[];
  /** `undefined` when unknown, and `""` when there is none. */
  stdin: Word;
  /** The absolute form of a path, or `undefined` where the path or the folder is unknown. */
  resolve(path: Word): Word;

  kind(path: Word): "file" | "folder" | undefined;
  isLink(path: Word): boolean;
  /** `undefined` where the names cannot be known. */
  list(folder: Word): string[] | undefined;
  read(path: Word): Word;

  /** Adds to the output. Without any call, or after `print(undefined)`, the output is unknown. */
  print(text: Word): void;
  /** Whether what it prints may reach a pipe or a file. */
  isHeard(): boolean;
  write(path: Word, content?: Word, how?: { append?: boolean; by?: "format" | "restore" }): void;
  remove(path: Word): void;
  /** `to` is the new name itself. */
  move(from: Word, to: Word): void;
  copy(from: Word, to: Word): void;
  makeFolder(path: Word): void;
  symlink(target: Word, path: Word): void;
  /** A fresh name in the temporary folder. */
  temporary(kind: "file" | "folder"): string;

  /** The value of an environment variable. */
  variable(name: string): Word;
  /** Whether this reading is the variant's. Ask only where it matters, since asking brings that reading about. */
  under(variant: Variant): boolean;

  opaque(reason: string): void;
  usesHistory(): void;
  /** Runs another program, and returns its output. */
  exec(argv: Word[], nested?: Nested): Word;
  /** Runs shell source in a new shell, with `args` as $0, $1 and so on, and returns its output. */
  script(source: Word, args?: Word[], nested?: Nested): Word;
}

/** Describes one program. One that is not described is opaque. */
export type Program = (run: Run) => void;
