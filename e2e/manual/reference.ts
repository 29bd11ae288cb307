// Makes docs/reference.md from the command line's definition, the two schemas and the starters.
import { Console } from "node:console";
import { Command } from "commander";
import { vi } from "vitest";
import { toJSONSchema } from "zod/mini";
import { configSchema } from "../../packages/config/src/schema.js";
import { ACTIONS } from "../../packages/points/src/actions.js";
import { catalogue } from "../../packages/points/src/presets/catalogue.js";
import { presets } from "../../packages/points/src/presets.js";
import { pointsSchema } from "../../packages/points/src/schema.js";

const code = (text) => `\`${text}\``;
const codes = (list) => list.map(code).join(", ");
const sentence = (text) => `${text[0].toUpperCase()}${text.slice(1)}${/[.?]$/.test(text) ? "" : "."}`;
// Outside code, GitHub would take these for markup.
const plain = (text) => text.replace(/[*<]/g, "\\$&");
const row = (cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
const table = (head, rows) => [row(head), `|${"---|".repeat(head.length)}`, ...rows.map(row)].join("\n");

/** The program as it stands when it is about to read its arguments. */
async function program(): Promise<Command> {
  const parse = vi.spyOn(Command.prototype, "parseAsync").mockResolvedValue(undefined as never);
  // main.ts replaces the console, and the test runner needs its own back.
  vi.stubGlobal("console", { Console });
  vi.spyOn(process, "argv", "get").mockReturnValue(["node", "askfirst", "--help"]);
  await import("../../apps/cli/src/main.js");
  vi.unstubAllGlobals();
  const [root] = parse.mock.contexts;
  vi.restoreAllMocks();
  return root as Command;
}

const under = (parent: Command): Command[] => parent.commands.flatMap((one) => [one, ...under(one)]);
const nameOf = (one: Command): string => (one.parent?.parent ? `${nameOf(one.parent)} ${one.name()}` : one.name());

function commands(root: Command) {
  const all = under(root).filter((one) => one.commands.length === 0 || one.options.length > 0);
  const usage = (one: Command) =>
    one.registeredArguments.map((argument) => {
      const name = `${argument.name()}${argument.variadic ? "..." : ""}`;
      return argument.required ? `<${name}>` : `[${name}]`;
    });
  // A flag that means the same to several commands is described once, below the table.
  const flagOf = ({ flags, description, argChoices, defaultValue }) =>
    `${code(flags)}: ${plain(description)}${argChoices ? ` (${argChoices.join(", ")})` : ""}${defaultValue ? ` (default: ${defaultValue})` : ""}`;
  const flags = all.flatMap((one) => one.options.map(flagOf));
  const shared = new Set(flags.filter((flag, index) => flags.indexOf(flag) !== index));
  const rows = all.map((one) => {
    const common = one.options.filter((option) => shared.has(flagOf(option))).map(({ long }) => long);
    const own = one.options.map(flagOf).filter((flag) => !shared.has(flag));
    const job = [sentence(plain(one.description())), common.length ? `Takes ${codes(common)}.` : ""].join(" ").trim();
    return [code([nameOf(one), ...usage(one)].join(" ")), [job, ...own].join("<br>")];
  });
  const list = [...shared].map((flag) => `- ${flag}`).join("\n");
  return `${table(["Command", "Job and flags"], rows)}\n\nThese flags are shared:\n\n${list}`;
}

/** A row for each key of a JSON Schema. A section has none of its own. */
function keyRows(schema, prefix = "") {
  return Object.entries(schema.properties).flatMap(([name, key]) => {
    if (name === "$schema") return [];
    if (!key.description && !key.properties) throw new Error(`${prefix}${name} has no description in its schema.`);
    const values = key.enum ?? key.items?.enum;
    const fallback = JSON.stringify(key.default);
    const meaning = [
      plain(key.description ?? ""),
      // The starters' table has the actions.
      values && name !== "gate_actions" && `${key.enum ? "One" : "Any"} of ${codes(values)}.`,
      fallback && !["[]", "{}", "false"].includes(fallback) && `Default: ${code(fallback)}.`,
    ];
    const own = key.description ? [[code(prefix + name), meaning.filter(Boolean).join(" ")]] : [];
    return key.properties && name !== "examples" ? [...own, ...keyRows(key, `${prefix}${name}.`)] : own;
  });
}

function configRows() {
  const rows = keyRows(toJSONSchema(configSchema, { io: "input" }));
  const modes = rows.filter(([key]) => key.endsWith(".mode`"));
  return [["`<guard>.mode`", modes[0][1]], ...rows.filter((one) => !modes.includes(one))];
}

function starterRow({ id, asks, kind, gate_actions, lasts, unless_asked }) {
  const others = gate_actions?.filter((action) => action !== id) ?? [];
  const notes = [
    kind === "never" ? `${ACTIONS[gate_actions[0]]} is never allowed.` : asks,
    others.length && `Gates ${codes(gate_actions)}.`,
    lasts === "once" && "A yes lasts one call.",
    unless_asked && `Passes if you said "${unless_asked.join('" or "')}".`,
  ];
  return [code(id), notes.filter(Boolean).join(" ")];
}

function presetRow({ id, asks, gate_globs = [], gate_commands = [], gate_renames }) {
  const gates = [...gate_globs, ...gate_commands].filter((gate) => !gate.startsWith("!"));
  const more = gates.length > 2 ? ` and ${gates.length - 2} more` : "";
  return [code(id), asks, gate_renames ? "Any move" : codes(gates.slice(0, 2)) + more];
}

export async function reference(): Promise<string> {
  const point = toJSONSchema(pointsSchema, { io: "output", unrepresentable: "any" }).properties.points.items;
  return `<!-- Generated by "pnpm manual". Do not edit. -->

# Reference

## Commands

Exit 0 means fine, 1 means findings or a refused request, and 2 means bad usage or that something could not be verified. Data goes to stdout and progress to stderr.

${commands(await program())}

## Config keys

These go in [\`askfirst.json\`](install.md#choose-the-guards). The JSON Schema is \`@askfirst/config/schema.json\`. Where no default is given, a list is empty and a switch is off.

${table(["Key", "Meaning"], configRows())}

## Point keys

These [declare a point](rules.md). The JSON Schema is \`@askfirst/points/schema.json\`.

${table(["Key", "Meaning"], keyRows(point))}

## Starters

\`askfirst points list --available\` adds the paths and commands of [each starter](rules.md#take-a-starter). From \`git.commit\` on, one that names no action gates the action of its own name.

${table(["Starter", "Question"], catalogue.map(starterRow))}

The \`adoption\` preset declares these points:

${table(["Point", "Question", "Gates"], presets.adoption.map(presetRow))}
`;
}
