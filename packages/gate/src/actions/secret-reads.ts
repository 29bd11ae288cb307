import { relative } from "node:path";
import { isInside, locate, quietly, statOf } from "@askfirst/files";
import { isSecretFile, shownName } from "@askfirst/points/rules";
import { gitSubcommand, type Invocation, launchedAt, parseOptions, programOf } from "@askfirst/shell/invocations";
import type { Checkout } from "../checkout.js";
import { commandName } from "../command-requests.js";
import type { Doings, Subject } from "../request.js";

interface Reader {
  programs: string;
  /** Options whose value is not printed. */
  valued?: string;
  /** The first operand is a pattern or a script, unless one of these options gives it. */
  script?: string;
  /** With one of these it prints nothing of the file. */
  quiet?: string;
  /** Options that choose the files by a glob. */
  globs?: string;
}

const SEARCH = "-A -B -C -m --max-count --context --after-context --before-context";
const FOUND_ONLY = "-q -l -c --quiet --silent --count --files-with-matches --files-without-match";
const READERS: Reader[] = [
  {
    programs: `cat tac nl head tail less more most bat batcat batgrep view strings xxd od hd hexdump base32 base64 basenc rev
      fold fmt pr column expand paste join comm uniq cut diff sdiff colordiff delta zcat zless iconv`,
  },
  { programs: "sort", valued: "-k -t", quiet: "-o --output -c -C" },
  {
    programs: "grep egrep fgrep zgrep ggrep",
    valued: `${SEARCH} -d -D --exclude --exclude-dir --exclude-from`,
    script: "-e -f --regexp --file",
    quiet: `${FOUND_ONLY} -L`,
    globs: "--include",
  },
  {
    programs: "rg ag ack",
    valued: `${SEARCH} -t -T -r -j -M --type --type-not --replace --ignore --ignore-file`,
    script: "-e -f --regexp --file",
    quiet: `${FOUND_ONLY} --files --count-matches`,
    globs: "-g --glob --iglob",
  },
  { programs: "sed gsed", script: "-e -f --expression --file", quiet: "-i --in-place" },
  { programs: "awk gawk mawk nawk", valued: "-F -v", script: "-f -e --file", quiet: "-i" },
  { programs: "perl ruby", script: "-e -E", quiet: "-i" },
  { programs: "jq yq", script: "-f --from-file", quiet: "-i --inplace" },
];
/** These print what they are given to read, and no operand. */
const FILTERS = /^(?:tr|tee|xargs|envsubst|dd)$/;
const INTERPRETER = /^(?:python[\d.]*|py|node|bun|deno|ruby|php)$/;
const OPENED = /\b(?:open|read\w*|Path|file_get_contents|dotenv_values)\(\s*["']([^"'\n]+)["']/g;
/** `export $(cat .env | xargs)` is one more way to say `source .env`. */
const LOADED = /\b(?:export|env|eval) +"?\$\([^()]*\)|(?:\bsource|(?<!\S)\.) +<\([^()]*\)/g;

const words = (list = "") => list.split(/\s+/).filter(Boolean);

function readBy({ valued, script, quiet, globs }: Reader, args: string[], input: string[]): string[] {
  // These options of jq take two values.
  const others = args.filter(
    (_, at) => ![args[at - 1], args[at - 2]].some((word) => /^--arg(?:json)?$/.test(word ?? "")),
  );
  const options = parseOptions(others, { valued: [valued, script, globs].flatMap(words) });
  if (options.has(...words(quiet))) return [];
  const operands = options.operands.slice(script && !options.has(...words(script)) ? 1 : 0);
  const chosen = options.values(...words(globs)).filter((glob) => !glob?.startsWith("!"));
  return [...operands, ...chosen, ...(operands.length && !operands.includes("-") ? [] : input)].flatMap(
    (one) => one ?? [],
  );
}

function readByCmdlet(program: string, args: string[]): string[] {
  const isValue = (at: number) => /^-(?:pattern|exclude|delimiter|encoding|context)$/i.test(args[at - 1] ?? "");
  const operands = args.filter((word, at) => !/^(?:-|\/\w(?::|$))/.test(word) && !isValue(at));
  if (/^(?:get-content|gc|type|format-hex|import-csv)$/.test(program)) return operands;
  if (args.some((word) => /^-quiet$/i.test(word))) return [];
  return operands.slice(args.some((word) => /^(?:-pattern$|\/c:)/i.test(word)) ? 0 : 1);
}

function readByGit(argv: string[]): string[] {
  const subcommand = gitSubcommand({ argv }) ?? "";
  const args = argv.slice(argv.indexOf(subcommand) + 1);
  if (subcommand === "grep") return printedBy(["grep", ...args], []);
  const prints = /^(?:show|diff|blame|cat-file)$/.test(subcommand) || (subcommand === "log" && args.includes("-p"));
  if (!prints || args.some((word) => /^(?:--(?:(?:num|short)?stat|name-\w+|quiet)|-[est])$/.test(word))) return [];
  return args.filter((word) => !/^(?:-|:[!^(])/.test(word)).map((word) => word.replace(/^[^:]*:/, ""));
}

/** The files whose text a program prints. */
function printedBy(argv: string[], input: string[]): string[] {
  const [program, args] = [programOf({ argv }).toLowerCase(), argv.slice(1)];
  if (program === "git") return readByGit(argv);
  if (FILTERS.test(program)) return [...input, ...args.flatMap((word) => /^if=(.+)/.exec(word)?.[1] ?? [])];
  if (/^(?:get-content|gc|type|format-hex|import-csv|select-string|sls|findstr)$/.test(program)) {
    return readByCmdlet(program, args);
  }
  const code = INTERPRETER.test(program) ? args.filter((word) => /print|console\.|puts|echo|stdout/.test(word)) : [];
  const reader = READERS.find(({ programs }) => words(programs).includes(program));
  return [
    ...code.flatMap((text) => [...text.matchAll(OPENED)].map(([, path = ""]) => path)),
    ...(reader ? readBy(reader, args, input) : []),
  ];
}

/** By its own name or that of what it links to. A glob counts where what is left without its stars does. */
function isSecret(path: string, cwd: string): boolean {
  const places = quietly(() => locate(path, cwd)) ?? [];
  const names = [path.replaceAll("*", ""), ...places.map((place) => place.path)];
  // A Python environment is often called .env.
  return names.some(isSecretFile) && !statOf(places[0]?.path ?? path)?.isDirectory();
}

function printing({ commands, call }: NonNullable<Doings["shell"]>, root: string): Subject[] {
  const rest = call.replace(LOADED, "");
  const isShown = (path: string, cwd = root) => {
    const name = path.replace(/^.*[/\\]/, "");
    return isSecret(path, cwd) && (rest.includes(name) || !call.includes(name));
  };
  const subjects = commands.flatMap((one: Invocation): Subject[] => {
    const argv = launchedAt(one)
      .map((at) => one.argv.slice(at))
      .find((part) => printedBy(part, one.input ? [one.input] : []).some((path) => isShown(path, one.cwd)));
    return argv ? [{ kind: "command", name: commandName(one, call, root), argv, command: argv.join(" ") }] : [];
  });
  // The shell reads `$(< file)` by itself.
  const echoed = [...rest.matchAll(/\b(?:echo|printf)\b[^\n;|&$]{0,200}\$\(< *["']?([^\s"')]+)/g)];
  const name = shownName(call.trim());
  return echoed.some(([, path = ""]) => isSecret(path, root)) ? [{ kind: "command", name, command: name }] : subjects;
}

/** The commands that print a file of secrets, and such files that a read tool opens. */
export function secretReads({ shell, reads = [], tool }: Doings, { root }: Checkout): Subject[] {
  const opened = reads
    .filter((path) => isSecret(path, root))
    .map((path) => (isInside(root, path) ? relative(root, path) : path).replaceAll("\\", "/"))
    .map(
      (file): Subject => ({
        kind: "file",
        name: shownName(file),
        file,
        command: `${tool?.call.tool ?? "read"} ${file}`,
      }),
    );
  return [...opened, ...(shell ? printing(shell, root) : [])];
}
