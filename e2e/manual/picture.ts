// Makes docs/refusal.svg. All output in it comes from the built command line and the hook that it installs.
import { askfirst, LEDGER } from "@askfirst/test-kit";
import { scratch } from "@askfirst/test-kit/conversations";
import { expect } from "vitest";

const COLOURS = { command: "#f0f6fc", output: "#9da7b3", actor: "#79c0ff", refusal: "#ffa198", pass: "#7ee787" };
const [COLUMNS, CELL, LINE, MARGIN] = [92, 8.4, 20, 20];
const FILE = "db/schema.sql";

type Line = [keyof typeof COLOURS, string];

async function session(): Promise<Line[]> {
  const s = scratch();
  expect(askfirst(s, ["init", "--yes"]).status).toBe(0);
  const args = ["points", "add", "db.engine", "--asks", "Which database do we use?", "--glob", "db/"];
  const added = askfirst(s, args);
  expect(added.status).toBe(0);
  s.commit();

  const refusal = await s.write(FILE);
  expect(refusal.decision).toBe("deny");
  const [{ question, options }] = JSON.parse(refusal.text.match(/^\{.*\}$/m)[0]).questions;
  await s.ask(question, options, "Postgres");
  const retry = await s.write(FILE);
  await s.stop();
  expect([retry.decision, s.read(LEDGER)]).toEqual(["pass", expect.stringMatching(/db\.engine.*human/)]);
  const explained = askfirst(s, ["explain", FILE]).stdout;

  const typed = (words) => `$ askfirst ${words.map((word) => (word.includes(" ") ? `"${word}"` : word)).join(" ")}`;
  return [
    ["command", typed(args)],
    ["output", `${added.stdout.match(/^\[db\.engine\].*?(?=\n\n)/ms)[0]}\n`],
    ["actor", `The agent tries to write ${FILE}, and the hook refuses:`],
    ["refusal", `${refusal.text.trim().replace(/^(\{.{85}).*/ms, "$1…")}\n`],
    ["actor", 'The agent asks, and you answer "Postgres".\n'],
    ["command", typed(["explain", FILE])],
    // The rest of it holds the date.
    ["pass", explained.split("\n")[0]],
  ];
}

const wrapped = (line: string) => line.match(new RegExp(`.{1,${COLUMNS}}(?: |$)`, "g")) ?? [""];
const escaped = (text: string) => text.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);

export async function picture(): Promise<string> {
  const lines = (await session()).flatMap(([kind, text]) =>
    text
      .split("\n")
      .flatMap(wrapped)
      .map((line) => ({ colour: COLOURS[kind], line: line.trimEnd() })),
  );
  const [width, height] = [Math.ceil(COLUMNS * CELL) + 2 * MARGIN, lines.length * LINE + 2 * MARGIN];
  const texts = lines.flatMap(({ colour, line }, index) =>
    line
      ? `<text x="${MARGIN}" y="${MARGIN + 14 + index * LINE}" fill="${colour}" xml:space="preserve">${escaped(line)}</text>`
      : [],
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace" font-size="14">
<title>askfirst refuses a write until a person has answered</title>
<rect width="${width}" height="${height}" rx="8" fill="#0d1117"/>
${texts.join("\n")}
</svg>
`;
}
