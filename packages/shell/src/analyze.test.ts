import { join, relative } from "node:path";
import * as shell from "@askfirst/shell";
import { suiteFolder } from "@askfirst/test-kit";
import fc from "fast-check";
import { expect, test } from "vitest";

const { analyze, limits } = shell;
const root = suiteFolder({ "db/a.sql": "A\n", "db/b.sql": "B\n", "db/.env": "", list: "p\nq r\n" });

/** `path=content`, `path+appended`, `path?`, `-deleted`, `move from to`, and `opaque` last. */
function summary(command) {
  const { effects, opaque } = analyze(command, root, { env: { HOME: join(root, "db") } });
  const lines = effects.map(({ kind, path, from, content, appends }) => {
    const name = relative(root, path);
    if (kind !== "write") return from ? `${kind} ${relative(root, from)} ${name}` : `-${name}`;
    return name + (content !== undefined ? `=${content}` : appends ? `+${appends}` : "?");
  });
  return opaque ? [...lines, "opaque"] : lines;
}

const cases = [
  ["echo x > f", "f=x\n"],
  ["echo x >> db/a.sql", "db/a.sql=A\nx\n"],
  ["date > f; echo x >> f", "f?", "f+x\n"],
  ["echo x >| f; echo y &> g; echo z >& h; : <> i; : 2> j", "f=x\n", "g=y\n", "h=z\n", "i?", "j="],
  ["exec 3> f; echo x >&3; exec {fd}> g; echo y >&$fd; exec > h; echo z", "f=x\n", "g=y\n", "h=z\n"],
  ["echo x >/dev/null 2>/dev/stderr >/dev/fd/1 >/dev/tty; ls 2>&1"],
  ["cat <(cat list) > list", "list?"],
  ["exec 3> f; exec 3> db; echo x >&3", "f?"],
  ["echo l* | tee f", "f=list\n", "f?"],
  ["echo x | tee f", "f=x\n"],
  ["{ echo a; echo b; } > f", "f=a\nb\n"],
  ["v=1; cat > f <<E\n$v \\$v $(echo 2)\nE", "f=1 $v 2\n"],
  ["cat > f <<'E'\n$(rm list)\nE", "f=$(rm list)\n"],
  ["cat > f <<-E\n\ta\n\tE", "f=a\n"],
  ["cat <<< $'a\\tb' > f", "f=a\tb\n"],
  ["cat <(echo a) > f; echo > >(cat > g)", "f=a\n", "g?"],
  ["v=$(: > a); [[ $(: > b) ]]; (( $(: > c) )); case $(: > d) in esac", "a=", "b=", "c=", "d="],
  ["[[ a > f ]]; (( 1 > 2 )); echo '> f' # > f"],
  ["(cd db; : > f); : > f", "db/f=", "f="],
  ["cd missing; : > f", "f="],
  ["cd missing && rm list"],
  ["cd missing || exit; rm list"],
  ["cd db || exit; : > f; cd -; : > g", "db/f=", "g="],
  ["set -e; cd missing; rm list"],
  ["mkdir -p new && cd new; : > f", "new/f="],
  ["pushd db; : > f; popd; : > f", "db/f=", "f="],
  ["grep -q x list && cd db; : > f", "opaque"],
  ["grep -q x list && echo a > f && echo b >> f", "f=a\n", "f=a\nb\n"],
  ["echo a > f; grep -q x list && echo b > f", "f=a\n", "f=b\n", "f?"],
  ["grep -q x list && exit; rm list", "-list"],
  ["grep -q x list || echo a > f", "f?"],
  ["if grep -q x list; then : > f; else rm list; fi", "f?", "-list"],
  ["if grep -q x list; then v=a; else v=b; fi; : > $v", "opaque"],
  ["[ -f new ] || echo a > new; [ -f list ] || rm -r db", "new=a\n"],
  ["case $U in a) : > f;; *) : > g;; esac; case ab in b*) : > h;; a?) : > i;; esac", "f?", "g?", "i="],
  ["for f in db/*; do rm $f; done", "-db/a.sql", "-db/b.sql"],
  ["for f in a b c; do [ $f = a ] && continue; : > $f; break; done", "b="],
  ["for ((i = 0; i < 2; i++)); do : > f$i; done", "f0=", "f1="],
  ['while read -r f; do : > "$f"; done < list', "p=", "q r="],
  ["v=a; while grep -q x list; do : > $v; v=b; done", "a?", "opaque"],
  ["while true; do echo x >> f; done", "f=x\n", "f?"],
  ['v=g; f() { local v=$1; : > "$v"; return; : > no; }; f "a b"; : > $v', "a b=", "g="],
  ['a=(x "y z"); a+=(w); for f in "${a[@]:1}" ${#a[@]}; do : > "$f"; done', "y z=", "w=", "3="],
  [
    "v=db/a.b.c; e=; echo ${v##*/} ${v%.*} ${v//./-} ${e:-d} ${v:3:1} ${v^^} > f",
    "f=a.b.c db/a.b db/a-b-c d a DB/A.B.C\n",
  ],
  ["set -- a b; shift; : > $1", "b="],
  [": > ~/f; : > '~'", "db/f=", "~="],
  ["echo {a,b{1..2}} db/.* *.none > f", "f=a b1 b2 db/.env *.none\n"],
  [": > db/c.sql; rm db/a.sql; echo db/* > f", "db/c.sql=", "-db/a.sql", "f=db/b.sql db/c.sql\n"],
  ["echo x > f; mv f g", "f=x\n", "move f g", "g=x\n"],
  ["echo x > db/n; mv db d", "db/n=x\n", "move db d", "d/n=x\n"],
  ["rm -f none; mv none other"],
  ["./make; cd new; : > f", "new/f=", "opaque"],
  ["git switch other && rm -f none", "opaque"],
  ["ln -s db l; : > l/f", "l?", "db/f="],
  ["cat list | cat > list", "list=p\nq r\n", "list?"],
  ["echo x > f & coproc rm list; time : > g", "f?", "-list", "g="],
  ["eval 'echo x > f'; command rm list; exec /bin/rm -r db; : > g", "f=x\n", "-list", "-db"],
  ["trap 'rm $v' EXIT; v=list", "-list"],
  ["export v=f; w=g; bash -c ': > $v'; w=h bash -c ': > $w'; bash -c ': > $w'", "f=", "h=", "opaque"],
  ["type ls; hash -r; wait; umask 022; ulimit -n; command -v rm list"],
  ...["./rm list", "tools/cat list", "source x", "alias a=b", ": > $U", "$U", "eval $U", "if"].map((c) => [
    c,
    "opaque",
  ]),
];

test.each(cases.map(([command, ...expected]) => [command, expected]))("%j", (command, expected) => {
  expect(summary(command)).toEqual(expected);
});

test("lists invocations under wrappers, with unknown words as written", () => {
  const { commands } = analyze("cd db && bash -c 'env ./add x $U'", root);
  expect(commands.map(({ argv }) => argv[0])).toEqual(["cd", "bash", "env", "./add"]);
  expect(commands[0].opaque).toBe(false);
  expect(commands[3]).toEqual({ argv: ["./add", "x", "$U"], exact: false, cwd: join(root, "db"), opaque: true });
});

test("deep substitutions are not parsed", () => {
  expect(analyze("$(".repeat(100_000), root).reasons).toEqual([`past the depth limit of ${limits.depth}`]);
});

test("PowerShell is opaque", () => expect(analyze("ls", root, { dialect: "powershell" }).opaque).toBe(true));

test("a search touches no disk, and a disk that throws makes a program opaque", () => {
  const fail = () => {
    throw new Error("no disk");
  };
  const disk = { kind: fail, isLink: fail, list: fail, read: fail };
  expect(analyze("grep -rn app src | head -5", root, { disk }).opaque).toBe(false);
  const { reasons, commands } = analyze("cp a b; true", root, { disk });
  expect([reasons, commands.length]).toEqual([["the description of cp failed"], 2]);
});

test.each([
  ["size", `: ${"x".repeat(limits.size)}`],
  ["depth", "f() { f; }; f"],
  ["steps", "echo {1..999999999}"],
  ["steps", `echo ${"{a,b}".repeat(40)}`],
  ["effects", "for i in {1..6000}; do : > f$i; done"],
  ["content", "v=x; while :; do v=$v$v; done"],
])("past the %s limit it is opaque", (limit, command) => {
  const { effects, reasons } = analyze(`: > first; ${command}`, root);
  expect(reasons).toEqual([`past the ${limit} limit of ${limits[limit]}`]);
  if (limit !== "size") expect(effects[0].path).toBe(join(root, "first"));
});

test("no mutation of a command breaks the analysis", { tags: "slow" }, () => {
  const commands = fc.constantFrom(...cases.map(([command]) => command));
  const insertion = fc.oneof(commands, fc.constantFrom(..."(){}[]<>|&;$`'\"\\\n*~#!= ", "$(", "${", "<<", "(("));
  const edits = fc.array(fc.tuple(fc.nat(200), fc.nat(4), insertion), { maxLength: 5 });
  const property = fc.property(commands, edits, (original, changes) => {
    const command = changes.reduce((text, [at, cut, added]) => {
      const start = at % (text.length + 1);
      return text.slice(0, start) + added + text.slice(start + cut);
    }, original);
    expect(analyze(command, root).reasons).not.toContain("the analysis failed");
  });
  fc.assert(property, { numRuns: 2000 * Number(process.env.FAST_CHECK_RUNS ?? 1) });
});

test.each(["(", "a="])("a long run of %s in inline code hides no write before it", (unit) => {
  const { effects } = analyze(`python -c 'open("first", "w"); ${unit.repeat(30_000)}'`, root);
  expect(effects[0].path).toBe(join(root, "first"));
});
