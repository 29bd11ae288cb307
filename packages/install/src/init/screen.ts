// What `init` would do, as one screen.
import { gatesInWords, limitsInWords } from "@askfirst/points";
import { oneLine } from "@askfirst/scrub";
import stringWidth from "string-width";
import type { Choices, Offer } from "../install.js";
import { clipped, wrapped } from "../lines.js";
import { configOf } from "./guard-offers.js";
import type { Tally } from "./history.js";
import { combined, type Proposal } from "./proposals.js";

const HEADINGS = { declared: "Your points", rule: "Your written rules", starter: "Starters", preset: "Preset" };
/** For the starters whose question is too long for a row. */
const SHORTER: Record<string, string> = {
  "db.migration": "Change a committed migration?",
  "db.drop": "Drop something from the database?",
  "api.removal": "Break an API that clients use?",
};
const LABEL = " ".repeat(9);
const NAME_WIDTH = 22;

export interface Screen {
  title: string;
  tallyOf(proposal: Proposal): Tally | undefined;
  width: number;
  /** Where the points need more lines, those that matter least are only named. */
  height: number;
}

/** A rule goes by the place where it is written. */
export const nameOf = ({ origin, point }: Proposal) =>
  (origin === "rule" && point.source?.replace(/.*\//, "")) || point.id;

/** Such as `asks   Publish this package?` or `never  running npm test`. */
export function effectOf({ origin, point }: Proposal): string {
  const { kind, asks, gate_branches, by_hand } = point;
  const gates = gatesInWords(point).join(", ").replace("creating, editing or deleting", "changing");
  const where = gate_branches && limitsInWords({ ...point, when: undefined })[0];
  const what =
    kind === "never" || (origin === "rule" && !point.gate_content)
      ? [gates, where, by_hand && "by hand"]
      : [(origin === "starter" && SHORTER[point.id]) || asks];
  return `${kind === "never" ? "never" : "asks "}  ${oneLine(what.filter(Boolean).join(" "), 300)}`;
}

function countOf({ point }: Proposal, tally: Tally | undefined): string {
  if (!tally?.of) return "-";
  // Whether the person had asked for it, or what was decided by then, is not looked up.
  const isMost = tally.held > 0 && (point.unless_asked || point.when);
  return `${isMost ? "≤" : ""}${tally.held}${tally.partial ? "+" : ""} of ${tally.of} ${tally.unit}${tally.of === 1 ? "" : "s"}`;
}

function notesOn(counts: string[], tallies: (Tally | undefined)[]): string {
  const lacks = (unit: Tally["unit"]) => tallies.some((tally) => tally?.unit === unit && !tally.of);
  const missing = [lacks("commit") && "commits", lacks("call") && "agent conversations"].filter(Boolean).join(" or ");
  return [
    missing && `- not counted: no past ${missing} here to judge by.`,
    counts.some((count) => count.includes("+")) && "+ at least: some files were too large or too many to read.",
    counts.some((count) => count.includes("≤")) &&
      "≤ at most: it passes when you ask for it, or its condition is not met.",
  ]
    .filter(Boolean)
    .join("\n");
}

function factsOf(offer: Offer, choices: Choices): [label: string, text: string][] {
  const hosts = offer.hosts.filter(({ name, wired }) => wired || choices.hosts.includes(name));
  const agents = hosts.map(
    ({ name, title, found, wired }) =>
      title +
      (wired ? " (wired)" : found ? ` (found ${found})` : name === offer.hosts[0]?.name ? " (the default)" : ""),
  );
  const guards = Object.entries(offer.config ?? configOf(choices.guards)).flatMap(([name, section]) => {
    if (typeof section !== "object" || Array.isArray(section)) return [];
    const does = { ask: "refuses until you answer", decisions: "remembers your answers" }[name];
    return "mode" in section && section.mode !== "enforce"
      ? `${name} (${section.mode === "warn" ? "only warns" : section.mode})`
      : does
        ? `${name} (${does})`
        : name;
  });
  const hasNoRule = offer.available.length > 0 && !offer.available.some(({ origin }) => origin === "rule");
  const edited = offer.editsFor(choices);
  const files = offer.local
    ? "for you alone, in git's own folder: nothing to commit"
    : `for the team, to commit${edited.length ? `; edits ${edited.join(", ")}` : ""}`;
  const others = offer.others.filter(({ file }) => hosts.some((host) => host.file === file));
  return [
    ["Agents", agents.join(", ")],
    ["Guards", guards.join(", ") || "none"],
    ["Files", files],
    ...(hasNoRule
      ? [["Rules", "none learned from AGENTS.md and its kin; see askfirst points learn"] as [string, string]]
      : []),
    ...others.map(({ name, shared }): [string, string] =>
      choices.takeOver && !shared
        ? ["Replaces", `${name}, which reads the same points; uninstall gives it back`]
        : ["Keeps", `${name}, which reads the same points and also judges each call`],
    ),
  ];
}

/** The lines that say what `choices` come to. */
export function screenOf(offer: Offer, choices: Choices, { title, tallyOf, width, height }: Screen): string[] {
  const facts = factsOf(offer, choices).flatMap(([label, text]) =>
    wrapped(oneLine(text), width - LABEL.length).map((line, at) => (at ? LABEL : label.padEnd(LABEL.length)) + line),
  );
  const rows = combined(choices.points).shown.map((proposal) => {
    const tally = tallyOf(proposal);
    return {
      ...proposal,
      tally,
      name: clipped(oneLine(nameOf(proposal)), NAME_WIDTH),
      count: countOf(proposal, tally),
    };
  });
  const notes = wrapped(
    notesOn(
      rows.map(({ count }) => count),
      rows.map(({ tally }) => tally),
    ),
    width,
  ).filter(Boolean);
  const column = "Would have held";
  const nameWidth = Math.max(0, ...rows.map(({ name }) => stringWidth(name)));
  const padded = (text: string, to: number) => text + " ".repeat(Math.max(0, to - stringWidth(text)));
  const aside = (left: string, right: string) => {
    const room = width - right.length - 2;
    return `${padded(clipped(left, room), room)}  ${right}`.trimEnd();
  };

  function tableWithout(folded: typeof rows): string[] {
    const groups = Object.entries(HEADINGS).filter(([origin]) => rows.some((row) => row.origin === origin));
    return groups.flatMap(([origin, heading], at) => {
      const own = rows.filter((row) => row.origin === origin);
      const names = own.filter((row) => folded.includes(row)).map(({ name }) => name);
      return [
        aside(heading, at ? "" : column),
        ...own
          .filter((row) => !folded.includes(row))
          .map((row) => aside(`  ${padded(row.name, nameWidth)}  ${effectOf(row)}`, row.count)),
        ...(names.length
          ? [
              clipped(
                `  ${names.length < own.length ? `and ${names.length} more` : `${names.length} points`}: ${names.join(", ")}`,
                width,
              ),
            ]
          : []),
      ];
    });
  }

  // What has held something, and then a written rule, is the most likely to surprise.
  const weight = ({ origin, tally }: (typeof rows)[number]) =>
    (tally?.held ? 4 : 0) + (origin === "rule" ? 2 : 0) + (tally?.of ? 1 : 0);
  const leastFirst = rows.toReversed().sort((a, b) => weight(a) - weight(b));
  const lines = (folded: number) => [
    ...wrapped(title, width),
    "",
    ...facts,
    ...(rows.length ? ["", ...tableWithout(leastFirst.slice(0, folded)), ...notes] : []),
  ];
  let folded = 0;
  while (folded < rows.length && lines(folded).length > height) folded++;
  return lines(folded);
}
