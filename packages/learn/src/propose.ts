// From the text of instruction files to points.
import { catalogue } from "@askfirst/points/presets";
import { oneLine } from "@askfirst/scrub";
import { gatesAllOf, isNever, type Written, withFreeId } from "./combine.js";
import { type Deed, deedsOf } from "./deeds.js";
import { ownGate, withTopic } from "./own-gates.js";
import { isOrder, type Rule, rulesOf } from "./rule.js";
import { starterFor } from "./starter-rows.js";
import { spaced, statementsOf } from "./statements.js";

export interface InstructionFile {
  name: string;
  text: string;
}

export interface Learned {
  proposals: Written[];
  /** Every rule in its order, with the proposals that hold it. One with none was left. */
  rules: { source: string; text: string; points: Written[] }[];
}

const LISTS = ["gate_actions", "gate_branches", "gate_globs", "gate_commands", "unless_asked"] as const;

/** The words of an order that lifts the rule. A bare "edit" or "run" would lift it in nearly every turn. */
function orderWords(
  { verb, object }: Deed,
  { use, gate_commands: commands, gate_actions: actions }: Written,
): string[] {
  if (use === "git.force-push") return ["force-push", "force push"];
  if (use === "git.rewrite") return actions?.map((action) => action.slice(4)) ?? ["amend", "rebase", "squash"];
  if (["merge", "publish"].includes(verb)) return [verb];
  if (!use) return commands?.map((command) => `run ${command}`) ?? [];
  const noun = /\b(?:pr|pull request|issue|branch)/i.exec(object)?.[0].toLowerCase();
  const nouns = noun?.startsWith("p")
    ? ["a pr", "a pull request"]
    : noun
      ? [`${noun === "issue" ? "an" : "a"} ${noun}`]
      : [];
  return ["create", "open"].includes(verb) ? nouns.flatMap((one) => [`create ${one}`, `open ${one}`]) : [];
}

function pointFor(deed: Deed, rule: Rule, exists: (path: string) => boolean): Written | undefined {
  // Whether a dependency is "heavy" is for the person who is asked to judge. A never has nobody to ask.
  const object = rule.kind === "never" ? deed.object : deed.object.replace(/\b(?:heavy|large|major|significant) /i, "");
  const gate: Written | undefined = starterFor({ ...deed, object }) ?? ownGate(deed, rule, exists);
  if (!gate) return undefined;
  // The starter would hold the way that the rule recommends.
  if (gate.use === "git.force-push" && /\b(?:use|prefer) [^.;]*--force-with-lease/i.test(rule.rest))
    Object.assign(gate, { gate_actions: [], gate_commands: ["git push --force", "git push -f"] });
  if (rule.kind === "never")
    return { ...gate, kind: "never", ...(rule.instead && { instead: oneLine(rule.instead, 200) }) };
  const words = rule.unlessAsked ? orderWords(deed, gate) : [];
  return {
    ...gate,
    ...((!gate.use || isNever(gate)) && { kind: "approval" }),
    ...(words.length && { unless_asked: words }),
  };
}

/** Two points can be one where they differ in what they list and nothing else, and the sum is no wider. */
function areAlike(one: Written, other: Written): boolean {
  const same = (key: keyof Written) => `${one[key]}` === `${other[key]}`;
  const sameDeeds = same("gate_actions") && same("gate_commands") && !!one.gate_branches && !!other.gate_branches;
  const bothNarrowed = !one.use || (!!one.gate_actions && !!other.gate_actions);
  const isNear = !!one.use || (same("source") && !one.gate_globs === !other.gate_globs);
  return (
    isNear &&
    (["use", "kind", "by_hand", "gate_on"] as const).every(same) &&
    (sameDeeds || (same("gate_branches") && bothNarrowed && (same("unless_asked") || !one.use)))
  );
}

function absorb(point: Written, other: Written): void {
  for (const key of LISTS)
    if (other[key]) Object.assign(point, { [key]: [...new Set([...(point[key] ?? []), ...other[key]])] });
}

/** Names a point of the rule's own, and drops from a reference what its starter says anyway. */
function finish(point: Written, text: string): Written {
  const starter = catalogue.find(({ id }) => id === point.use);
  if (starter) {
    const { gate_actions: actions, ...rest } = point;
    return actions?.toSorted().join() === starter.gate_actions?.toSorted().join() ? rest : point;
  }
  const named = (point.gate_globs ?? point.gate_commands)?.[0] ?? "";
  const name =
    named
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.slice(0, 5)
      .join("-") ?? "rule";
  const asks = point.kind === "never" ? text : `${point.gate_globs ? "Change this file" : "Run this command"}?`;
  return {
    id: `${point.gate_globs ? "edit" : "run"}.${name}`,
    asks,
    ...point,
    ...(point.kind !== "never" && { scope: "subject" }),
  };
}

/** `exists` says whether a path is at the repository's root. A bare file name that is not may be in any folder. */
export function propose(files: InstructionFile[], exists: (path: string) => boolean = () => false): Learned {
  const drafts: { point: Written; text: string }[] = [];
  const rules = files.flatMap(({ name, text: markdown }) =>
    statementsOf(markdown).flatMap((statement) => {
      const source = `${name}:${statement.line}`;
      const found = rulesOf(statement).flatMap((rule) =>
        deedsOf(rule.phrase)
          .flatMap((deed) => withTopic(deed, rule))
          .map((deed) => pointFor(deed, rule, exists))
          .filter(Boolean)
          .map((point): Written => ({ ...point, source })),
      );
      if (found.length === 0 && !isOrder(statement)) return [];
      const text = oneLine(spaced(statement.text).slice(0, 2000), 300);
      for (const point of found) {
        const alike = drafts.find((draft) => areAlike(draft.point, point));
        if (alike) absorb(alike.point, point);
        else drafts.push({ point: { ...point }, text });
      }
      return [{ source, text, found }];
    }),
  );

  // Where one rule forbids what another allows on request, the exception is the team's last word.
  const replaces = (one: Written, other: Written) =>
    one.use === other.use &&
    gatesAllOf(one, other) &&
    (isNever(one) === isNever(other) || isNever(one) !== gatesAllOf(other, one));
  const kept = drafts.filter(({ point }, at) =>
    drafts.every(
      (other, index) => index === at || !replaces(other.point, point) || (index > at && replaces(point, other.point)),
    ),
  );
  const proposals: Written[] = [];
  for (const { point, text } of kept) proposals.push(withFreeId(finish(point, text), proposals));
  const holderOf = (point: Written) => {
    const holders = proposals.filter((one) => one.use === point.use && gatesAllOf(one, point));
    return [holders.find((one) => isNever(one) === isNever(point)) ?? holders[0] ?? point];
  };
  return {
    proposals,
    rules: rules.map(({ found, ...rule }) => ({ ...rule, points: [...new Set(found.flatMap(holderOf))] })),
  };
}
