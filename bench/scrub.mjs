// Shows that scrub's time grows linearly on text that is made to slow it: ten times the text, about ten times the time.
import { scrub } from "../packages/scrub/dist/index.js";

const UNITS = [
  "key=",
  "password ",
  'pw="a ',
  "pw=a;",
  "://a:",
  "a:@",
  "a@a.",
  "mysql -x ",
  "bearer ",
  "eyJ",
  "SG.",
  " ",
  ".",
];

function milliseconds(unit, length) {
  const start = performance.now();
  for (const lead of ["", "x://a:", "password="]) scrub(`${lead}${unit.repeat(length / unit.length)}@`);
  return performance.now() - start;
}

const best = (unit, length) => Math.min(...[1, 2, 3].map(() => milliseconds(unit, length)));
console.table(
  UNITS.map((unit) => ({ unit, "100 kB / 10 kB": +(best(unit, 100_000) / best(unit, 10_000)).toFixed(1) })),
);
