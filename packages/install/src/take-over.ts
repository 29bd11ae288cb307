// Taking the place of another hook that enforces the same points, and giving it back.
import { createHash } from "node:crypto";
import { join, posix, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { loadPolicy } from "@askfirst/core";
import { quietly, readText } from "@askfirst/files";
import {
  type FileChange,
  type HookEntry,
  hookEntries,
  isOurs,
  jsonEdit,
  parseSettings,
  readSettings,
  unwire,
} from "@askfirst/hosts/setup";
import { oneLine } from "@askfirst/scrub";
import { applyChanges, planChanges } from "./changes.js";
import { type KnownHost, knownHosts, wiredHosts } from "./hosts.js";
import { type Receipt, type Replaced, receiptChanges, receiptIn } from "./receipt.js";

export interface OtherGuard {
  /** The settings file, from the root. */
  file: string;
  event: string;
  hook: HookEntry["hook"];
  /** The script that reads the points, or the command where that does. */
  name: string;
  /** The entry runs other scripts too, which would stop with it. */
  shared: boolean;
  /** The settings are one person's. They are never edited, since the note for `uninstall` is committed. */
  personal?: true;
}

const SCRIPT = /[\w@./\\-]+\.(?:[cm]?[jt]s|py|rb|sh|bash|ps1)\b|(?:\.[\w-]+|scripts|bin)\/[\w@./-]+/g;
const COMMENT = /^\s*(?:\/\/|#|\/?\*).*/gm;
const MOST_DEPTH = 2;

/** The repository's files that `code` names, from the root or from `folder`, with their own code. They are only read. */
function scriptsIn(root: string, code: string, folder: string): Map<string, string> {
  const found = new Map<string, string>();
  for (const [word] of code.matchAll(SCRIPT)) {
    const steps = word.replaceAll("\\", "/").split("/");
    // What comes first may be the end of a variable, such as $PROJECT_DIR.
    const tails = [steps, steps.slice(1)].map((some) => some.join("/"));
    for (const file of tails.flatMap((tail) => [posix.join(".", tail), posix.join(folder, tail)])) {
      const text =
        file.startsWith("..") || file.endsWith(".json") ? undefined : quietly(() => readText(join(root, file)));
      if (text !== undefined) found.set(file, text.replace(COMMENT, ""));
    }
  }
  return found;
}

/** Code may build the path from its parts, or from its own folder. */
function namesFile(code: string, file: string): boolean {
  const joined = code.replace(/["'`]\s*[,/]\s*["'`]|\\+/g, "/");
  return joined.includes(file.split("/").slice(-2).join("/"));
}

function readerIn(root: string, command: string, points: string): Pick<OtherGuard, "name" | "shared"> | undefined {
  let shared = false;
  let level = scriptsIn(root, command, ".");
  if (namesFile(command, points)) return { name: [...level.keys()][0] ?? oneLine(command, 80), shared: level.size > 1 };
  for (let depth = 0; depth < MOST_DEPTH; depth++) {
    shared ||= level.size > 1;
    const [name] = [...level].find(([, code]) => namesFile(code, points)) ?? [];
    if (name) return { name, shared };
    const scripts = [...level];
    level = new Map(scripts.flatMap(([file, code]) => [...scriptsIn(root, code, posix.dirname(file))]));
    for (const [file] of scripts) level.delete(file);
  }
  return undefined;
}

/** The hooks that judge calls beside askfirst's, and read the same points file. */
export async function otherGuards(root: string): Promise<OtherGuard[]> {
  const points = (await loadPolicy(root))?.config?.ask?.points;
  const hosts = wiredHosts(knownHosts([]), root);
  return [...guardsReading(root, points, hosts), ...personalGuards(root, points, hosts)];
}

/** `guardsReading`, in the person's own settings for this repository and for all. */
export function personalGuards(root: string, points: string | undefined, hosts: KnownHost[]): OtherGuard[] {
  const own = hosts.flatMap((host) =>
    (["local", "global"] as const).flatMap((scope) => {
      const file = host.personal?.({ scope, home: root })?.file;
      return file && resolve(root, file) !== resolve(root, host.file) ? { ...host, file } : [];
    }),
  );
  return guardsReading(root, points, own).map((guard) => ({ ...guard, personal: true }));
}

/** The other hooks in the settings of `hosts` that read the file `points`. */
export function guardsReading(root: string, points: string | undefined, hosts: KnownHost[]): OtherGuard[] {
  if (!points) return [];
  return hosts.flatMap(({ file, host }) => {
    const entries = hookEntries(readSettings(root, file).settings);
    const judging = host.wiring().flatMap(({ event, blocking }) => (blocking ? event : []));
    return entries.flatMap((entry) => {
      const { event, hook } = entry;
      if (isOurs(entry) || !judging.includes(event)) return [];
      const reader = readerIn(root, [hook.command, hook.args].flat().join(" "), posix.normalize(points));
      return reader ? { file, event, hook, ...reader } : [];
    });
  });
}

/** What to say of a guard that stays. */
export function sideBySide({ file, name, shared, personal }: OtherGuard): string {
  const next = personal
    ? "That file is your own, and askfirst leaves it alone, so take the entry out yourself."
    : shared
      ? "Its entry runs other scripts too, so take it out yourself."
      : "To have askfirst take its place, run askfirst init --yes --take-over.";
  return `${file} also runs ${name}, which reads the same points. Both hooks judge each call, and it may refuse what you have answered for askfirst. ${next}`;
}

const hashOf = (text: string) => createHash("sha256").update(text).digest("hex").slice(0, 16);

function undoOf(before: string, after: string): Replaced["undo"] {
  const most = Math.min(before.length, after.length);
  let from = 0;
  while (from < most && before[from] === after[from]) from++;
  let tail = 0;
  while (from + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { hash: hashOf(after), from, to: after.length - tail, text: before.slice(from, before.length - tail) };
}

/** Takes the entries of `guards` out of the settings, and notes them for `uninstall`. Their scripts stay. */
export function takeOver(root: string, guards: OtherGuard[]): void {
  for (const { file, event, hook } of guards) {
    const { text = "", settings } = readSettings(root, file);
    const entry = hookEntries(settings).find((one) => one.event === event && isDeepStrictEqual(one.hook, hook));
    if (!entry) continue;
    const path = ["hooks", event, entry.groupIndex];
    const content = jsonEdit.remove(text, entry.alone ? path : [...path, "hooks", entry.hookIndex]);
    const receipt = receiptIn(root);
    const bare = (wired: string) => unwire(wired, receipt.empty[file]) ?? "";
    const group = { ...(entry.matcher !== undefined && { matcher: entry.matcher }), hooks: [hook] };
    const replaced = [...(receipt.replaced ?? []), { file, event, group, undo: undoOf(bare(text), bare(content)) }];
    // The note comes first, so that a run that is killed loses nothing.
    applyChanges(root, planChanges(root, [...receiptChanges(receipt, { ...receipt, replaced }), { file, content }]));
  }
}

function givenBack(bare: string, { event, group, undo }: Replaced): string {
  if (hashOf(bare) === undo.hash) return bare.slice(0, undo.from) + undo.text + bare.slice(undo.to);
  const text = bare.trim() ? bare : "{}\n";
  const isBack = (entry: HookEntry) => entry.event === event && isDeepStrictEqual([entry.hook], group.hooks);
  if (hookEntries(parseSettings(text).settings).some(isBack)) return text;
  if (jsonEdit.nodeAt(text, ["hooks", event])) return jsonEdit.append(text, ["hooks", event], group);
  if (jsonEdit.nodeAt(text, ["hooks"])) return jsonEdit.append(text, ["hooks"], [group], event);
  return jsonEdit.append(text, [], { [event]: [group] }, "hooks");
}

/** The change that unwires a settings file, with the hooks that askfirst replaced there put back. */
export function withReplaced({ file, content }: FileChange, { replaced = [] }: Receipt): FileChange {
  const own = replaced.filter((one) => one.file === file);
  return { file, content: own.length ? own.reduceRight(givenBack, String(content ?? "")) : content };
}
