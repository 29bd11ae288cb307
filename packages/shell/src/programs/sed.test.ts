// @module-tag slow
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { join } from "node:path";
import { analyze } from "@askfirst/shell";
import { scratchFolder } from "@askfirst/test-kit";
import { expect, test } from "vitest";

const PIECES = String.raw`a b ab . .* a* b+ b\+ a? a\? [ab] [^a]* [[:digit:]] ^ $ \. \w \b \s * + (a|b) \(a*\) (b*) \(a\|1\) a{2} a\{1,2\} | 1 []a] \/`;
const REPLACEMENTS = String.raw`x & [&] \1 \& \n \/ x\ty`;
const ADDRESSES = ["", "", "", "", "2", "$", "/b/", "2,3", "/a/,/1/", "/ab/,2", "2,$", "/a/!"];
const OTHERS = ["d", "p", "a new", "i new", "c new", "q"];
const INPUTS = ["aab ab\nb1.b+\n\nba/a*\n", "abab\n1 a\nbb", "a\n"];

test.runIf(process.platform === "linux")(
  "content that is computed for a random script is what sed writes",
  () => {
    const root = scratchFolder();
    let seed = 7;
    const pick = (items) => {
      seed = (seed * 48271) % 2147483647;
      return items[seed % items.length];
    };
    const several = (make, most) => Array.from({ length: pick([1, 2, 3].slice(0, most)) }, make);
    const substitution = () => {
      const pattern = several(() => pick(PIECES.split(" ")), 3).join("");
      return `s/${pattern}/${pick(REPLACEMENTS.split(" "))}/${pick(["", "g", "g", "2", "Ig", "p"])}`;
    };
    const expression = () => `-e '${pick(ADDRESSES)}${pick([substitution(), substitution(), pick(OTHERS)])}'`;

    const cases = Array.from({ length: 600 }, (_, file) => {
      fs.writeFileSync(join(root, `${file}`), pick(INPUTS));
      const command = `sed -i ${pick(["", "", "-E", "-E", "-n"])} ${several(expression, 2).join(" ")} ${file}`;
      return { file, command, content: analyze(command, root).effects[0]?.content };
    }).filter(({ content }) => content !== undefined);
    spawnSync("bash", [], { cwd: root, input: cases.map(({ command }) => command).join("\n") });

    expect(cases.length).toBeGreaterThan(300);
    const actual = cases.map((item) => ({ ...item, real: fs.readFileSync(join(root, `${item.file}`), "utf8") }));
    expect(actual.filter(({ content, real }) => content !== real)).toEqual([]);
  },
  60_000,
);
