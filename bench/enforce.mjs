// `check --enforce` on a branch of 1,000 changed files, in a repository of 100,000.
import { execFileSync } from "node:child_process";
import { benchRepository, checked, EMPTY_NODE, median } from "./stage.mjs";

const [FILES, CHANGED] = [100_000, 1_000];
const repo = benchRepository();
const nameOf = (at) => `${at % 200 ? "src" : "db"}/${at % 997}/${at}.ts`;

for (let at = 0; at < FILES; at++) repo.put(nameOf(at), `export const value = ${at};\n`);
repo.install();
checked(repo.cli('points add db --asks "May I?" --approval --glob "db/**"'), 0, "Added");
repo.commit();
execFileSync("git", ["-C", repo.root, "branch", "base"]);
for (let at = 0; at < FILES; at += FILES / CHANGED) repo.put(nameOf(at), `export const value = -${at};\n`);
repo.commit();

const times = (run) => median(Array.from({ length: 3 }, () => run().ms));
const check = times(() => checked(repo.cli("check --base base --enforce"), 1, "500 gated changes"));
const status = times(() => checked(repo.time("git status --porcelain")));
const node = times(() => checked(repo.time(EMPTY_NODE)));
console.log(
  `${(check / 1000).toFixed(1)} s: ${(check / status).toFixed(1)} git statuses, ${(check / node).toFixed(0)} empty Node processes`,
);
