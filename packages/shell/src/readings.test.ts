import { relative } from "node:path";
import { analyze } from "@askfirst/shell";
import { suiteFolder } from "@askfirst/test-kit";
import { expect, test } from "vitest";

const root = suiteFolder({ "a.txt": "a\n", "b.txt": "b\n", "db/old/1.sql": "1\n", "new/a.txt": "n\n" });

function summary(command) {
  const { effects, opaque } = analyze(command, root);
  const parts = effects.map(({ kind, path }) => `${kind} ${relative(root, path)}`);
  return [...new Set(parts), ...(opaque ? ["opaque"] : [])].join(", ") || "nothing";
}

const rows = (table) =>
  table
    .trim()
    .split("\n")
    .map((row) => row.trim().replaceAll("＄", "$").split(" ==> "));

test.each(
  rows(String.raw`
    rm -f **/*.sql ==> opaque
    rm -f db/*(.) ==> opaque
    ls *(e:true:) ==> opaque
    rm -f db/<1-9>.sql ==> write .sql, opaque
    echo x >! a.txt ==> write !, opaque
    echo x >>!a.txt ==> write !a.txt, opaque
    f=(a.txt b.txt); rm $f ==> delete a.txt, delete b.txt
    f=(a.txt b.txt); rm ＄{f[1]} ==> delete b.txt, opaque
    f=(a.txt b.txt); rm -f $f[2] ==> opaque
    f=a.txt.bak; rm -f "$f:r" ==> opaque
    f='a.txt b.txt'; rm -f $=f ==> opaque
    f='x y'; touch $f ==> write x, write y, write x y
    n=2; touch f{1..$n} ==> write f{1..2}, opaque
    cp =ls a.txt ==> write a.txt, opaque
    f=x; echo a.txt | read f; rm -f $f ==> delete a.txt
    true | cd new; rm a.txt ==> delete a.txt, delete new/a.txt
    echo x > a.txt > b.txt ==> write a.txt, write b.txt, opaque
    echo x > a.txt | cat > b.txt ==> write a.txt, write b.txt, opaque
    < a.txt > b.txt ==> write b.txt, opaque
    echo 'x\ny' > a.txt ==> write a.txt, opaque
    rm -f *.none a.txt; echo x >> a.txt ==> delete a.txt, write a.txt, opaque
    cp -R new/ db ==> copy db/new, copy db/a.txt
    sed -I '' s/a/b/ a.txt ==> write a.txt
    sed -I.old s/a/b/ a.txt ==> copy a.txt.old, write a.txt
    sed -i old -e s/a/b/ a.txt ==> write a.txt, copy a.txtold
    rm a.txt -i ==> delete a.txt
    echo x | tee a.txt -a ==> write a.txt, write -a, opaque
  `),
)("zsh or a BSD tool reads %s otherwise", (command, expected) => expect(summary(command)).toBe(expected));

test.each(
  rows(String.raw`
    ls **/*.sql; grep -r --include=*.ts x . | head ==> nothing
    rm -f *.log; echo done > a.txt ==> write a.txt
    rm db -rf ==> delete db
    g='git -C db'; $g status ==> nothing
    echo "$HOST:$PORT" '$f:r' "a\tb" ==> nothing
    echo -e 'x\ny' >| a.txt ==> write a.txt
    echo x 2>&1 > a.txt ==> write a.txt
    ls | while read -r f; do echo $f; done ==> nothing
    f=(a.txt b.txt); rm "＄{f[@]}" ==> delete a.txt, delete b.txt
    bash -c 'f=(a.txt b.txt); rm $f' ==> delete a.txt
    sed -i -e s/a/b/ a.txt ==> write a.txt
    sed -i 1d a.txt b.txt ==> write a.txt, write b.txt
    cp -R new db; gcp -R new/ db/old ==> copy db/new, copy db/old/new
  `),
)("%s stays clear", (command, expected) => expect(summary(command)).toBe(expected));
