// The files with a secret that a call leaves staged or committed.
import { lstatSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { fitsWildcards, isInside, isMidOperation, quietly, statOf } from "@askfirst/files";
import { certainSecrets, scrub } from "@askfirst/scrub";
import type { Checkout } from "../checkout.js";
import type { Change } from "../request.js";
import { commits } from "./actions.js";
import { pathspecsOf } from "./pathspecs.js";
import type { Entry, Repository } from "./repository.js";
import type { Run } from "./run.js";

const ENV_FILE = /^\.env(?:[._-].+)?$|\.env$/i;
const KEY_FILE = /^id_(?:rsa|dsa|ecdsa|ed25519)(?:_sk)?$|^master\.key$|(?<!debug)\.(?:p12|pfx|jks|keystore|ppk)$/i;
const TEMPLATE =
  /(?:^|[._-])(?:examples?|samples?|templates?|tmpl|tpl|dist|defaults?|schema|vault|enc|encrypted|gpg|age|j2)(?:$|[._-])|\.(?:[cm]?[jt]s|md|py|rb|go)$/i;
/** Past this much text in one file or one call, a file is known by its name alone. */
const LARGEST_FILE = 2 * 1024 * 1024;
const MOST_CHARS = 32 * 1024 * 1024;

/** A file on its way into git. `run` is the last that took it. */
interface Staged {
  run: Run;
  entry: Entry;
  /** Its text is the one that is in the index now. */
  isIndexed: boolean;
}

function holdsSecret(
  { file, staged }: Pick<Entry, "file" | "staged">,
  text: string | undefined,
  committed: () => string,
): boolean {
  const name = basename(file);
  const isEnv = ENV_FILE.test(name) && !TEMPLATE.test(name);
  if (KEY_FILE.test(name) && !TEMPLATE.test(name)) return true;
  if (isEnv && /[?!A]/.test(staged)) return text === undefined || /^[^#\n=]*=[ \t]*["']?[^\s"'#]/m.test(text);
  // A project that commits its `.env` keeps settings there.
  const lines = isEnv ? (text ?? "").split(/\r?\n/).filter((line) => scrub(line) !== line) : [];
  const secrets = certainSecrets(text ?? "");
  if (lines.length + secrets.length === 0) return false;
  const before = committed();
  const known = new Set(certainSecrets(before));
  return secrets.some((secret) => !known.has(secret)) || lines.some((line) => !before.includes(line));
}

/** Whether a line that the call adds to a `.gitignore` names the file. */
function isNewlyIgnored(path: string, changes: Change[]): boolean {
  return changes.some((change) => {
    const folder = join(change.path, "..");
    if (basename(change.path) !== ".gitignore" || !isInside(folder, path)) return false;
    const file = relative(folder, path).replaceAll("\\", "/");
    const fits = (line: string) =>
      [line, `${line}/*`].some((one) => fitsWildcards(one, `/${file}`) || fitsWildcards(`*/${one}`, `/${file}`));
    const lines = (change.after() ?? change.appends ?? "").split(/\r?\n/).map((line) => line.replace(/\/$/, ""));
    const last = lines.findLast((line) => line && fits(line.replace(/^!/, "")));
    return last !== undefined && !last.startsWith("!");
  });
}

function secretsIn(repository: Repository, runs: Run[], changes: Change[], checkout: Checkout): Staged[] {
  const { root } = repository;
  const fileOf = (path: string) => relative(root, path).replaceAll("\\", "/");
  const changed = new Map(
    changes.filter(({ path, folder }) => !folder && isInside(root, path)).map((one) => [fileOf(one.path), one]),
  );
  const adds = runs
    .filter(({ subcommand }) => subcommand === "add")
    .map((run) => pathspecsOf(run, run.options.operands).paths);
  // The search for untracked files is most of git's work, and a call that names each of its files needs none.
  const namesEach = adds.every(
    (paths) => paths.length > 0 && paths.every((file) => statOf(join(root, file))?.isFile()),
  );
  const status = () => repository.status([], namesEach ? "tracked" : "untracked");
  const listed = new Set(status().map(({ file }) => file));
  // git has not seen what the call writes, or a script in it may write. That may turn out to be tracked or ignored.
  const missing = adds.flat().filter((file) => namesEach || (!file.includes("*") && !statOf(join(root, file))));
  const unseen = [...new Set([...changed.keys(), ...missing])]
    .filter((file) => !listed.has(file))
    .map((file) => ({ file, staged: "?", unstaged: "?" }));
  const index = new Map<string, Staged>();
  const taken: Staged[] = [];
  const unstaged: ((file: string) => boolean)[] = [];

  for (const run of runs) {
    const { subcommand, options } = run;
    const words = options.operands.filter((word) => subcommand !== "reset" || !/^(?:HEAD|@)/.test(word));
    const { paths, matches } = pathspecsOf(run, words);
    const hasPaths = words.length > 0 || options.has("pathspec-from-file");
    const stage = (entries: Entry[]) => {
      for (const entry of entries) if (matches(entry.file)) index.set(entry.file, { run, entry, isIndexed: false });
    };
    const tracked = () => status().filter(({ staged }) => staged !== "?");
    const rewritten = () => unseen.filter(({ file }) => changed.get(file)?.before() !== undefined);
    if (options.has("dry-run", "soft", "refresh")) continue;
    if (subcommand === "add") {
      if (options.has("update")) stage([...tracked(), ...rewritten()]);
      else if (hasPaths || options.has("all")) {
        const isForced = options.has("force");
        const all = [...(isForced ? repository.status(paths, "ignored") : status()), ...unseen];
        stage(
          all.filter(({ file, staged }) => isForced || staged !== "?" || !isNewlyIgnored(join(root, file), changes)),
        );
      }
    } else if (subcommand === "commit" && commits(run)) {
      for (const entry of tracked()) {
        const isStaged = /[AMT]/.test(entry.staged) && !unstaged.some((isOut) => isOut(entry.file));
        if (isStaged && !index.has(entry.file)) index.set(entry.file, { run, entry, isIndexed: true });
      }
      if (hasPaths || options.has("all")) {
        const isDropped = ({ file, staged }: Entry) => staged === "A" && unstaged.some((isOut) => isOut(file));
        stage([...tracked(), ...rewritten()].filter((entry) => !isDropped(entry)));
      }
      for (const [file, one] of index) {
        if (hasPaths && !options.has("include") && !matches(file)) {
          if (one.isIndexed) index.delete(file);
        } else taken.push({ ...one, run });
      }
    } else if (subcommand === "reset" || subcommand === "rm" || options.has("staged")) {
      unstaged.push(matches);
      for (const file of index.keys()) if (matches(file)) index.delete(file);
    }
  }

  let chars = 0;
  const found = new Map<Entry, boolean>();
  function isSecret({ entry, isIndexed }: Staged): boolean {
    const { file } = entry;
    const change = isIndexed ? undefined : changed.get(file);
    if (change ? change.action === "delete" : !isIndexed && /D/.test(entry.staged + entry.unstaged)) return false;
    function textOf(): string | undefined {
      if (change) return change.after() ?? change.appends;
      if (isIndexed && entry.unstaged !== " ") return repository.git("cat-file", "blob", `:0:${file}`);
      const path = join(root, file);
      const stats = lstatSync(path, { throwIfNoEntry: false });
      // Of a link, git takes only the name.
      if (stats?.isSymbolicLink()) return "";
      return stats && stats.size > LARGEST_FILE
        ? undefined
        : quietly(() => checkout.read(relative(checkout.root, path)));
    }
    const text = chars < MOST_CHARS ? textOf() : undefined;
    chars += text?.length ?? 0;
    const committed = () => repository.git("cat-file", "blob", `HEAD:${file}`);
    if (!holdsSecret(entry, text, () => committed() ?? "")) return false;
    // What a merge brings is in git already.
    if (text && isMidOperation(root) && repository.git("cat-file", "blob", `MERGE_HEAD:${file}`) === text) return false;
    if (!unseen.includes(entry)) return true;
    if (committed() !== undefined) return holdsSecret({ ...entry, staged: "M" }, text, () => committed() ?? "");
    const isForced = runs.some(
      (one) =>
        one.subcommand === "add" && one.options.has("force") && pathspecsOf(one, one.options.operands).matches(file),
    );
    return isForced || repository.git("check-ignore", "--", file) === undefined;
  }
  return [...index.values(), ...taken].filter((one) => {
    const known = one.isIndexed ? undefined : found.get(one.entry);
    const holds = known ?? isSecret(one);
    if (!one.isIndexed) found.set(one.entry, holds);
    return holds;
  });
}

/** Whether a change on a branch brings a secret that its base lacks. */
export function bringsSecret(change: Change, checkout: Checkout): boolean {
  if (change.action !== "write") return false;
  const { movedFrom: from } = change;
  const before = from && basename(from.file) === basename(change.file) ? checkout.readAt(from) : change.before();
  const after = change.after();
  const text = after !== undefined && after.length > LARGEST_FILE ? undefined : after;
  return holdsSecret({ file: change.file, staged: before === undefined ? "A" : "M" }, text, () => before ?? "");
}

export function stagedSecrets(runs: Run[], changes: Change[], checkout: Checkout): { run: Run; file: string }[] {
  const staging = runs.filter(({ subcommand }) => subcommand === "add" || subcommand === "commit");
  return [...new Set(staging.map(({ repository }) => repository))].flatMap((repository) => {
    const own = runs.filter((run) => run.repository === repository);
    return secretsIn(repository, own, changes, checkout).map(({ run, entry }) => ({
      run,
      file: relative(checkout.root, join(repository.root, entry.file)).replaceAll("\\", "/"),
    }));
  });
}
