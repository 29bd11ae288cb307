// `pnpm manual` writes these files again.
import { expect, test } from "vitest";
import { picture } from "./picture.js";
import { reference } from "./reference.js";

const STALE = 'Run "pnpm build" and "pnpm manual", and commit the result';

test("the reference is what the code says", async () => {
  await expect(reference()).toMatchFileSnapshot("../../docs/reference.md", STALE);
});

test("the README's picture is what the command line and the hook say", async () => {
  await expect(await picture()).toMatchFileSnapshot("../../docs/refusal.svg", STALE);
});
