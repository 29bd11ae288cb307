// @module-tag slow
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { join, relative } from "node:path";
import { analyze } from "@askfirst/shell";
import { folderWith } from "@askfirst/test-kit";
import { describe, expect, test } from "vitest";

const FILES = {
  "db/schema.sql": "create table a (id int);\ncreate table b (id int);\n",
  "db/old/one.sql": "one\n",
  "db/empty.txt": "",
  "src/a.ts": "export const a = 1;\n",
  "src/my file.ts": "spaced\n",
  "src/old/two.sql": "two\n",
  "other.sql": "other\n",
  "list.txt": "pear\napple\nfig\napple\n",
  "bare.txt": "one\ntwo\nthree",
  "package.json": '{\n  "name": "café",\n  "version": "1.2.3",\n\n  "main": "a+b/c.js"\n}\n',
};

const filesIn = (root) =>
  Object.fromEntries(
    fs
      .readdirSync(root, { recursive: true })
      .filter((path) => fs.statSync(join(root, path)).isFile())
      .map((path) => [path, fs.readFileSync(join(root, path), "utf8")]),
  );

/** The files as the effects say that they will be. Unknown content is `undefined`. */
function predict(root, effects) {
  const files = { ...FILES };
  const under = (path) => Object.keys(files).filter((file) => `${file}/`.startsWith(`${relative(root, path)}/`));
  for (const { kind, path, from, content } of effects) {
    if (relative(root, path).startsWith("..")) continue;
    if (kind === "write") files[relative(root, path)] = content;
    for (const file of from ? under(from) : []) {
      files[relative(root, path) + file.slice(relative(root, from).length)] = files[file];
    }
    for (const file of kind === "delete" ? under(path) : kind === "move" ? under(from) : []) delete files[file];
  }
  return files;
}

function compare(command) {
  const root = folderWith(FILES);
  const { effects, reasons } = analyze(command, root);
  expect(reasons).toEqual([]);
  spawnSync("bash", ["-c", command], { cwd: root, input: "", env: { PATH: process.env.PATH, LC_ALL: "C.UTF-8" } });
  return { predicted: predict(root, effects), actual: filesIn(root) };
}

const lines = (text) => text.trim().split(/\n\s*/);
const hasGnuTools = process.platform === "linux";

describe.runIf(hasGnuTools)("the files and their content are those that bash leaves", () => {
  test.each(
    lines(String.raw`
      cp other.sql db/
      cp other.sql db/schema.sql
      cp -t db other.sql list.txt
      cp other.sql list.txt missing
      cp other.sql missing/
      cp missing db/schema.sql
      cp -n other.sql db/schema.sql
      cp -i other.sql db/schema.sql
      cp -b other.sql db/schema.sql
      cp --backup=numbered other.sql db/schema.sql
      cp src db
      cp -r src db
      cp -r src fresh
      cp -r src/. db
      cp -rT src db
      cp -a db src/
      cp --parents db/old/one.sql src
      cp /dev/null other.sql
      mv other.sql db
      mv -n other.sql db/schema.sql
      mv -S .old other.sql db/schema.sql
      mv -t db src
      mv db/ fresh/
      mv src/old db
      mv -T src db
      mv db db/old
      mv db other.sql
      install -m 644 other.sql db
      install -D other.sql a/b/c.sql
      ln -s other.sql db/schema.sql
      rm db
      rm -d db
      rm -rf db/
      rm -rf db/.
      rm -f missing other.sql
      rmdir db
      unlink other.sql
      shred -u other.sql
      touch other.sql db/new.sql db missing/x
      touch -c new.sql; chmod +x other.sql
      truncate -s 0 other.sql
      dd if=other.sql of=db/schema.sql bs=1M
      echo x | tee -a other.sql new.sql
      split -l 3 list.txt part-
      sort -u list.txt -o list.txt
      sort -r list.txt > out
      head -2 list.txt > a; tail -n 1 bare.txt > b; tail -n +2 list.txt > c; tail -n 0 list.txt > d
      echo -n a b > a; echo -e 'a\tb\\n\x41' > b; echo -E 'a\n' -n > c
      printf '%s=%03d %%\n' a 1 b 22 c > a; printf '%-4s|%b\101' x 'y\n' > b; printf -- '-x\n' > c
      basename db/schema.sql .sql > a; dirname db/old/ > b; ls db > c
      sed -i s/a/b/ db/schema.sql missing db
      sed -i.bak 's/a/[&]/g' db/schema.sql
      sed --in-place=.orig -e 's/A/x/2I' -e 2d db/schema.sql
      sed -i 's/"version": "[0-9]*\.[0-9]*\.[0-9]*"/"version": "2.0.0"/' package.json
      sed -Ei 's/("version": ")[^"]+/\12.0.0/' package.json
      sed -i '/version/s/".*"/"x"/' package.json
      sed -i 's|a+b/c|d\&e|' package.json
      sed -i 's/a+b\/c/d\/e/;/^$/d' package.json
      sed -i 's/\(t[a-z]\+\) \([ab]\)/\2\n\1/' db/schema.sql
      sed -E -i 's/(pear|fig)/<\1>/' list.txt
      sed -i 's/p*/-/g' list.txt
      sed -i 's/\<a\>/x/g; s/[[:space:]]\{1,\}/_/g' db/schema.sql
      sed -i 's/^/# /;s/$/;/' bare.txt db/empty.txt
      sed -i '$d' bare.txt
      sed -i '$a four' bare.txt
      sed -i '1i\  zero' bare.txt
      sed -i '/two/c 2' bare.txt
      sed -i '$s/.*//' bare.txt
      sed -i p bare.txt
      sed -i 2q list.txt
      sed -ni '/apple/,/fig/p' list.txt
      sed -i '2,3!d' list.txt
      sed -i '3,1d' list.txt
      sed -i '/apple/{s/a/A/;s/e/E/}' list.txt
      sed 's/a/b/w /dev/null' list.txt > /dev/null
      sed s/a/b/ list.txt > tmp && mv tmp list.txt
      perl -pi -e 's/(\w+) table/$1 view/g' db/schema.sql
      perl -i.bak -pe 's/"version": ".*?"/"version": "2"/' package.json
      perl -pi -e 's/e$/E/; s/^f/F/' list.txt
      perl -0777 -pi -e 's/apple\nfig/x/' list.txt
      perl -e 'unlink "other.sql"'
      perl -ne 'print if /a/' list.txt
      awk '$3 > 5 { print ($1 > 2), "a > b" } /a|b>/ { n++ }' list.txt
      env -C db A=1 timeout -s KILL 5 nice -n 3 nohup stdbuf -oL rm schema.sql
      env A=1 rm other.sql
      flock other.sql -c 'rm list.txt'
      sh -ec 'rm "$1"' sh other.sql
      echo 'rm other.sql' | bash -euo pipefail
      bash -n -c 'rm other.sql'
      echo other.sql list.txt | xargs -n1 rm
      echo '"src/my file.ts"' | xargs rm
      printf 'other.sql,list.txt' | xargs -d , -I % cp % db/%.copy
      printf '' | xargs -r touch new
      ls db/*.sql | xargs rm
      find . -name '*.sql' -delete
      find . -iname 'S*.SQL' -o -name list.txt -delete
      find . -path ./db -prune -o -name '*.sql' -exec rm {} +
      find . -maxdepth 2 -mindepth 2 -type f ! -name '*.[t]?' -delete
      find db -empty -delete
      find db -type d -delete
      find . -name old -exec rm -r {} +
      find . \( -name '*.ts' -o -name one.sql \) -print0 | xargs -0 rm
      find src -type f -execdir cp {} {}.bak \;
      find db -type f -exec sh -c 'echo x > "$1"' _ {} \;
    `),
  )("%s", (command) => {
    const { predicted, actual } = compare(command);
    expect(predicted).toEqual(actual);
  });
});

describe.runIf(hasGnuTools)("the files are those that bash changes, with content left unknown", () => {
  test.each(
    lines(String.raw`
      uniq list.txt out
      shuf -o out list.txt
      gzip other.sql
      gzip -k other.sql
      gzip other.sql && gunzip other.sql.gz
      truncate -s 2 other.sql
      sed -n '/a/w out' list.txt
      sed -i 's/a/\U&/' list.txt
      sed -i 'N;s/\n/ /' list.txt
      sed -Ei 's/a|ap/x/' list.txt
      sed -Ei 's/(p+)+l/x/' list.txt
      sed -i 's/caf./x/' package.json
      perl -pi -e 's/a/$&x2/e' list.txt
      perl -ni -e 'print unless /fig/' list.txt
      perl -e 'open(my $f, ">", "out") or die; print $f 1'
      awk '{ print $1 > "out" }' list.txt
      awk -v to=out '{ printf("%s", $1) >> to }' list.txt
      find db -fprint out
    `),
  )("%s", (command) => {
    const { predicted, actual } = compare(command);
    const unknown = Object.keys(predicted).filter((path) => predicted[path] === undefined);
    expect(unknown).toHaveLength(1);
    expect(Object.keys(predicted).sort()).toEqual(Object.keys(actual).sort());
    expect(predicted).toEqual({ ...actual, [unknown[0]]: undefined });
  });
});
