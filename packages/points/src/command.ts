import { fitsWildcards } from "@askfirst/files";
import type { Point } from "./schema.js";

/** Options of common tools whose value is no subject of the command. */
const VALUED = new Set(
  `--filter -F -C --dir --cwd --prefix --workspace --registry --tag --package -p --features --rename --manifest-path
  --target --branch --rev --index --index-url --extra-index-url --extra --extras --python --source
  --omit --include --loglevel --reporter --cache --cache-dir --store-dir --timeout --retries --proxy --before --config
  --requirement --requirements --constraint --find-links --trusted-host --only-binary --no-binary --upgrade-strategy`.split(
    /\s+/,
  ),
);

const PIP = `-r -c -i -f -t -C -P --progress-bar --platform --python-version --python-platform --implementation --abi --root
  --src --config-settings --global-option --report --log --log-file --cert --client-cert --exists-action --use-feature
  --use-deprecated --root-user-action --keyring-provider --default-timeout --resume-retries --build-constraint --group`;
const NODE = `--cpu --os --libc --install-strategy --save-prefix --scope --otp --userconfig --globalconfig --only --also --depth
  --audit-level --https-proxy --noproxy --cafile --maxsockets --fetch-retries --fetch-timeout --script-shell --lockfile-version
  --network-timeout --network-concurrency --child-concurrency --lockfile-dir --modules-dir --virtual-store-dir --node-linker
  --package-import-method --allow-build --save-catalog-name --filter-prod --modules-folder --cache-folder --mutex --mode
  --backend --linker --min-release-age --minimum-release-age`;

/** Options that take a value for one program, and may take none for another. */
const VALUED_FOR: Record<string, string> = {
  npm: `${NODE} -w`,
  pnpm: NODE,
  yarn: NODE,
  bun: `${NODE} -c`,
  pip: PIP,
  pip3: PIP,
  uv: `${PIP} -m --optional --marker --bounds --project --directory --default-index --index-strategy --resolution --prerelease
    --exclude-newer --link-mode --constraints --override --overrides --upgrade-package --reinstall-package --refresh-package
    --no-build-isolation-package --no-binary-package --torch-backend --color --config-file --allow-insecure-host`,
  poetry: "-E -P --optional --platform --markers --directory --project",
  pdm: "-L -k --lockfile --project --skip --venv",
  pipenv: "-i --categories --pypi-mirror --extra-pip-args",
  cargo: "-Z --git --color --base --lockfile-path",
  go: "-tags -modfile -ldflags -gcflags -mod",
  bundle: "-v -g -s -r --version --group --require --git --github --ref --glob",
  composer: "-d --working-dir --prefer-install --audit-format --ignore-platform-req --apcu-autoloader-prefix",
  dotnet: "-v -f -s --version --framework --package-directory --project --file",
};

const takesValue = (program: string, flag: string) =>
  isFlag(flag) &&
  (VALUED.has(flag) || (Object.hasOwn(VALUED_FOR, program) && VALUED_FOR[program]?.split(/\s+/).includes(flag)));

const isFlag = (word: string) => /^-./.test(word);

function hasFlag(args: string[], flag: string): boolean {
  const clustered = (word: string) =>
    /^-[a-zA-Z]+$/.test(word) && [...flag.slice(1)].every((one) => word.includes(one));
  return args.some(
    (word, at) =>
      fitsWildcards(flag, word) ||
      (flag.includes("=") && fitsWildcards(flag, `${word}=${args[at + 1]}`)) ||
      word.startsWith(`${flag}=`) ||
      (/^-[a-zA-Z]+$/.test(flag) && clustered(word)),
  );
}

/** A program goes by its name in any folder and case, with any part of its version: `Scripts/pip3.12.exe` is `pip`. */
function isProgram(pattern: string, program: string): boolean {
  if (pattern === program) return true;
  const bare = (path: string) => path.toLowerCase().replace(/^.*[/\\]|^=|\.(?:exe|cmd|bat|ps1)$/g, "");
  const [wanted, name] = [bare(pattern), bare(program)];
  const shorter = [/(?:\.\d{1,4}){1,3}$/, /[-_]?v?\d{1,4}(?:\.\d{1,4}){0,3}$/, /(?<=.)@[^@]*$/];
  return fitsWildcards(wanted, name) || shorter.some((version) => name.replace(version, "") === wanted);
}

function match(pattern: string, [program = "", ...args]: string[]): string[] | undefined {
  const [name = "", ...words] = pattern.trim().split(/\s+/);
  // Most patterns have a word that the command lacks, which is the cheapest thing to see.
  if (words.some((word) => !(word[0] === "-" || word.includes("*") || args.includes(word)))) return undefined;
  if (!isProgram(name, program) || !words.filter(isFlag).every((flag) => hasFlag(args, flag))) return undefined;
  const wanted = words.filter((word) => !isFlag(word));
  const subjects: string[] = [];
  let next = 0;
  for (const [at, word] of args.entries()) {
    const previous = args[at - 1] ?? "";
    const expected = wanted[next] ?? (wanted.at(-1) === "*" ? "*" : undefined);
    const isValue = takesValue(name, previous) && !words.includes(previous);
    if (isFlag(word) || (word.startsWith("+") && next === 0) || expected === undefined) continue;
    if (expected.includes("*") ? !isValue && fitsWildcards(expected, word) : word === expected) {
      // In `yarn workspace * add *`, only the last wildcard is what the command is about.
      if (expected.includes("*") && !wanted.slice(next + 1).some((later) => later.includes("*"))) subjects.push(word);
      next++;
    } else if (!isFlag(previous)) return undefined;
  }
  return next >= wanted.length ? subjects : undefined;
}

/**
 * The arguments that `*` stands for, if the point gates this command; otherwise `undefined`.
 * Words match in order, and flags anywhere: `pnpm add *` also gates `pnpm --filter web add zod`.
 */
export function commandSubjects({ gate_commands }: Pick<Point, "gate_commands">, argv: string[]): string[] | undefined {
  if (argv.includes("--help")) return undefined;
  const found = gate_commands.map((pattern) => (pattern[0] === "!" ? undefined : match(pattern, argv))).find(Boolean);
  return found && !gate_commands.some((pattern) => pattern[0] === "!" && match(pattern.slice(1), argv))
    ? found
    : undefined;
}
