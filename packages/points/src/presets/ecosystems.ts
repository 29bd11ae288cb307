export interface Ecosystem {
  /** Matches a file of any repository that uses it. */
  sign: RegExp;
  manifests: string[];
  installs: string[];
  tests: string[];
  /** Where a skip can stand, beyond `tests`. */
  inlineTests?: string[];
}

/** Patterns for a program's commands that add a dependency, less those with a flag that makes it no runtime one. */
function adding(program: string, verbs: string[], harmless: string): string[] {
  return [...verbs.map((verb) => `${program} ${verb} *`), ...harmless.split(" ").map((flag) => `!${program} ${flag}`)];
}

const JS = "{js,jsx,cjs,mjs,ts,tsx,cts,mts}";

export const ecosystems: Ecosystem[] = [
  {
    sign: /(?:^|\/)package\.json$|\.[cm]?[jt]sx?$/,
    manifests: ["**/package.json"],
    installs: [
      ...adding("npm", ["install", "i", "add"], "-D --save-dev -g --global --no-save --dry-run"),
      ...adding("pnpm", ["add", "install", "i"], "-D --save-dev -g --global --workspace"),
      ...adding("yarn", ["add", "workspace * add"], "-D --dev"),
      ...adding("bun", ["add", "install", "i"], "-d -D --dev -g --global"),
    ],
    tests: [`**/*.{test,spec,cy,e2e-spec}.${JS}`, `**/{test,tests,__tests__}/**/*.${JS}`],
  },
  {
    sign: /(?:^|\/)(?:pyproject\.toml|Pipfile|setup\.cfg)$|requirements.*\.(?:txt|in)$|\.py$/,
    manifests: ["**/{pyproject.toml,Pipfile,setup.cfg}", "**/*requirements*.{txt,in}", "**/requirements/*.{txt,in}"],
    installs: [
      ...["pip", "pip3"].flatMap((pip) => adding(pip, ["install"], "--user --group --dry-run")),
      ...adding("uv", ["add", "pip install"], "--dev --group --script"),
      ...adding("poetry", ["add"], "-D --dev -G --group --dry-run"),
      ...adding("pdm", ["add"], "-d --dev -G --group -g --global"),
      ...adding("pipenv", ["install"], "-d --dev -r --requirements"),
    ],
    tests: ["**/test_*.py", "**/*_test.py", "**/tests.py"],
    inlineTests: ["**/conftest.py"],
  },
  {
    sign: /(?:^|\/)Cargo\.toml$|\.rs$/,
    manifests: ["**/Cargo.toml"],
    installs: adding("cargo", ["add"], "--dev --build --path --dry-run"),
    tests: ["**/tests/**/*.rs", "**/{tests,*_test,*_tests}.rs"],
    inlineTests: ["**/*.rs"],
  },
  {
    sign: /(?:^|\/)go\.mod$|\.go$/,
    manifests: ["**/go.mod"],
    installs: adding("go", ["get"], "-tool"),
    tests: ["**/*_test.go"],
  },
  {
    sign: /(?:^|\/)Gemfile$|\.(?:rb|gemspec)$/,
    manifests: ["**/{Gemfile,gems.rb,*.gemspec}"],
    installs: adding("bundle", ["add"], "--group=dev* --group=test* -g=dev* -g=test* --path"),
    tests: ["**/*_{spec,test}.rb", "**/test_*.rb"],
  },
  {
    sign: /(?:^|\/)pom\.xml$|\.(?:java|kt|gradle|kts)$/,
    manifests: ["**/{pom.xml,*.gradle,*.gradle.kts,*.versions.toml}"],
    installs: [],
    tests: ["**/*{Test,Tests,IT}.{java,kt}", "**/src/test/**/Test*.{java,kt}"],
  },
  {
    sign: /(?:^|\/)composer\.json$|\.php$/,
    manifests: ["**/composer.json"],
    installs: [
      ...adding("composer", ["require", "req", "r"], "--dev --dry-run"),
      ...adding("php", ["composer.phar require"], "--dev --dry-run"),
    ],
    tests: ["**/*Test.php"],
  },
  {
    sign: /\.(?:cs|(?:cs|fs|vb)proj)$/,
    manifests: ["**/*.{cs,fs,vb}proj", "**/{Directory.Build.props,Directory.Packages.props,packages.config}"],
    installs: [
      ...["add package", "add * package", "package add"].map((verb) => `dotnet ${verb} *`),
      ...["*Test*", "test*/*"].flatMap((project) => [`!dotnet add ${project} package`, `!dotnet --project=${project}`]),
      ...["xunit*", "NUnit*", "MSTest*", "Microsoft.NET.Test.Sdk", "Moq", "coverlet.*"].map(
        (name) => `!dotnet add package ${name}`,
      ),
    ],
    tests: ["**/*{Test,Tests}.cs"],
  },
  { sign: /\.exs$/, manifests: [], installs: [], tests: ["**/*_test.exs"] },
];
