import { readdirSync } from "node:fs";
import { hosts } from "@askfirst/hosts";
import { definitions } from "@askfirst/hosts/setup";
import { expect, test } from "vitest";

test("every host's folder is in both lists, which have one order", () => {
  const folders = readdirSync(new URL(".", import.meta.url), { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name !== "shared")
    .map(({ name }) => name);
  expect(hosts.map(({ name }) => name).sort()).toEqual(folders.sort());
  expect(definitions.map(({ host }) => host)).toEqual(hosts);
});

test("no two hosts answer to one name", () => {
  const names = definitions.flatMap(({ host, aliases = [] }) => [host.name, ...aliases]);
  expect(names).toEqual([...new Set(names)]);
});
