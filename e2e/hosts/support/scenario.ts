// What has to hold on every host, under the same config, points and ledger.

import { POINTS, type Repository, scratchRepository } from "@askfirst/test-kit";
import { expect, test } from "vitest";
import { answersOnDisk, offeredIn } from "../../support/play.js";

/** The person picks the first option, dismisses the question, or goes down some rows to pick or to type. */
export type Person = "picks" | "declines" | { down: number; types?: string };

/** What a person does in a dialog. `opening` are the keys that open the host's text field. */
export function keysOf(person: Person, opening: string[] = []): string[] {
  if (typeof person === "string") return [person === "picks" ? "Enter" : "Escape"];
  return [...Array(person.down).fill("Down"), ...(person.types ? [...opening, person.types] : []), "Enter"];
}

/** A running host. Each move types a prompt, has the model make one call, and waits for the turn to end. */
export interface Session {
  /** Both return what the host told the model of the call. `file` is from the root. */
  write(file: string, content: string): Promise<string>;
  shell(command: string): Promise<string>;
  /** The model asks with `input`. Returns the screen that the person had before them. */
  ask(input: unknown, person: Person): Promise<string>;
  /** Has the host compact, and returns the whole of the model's first request afterwards. */
  compact(): Promise<string>;
  transcript(): string;
}

export interface Driver {
  /** The value of `init --host`. */
  host: string;
  questionTool: string;
  start(repository: Repository): Promise<Session>;
}

const GATED = "db/schema.sql";
const point = {
  id: "db.engine",
  asks: "Which database do we use?",
  gate_globs: ["db/**"],
  options: ["SQLite", "Postgres"],
};

const approval = {
  id: "app.routes",
  asks: "Add this route?",
  kind: "approval",
  scope: "subject",
  gate_globs: ["app/**"],
};

/** A repository with one point, by default a choice that gates db/, installed for `host` and committed. */
export function installedFor(
  host: string,
  config: object = { ask: {}, decisions: {} },
  only: object = point,
): Repository {
  const repository = scratchRepository({ "askfirst.json": config, [POINTS]: { points: [only] } });
  const init = repository.askfirst("init", "--yes", "--host", host);
  expect(init.status, init.stderr).toBe(0);
  repository.commit("Install askfirst");
  return repository;
}

function expectCleanAudit(repository: Repository, session: Session): void {
  const audit = repository.askfirst("audit", session.transcript());
  expect(audit.stdout).toContain("PASS");
  expect(audit.status, audit.stdout + audit.stderr).toBe(0);
}

export function sameOnEveryHost({ host, questionTool, start }: Driver, name = host): void {
  test(`${name}: a gated file is written only after the person has answered`, async () => {
    const repository = installedFor(host);
    const session = await start(repository);

    await session.write("notes.txt", "free\n");
    expect(repository.read("notes.txt")).toBe("free\n");

    const refusal = await session.write(GATED, "first\n");
    expect(refusal).toContain(`call ${questionTool} with this input`);
    expect(await session.shell(`mkdir -p db && echo shell > ${GATED}`)).toContain("[db.engine]");
    expect(repository.exists(GATED)).toBe(false);

    await session.ask(offeredIn(refusal), "declines");
    expect(await session.write(GATED, "declined\n")).toContain("db.engine");
    expect(repository.exists(GATED)).toBe(false);

    await session.ask(offeredIn(refusal), "picks");
    await session.write(GATED, "answered\n");
    expect(repository.read(GATED)).toBe("answered\n");
    expect(repository.read("docs/adoption-provenance.md")).toMatch(/db\.engine.*human/);

    expect(await session.compact()).toMatch(/Decisions made earlier[\s\S]*SQLite[\s\S]*Which database do we use\?/);
    await session.write("db/seed.sql", "compacted\n");
    expect(repository.read("db/seed.sql")).toBe("compacted\n");

    expectCleanAudit(repository, session);
  });

  test(`${name}: a yes covers the file that the question lists, and only "Yes to all" covers more`, async () => {
    const repository = installedFor(host, { ask: {} }, approval);
    const session = await start(repository);
    const [listed, sibling, other] = ["注文", "__設定__", "other"].map((page) => `app/[id]/(café)/${page}.tsx`);

    const question = offeredIn(await session.write(listed, "early\n"));
    expect(await session.ask(question, "picks")).toContain(listed);
    await session.write(listed, "approved\n");
    expect(repository.read(listed)).toBe("approved\n");
    expect(answersOnDisk(repository)).toMatchObject([{ state: "approved", covers: "list", subjects: [listed] }]);

    // The longest list that is spelt out, and then one that a digest stands for.
    for (const count of [8, 9]) {
      const files = Array.from({ length: count }, (_, at) => `app/[id]/${"très-long-".repeat(15)}${count}-${at}.tsx`);
      const command = `touch '${files.join("' '")}'`;
      await session.ask(offeredIn(await session.shell(command)), "picks");
      await session.shell(command);
      expect(files.filter(repository.exists)).toEqual(files);
    }

    const refusal = await session.write(sibling, "early\n");
    expect(refusal).toContain("An answer covers only what its question named.");
    expect(repository.exists(sibling)).toBe(false);

    const screen = await session.ask(offeredIn(refusal), { down: 1 });
    expect(screen).toContain(sibling);
    expect(screen).toContain("Yes to all");
    await session.write(other, "all\n");
    expect(repository.read(other)).toBe("all\n");
    expectCleanAudit(repository, session);
  });

  test(`${name}: a typed no or question opens nothing, and a typed answer does`, async () => {
    const repository = installedFor(host, { ask: {} }, { ...point, allowed_provenance: ["human"] });
    const session = await start(repository);
    const question = offeredIn(await session.write(GATED, "early\n"));
    const down = point.options.length;

    for (const types of ["No. Leave the database alone", "Which one is cheaper?"]) {
      await session.ask(question, { down, types });
      expect(await session.write(GATED, "unclear\n")).toContain(`replied "${types}", which decides nothing`);
      expect(repository.exists(GATED)).toBe(false);
      expect(answersOnDisk(repository)).toEqual([]);
    }

    await session.ask(question, { down, types: "DuckDB" });
    await session.write(GATED, "typed\n");
    expect(repository.read(GATED)).toBe("typed\n");
    expect(answersOnDisk(repository)).toMatchObject([{ state: "human", answer: "DuckDB" }]);
    expectCleanAudit(repository, session);
  });
}
