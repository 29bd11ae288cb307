const PIP_TOOLING = /^(?:pip|setuptools|wheel)(?:$|[=<>~])/;
const LOCAL = /^(?:[.~/\\]|[a-z]:[/\\])|(?:^|@\s*)(?:workspace:|file:|link:|portal:|\.\.?\/)/i;
const LOCAL_FILE = /\.(?:whl|tgz|tar\.gz|zip|txt)$|^requirements[^/]*\.in$/;
const REMOTE = /^(?:[a-z+]+:\/\/|git@|(?:github|gitlab|bitbucket|gist):)/i;
// `a@npm:b` fetches b, and only calls it a.
const ALIAS = /^@?[\w./~-]+@(?=(?:npm|jsr):@?[a-z])/i;
// `go get go@1.22` and `go get all` move versions, and add nothing.
const GO_KEYWORD = /^(?:all$|(?:go|toolchain)@)/;
// Composer takes a version as a word of its own, and PHP and its extensions as if they were packages.
const NO_PACKAGE = /^(?:v?\d+(?:\.[\dx*]+)+|dev-(?:main|master)|(?:php|ext-\w+)(?::.*)?)$/;

/** The name in an operand of an install command, or in a Python requirement. `undefined` if it fetches nothing. */
export function dependencyName(operand: string): string | undefined {
  const spec = operand.trim().replace(ALIAS, "");
  if (PIP_TOOLING.test(spec) || LOCAL.test(spec) || GO_KEYWORD.test(spec) || spec.endsWith("@none")) return undefined;
  if (NO_PACKAGE.test(spec)) return undefined;
  if (REMOTE.test(spec)) {
    // The name is shown and stored, so it keeps no login, query or revision.
    const address = spec.replace(/(?<=:\/\/)[^/]*@/, "").replace(/[#?\s].*|(?<!^git)@[^:]*$/gs, "");
    return /[#&]egg=([\w.-]+)/.exec(spec)?.[1] ?? address;
  }
  const name = /^(?:npm:|jsr:)?(@?\w[\w./~-]*?)(?:\/\.\.\.)?(?=$|~=|[\s@[(<>=!^;:#,])/.exec(spec)?.[1];
  return name === undefined || LOCAL_FILE.test(name) || name.endsWith("/") ? undefined : name;
}

const canonical = (name: string) => name.toLowerCase().replace(/[-_.]+/g, "-");

function isPackageOf(path: string, module: string): boolean {
  // A major version is a module of its own.
  const rest = path.startsWith(`${module}/`) ? path.slice(module.length) : undefined;
  return /^[\w-]+\.[\w.-]+\//.test(path) && rest !== undefined && !/^\/v\d+(?:\/|$)/.test(rest);
}

/** Gradle's `libs.okhttp.logging` stands for a library whose coordinates hold all of its words. */
function isAliasOf(alias: string, library: string): boolean {
  const [catalogue, ...words] = canonical(alias).split("-");
  const held = canonical(library).split(/[-:]/);
  return (
    catalogue === "libs" && library.includes(":") && words.length > 0 && words.every((word) => held.includes(word))
  );
}

/** Whether two names are one dependency: in other case or separators, a Go package and its module, or a Gradle alias. */
export function sameDependency(a: string, b: string): boolean {
  return canonical(a) === canonical(b) || isPackageOf(a, b) || isPackageOf(b, a) || isAliasOf(a, b) || isAliasOf(b, a);
}
