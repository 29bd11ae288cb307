import { dirname, join } from "node:path";
import { concat, hasParent, makeLink, removePath, report, textBefore, transfer, writeFile } from "./changes.js";
import type { Argument } from "./command.js";
import type { Machine } from "./machine.js";
import { runNestedProgram, runNestedScript } from "./nested.js";
import type { Run, Word } from "./program.js";
import { slashed } from "./spelling.js";
import { device, peek, print, readFile, send } from "./streams.js";
import type { Entry } from "./tree.js";
import { variableText } from "./variables.js";

/** What a program's description did with its `Run`. */
export interface Outcome {
  printed?: boolean;
  readInput?: boolean;
  changed?: boolean;
  /** It met something that makes a program fail, such as a missing file. */
  stumbled?: boolean;
  /** The files before it wrote into a missing folder, which some programs make and others refuse. */
  ifRefused?: Entry;
}

export function createRun(m: Machine, name: string, args: Argument[]): [Run, Outcome] {
  const outcome: Outcome = {};
  const { files } = m;

  /** The file that a change lands on, if it is one and is known. */
  function target(word: Word, followLast: boolean): Word {
    m.budget.spend();
    const path = m.locate(word, followLast || word?.endsWith("/"));
    if (path === undefined) m.opaque(`${name} changes an unknown path`);
    outcome.stumbled ||= word === "";
    outcome.changed = true;
    return word === "" || device(m, path) ? undefined : path;
  }

  function created(word: Word, followLast: boolean): Word {
    const path = target(word, followLast);
    if (path !== undefined && !hasParent(m, path)) {
      outcome.stumbled = true;
      outcome.ifRefused ??= files.snapshot();
    }
    return path;
  }

  function relocate(kind: "move" | "copy", from: Word, to: Word): void {
    const source = kind === "move" ? target(from, false) : m.locate(from);
    if (source === undefined || device(m, source) || device(m, m.locate(to))) {
      run.write(to, kind === "copy" ? run.read(from) : undefined);
      if (source === undefined) m.opaque(`${name} takes an unknown path`);
      else if (kind === "move" && m.locate(to) === undefined) run.remove(from);
      return;
    }
    const path = created(to, kind === "copy");
    m.reads.push(source);
    if (path === undefined) {
      if (kind === "move") run.remove(from);
    } else if (!transfer(m, kind, source, path)) outcome.stumbled = true;
  }

  const run: Run = {
    name,
    args: args.map(({ value }) => value),
    get stdin() {
      outcome.readInput = true;
      return peek(m, m.shell.streams.get(0));
    },
    resolve(word) {
      const path = m.locate(word, false);
      return path && slashed(path);
    },
    kind(word) {
      const path = m.locate(word);
      if (path === undefined || word === "") return undefined;
      if (device(m, path)) return "file";
      const kind = files.kind(path);
      if (!kind && m.analysis.usesHistory) m.opaque("git may bring in a path that is missing now");
      if (kind && files.entry(path).maybe) {
        outcome.stumbled = true;
        if (kind === "folder") m.distrust("a folder may not exist");
      }
      return kind;
    },
    isLink(word) {
      const path = m.locate(word, false);
      return path !== undefined && files.isLink(path);
    },
    list(word) {
      const path = m.locate(word);
      if (path === undefined) return undefined;
      if ([...(files.entry(path).children?.values() ?? [])].some(({ maybe }) => maybe)) {
        m.distrust("a folder holds what may not exist");
      }
      m.reads.push(path);
      return files.list(path);
    },
    read(word) {
      const path = m.locate(word);
      const stream = device(m, path);
      if (stream) return stream === m.shell.streams.get(0) ? run.stdin : peek(m, stream);
      const text = path === undefined ? undefined : readFile(m, path);
      if (text === undefined) outcome.stumbled = true;
      return text;
    },
    isHeard: () => m.shell.streams.has(1),
    print(text) {
      outcome.printed = true;
      print(m, text);
    },
    write(word, content, { append, by } = {}) {
      const stream = device(m, m.locate(word));
      if (stream) return send(m, stream, stream.kind === "pipe" ? content : undefined);
      const path = created(word, true);
      if (path === undefined) return;
      if (files.kind(path) !== "folder") {
        writeFile(m, path, append ? concat(textBefore(m, path), content) : content, append ? content : undefined, by);
      } else if (content === undefined) {
        // A whole folder is named, so any file in it may change.
        report(m, { kind: "write", path, ...(by && { by }) });
        m.opaque(`${name} writes in a folder`);
      } else outcome.stumbled = true;
    },
    remove(word) {
      const path = target(word, false);
      if (path !== undefined && !removePath(m, path)) outcome.stumbled = true;
    },
    move: (from, to) => relocate("move", from, to),
    copy: (from, to) => relocate("copy", from, to),
    makeFolder(word) {
      const path = m.locate(word);
      if (path === undefined) return;
      let above = path;
      while (!files.exists(above) && dirname(above) !== above) above = dirname(above);
      const blocked = files.kind(above) === "file";
      const parents = name !== "mkdir" || run.args.some((arg) => /^-\w*p|^--parents/.test(arg ?? ""));
      if (blocked || (!parents && (above === path || !hasParent(m, path)))) outcome.stumbled = true;
      else if (above !== path) files.put(path, { kind: "folder" });
      outcome.changed = true;
    },
    symlink(destination, word) {
      const path = created(word, false);
      if (path !== undefined) makeLink(m, path, destination);
    },
    temporary(kind) {
      const path = join(m.locate(variableText(m, "TMPDIR") || "/tmp") ?? "/tmp", `tmp.unnamed${m.serial++}`);
      files.put(path, kind === "file" ? { kind, content: "" } : { kind });
      return slashed(path);
    },
    variable: (key) => variableText(m, key),
    under: (variant) => m.under(variant),
    opaque: (reason) => m.opaque(reason),
    usesHistory() {
      m.analysis.usesHistory = true;
    },
    exec: (argv, nested) => runNestedProgram(m, argv, args, nested),
    script: (source, words, nested) => runNestedScript(m, source, words, nested),
  };
  return [run, outcome];
}
