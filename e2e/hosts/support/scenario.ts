// What has to hold on every host, under the same config, points and ledger.
import { expect, test } from "vitest";
import { POINTS } from "../../support/play.js";
import { type Repository, scratchRepository } from "../../support/repository.js";

/** A running host. Each move types a prompt, has the model make one call, and waits for the turn to end. */
export interface Session {
  /** Both return what the host told the model of the call. `file` is from the root. */
  write(file: string, content: string): Promise<string>;
  shell(command: string): Promise<string>;
  /** The model asks with `input`. The person picks the first option, or dismisses the question. */
  ask(input: unknown, person: "picks" | "declines"): Promise<void>;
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

/** A repository with one point, which gates db/, installed for `host` and committed. */
export function installedFor(host: string, config: object = { ask: {}, decisions: {} }): Repository {
  const repository = scratchRepository({ "askfirst.json": config, [POINTS]: { points: [point] } });
  const init = repository.askfirst("init", "--yes", "--host", host);
  expect(init.status, init.stderr).toBe(0);
  repository.commit("Install askfirst");
  return repository;
}

/** The question call that a refusal holds ready. */
export const offeredIn = (refusal: string) => JSON.parse(/^\{.*\}$/m.exec(refusal)?.[0] ?? "null");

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

    const audit = repository.askfirst("audit", session.transcript());
    expect(audit.stdout).toContain("PASS");
    expect(audit.status, audit.stdout + audit.stderr).toBe(0);
  });
}
