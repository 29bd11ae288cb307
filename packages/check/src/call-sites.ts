import { posix } from "node:path";
import type { AskConfig } from "@askfirst/config";
import type { Policy } from "@askfirst/core";
import { bareLabel, type CallSite, type CompiledPoint, gatesPath } from "@askfirst/points";
import type { CheckFinding } from "./finding.js";
import { gatesEveryWrite } from "./gated-files.js";
import { declarationLine, isSharedIn, textAt } from "./ledger-source.js";
import { readSkills, type SkillFile } from "./skill-files.js";

const SKILL_FOLDERS = [".claude/skills", "skills"];
const MARKED = /[([]recommended[)\]]/i;

const listOf = (value: string | string[] | undefined) => [value ?? []].flat().map((each) => posix.normalize(each));
const wordsOf = (label: string) =>
  `${
    bareLabel(label)
      .match(/[\p{L}\p{N}+#]+/gu)
      ?.join(" ") ?? label
  } `;

function finding(point: string, file: string, line: number, message: string): CheckFinding {
  return { rule: "call-site", severity: "error", file, line, message: `[${point}] ${message}`, point };
}

function orderFault({ recommended, options = [] }: CompiledPoint, labels: string[]): string | undefined {
  const [lead = "", ...others] = labels;
  if (recommended === null && labels.some((label) => MARKED.test(label))) {
    return "asks for consent, so no option may be marked as recommended. Remove the mark.";
  }
  if (others.some((label) => MARKED.test(label))) return "marks an option that does not lead. Mark only the first.";
  if (!recommended || wordsOf(lead) === wordsOf(recommended)) return undefined;
  // A site may explain the answer after naming it, unless that spells another of the point's answers.
  const isAnother = options.some((option) => wordsOf(option) === wordsOf(lead));
  if (!isAnother && wordsOf(lead).startsWith(wordsOf(recommended))) return undefined;
  return `recommends "${recommended}", and this line leads with "${lead}". Put "${recommended}" first.`;
}

function siteFindings(point: CompiledPoint, site: CallSite, file: string): CheckFinding[] {
  if (site.options.length === 0 && point.recommended) {
    const message = `is asked here without its options. Add the line "Options, in order: ${point.recommended} / …".`;
    return [finding(point.id, file, site.line, message)];
  }
  return site.options.flatMap(({ line, labels }) => {
    const fault = orderFault(point, labels);
    return fault ? [finding(point.id, file, line, fault)] : [];
  });
}

const isNamedBy = (name: string, each: SkillFile) =>
  [each.name, each.file, `${each.skill}/${each.name}`].includes(name);

/** The files that have to ask a point, and what it names that does not exist. */
function promised(point: CompiledPoint, all: SkillFile[]) {
  const skills = listOf(point.skill);
  const names = listOf(point.file ?? (skills.length > 0 ? "SKILL.md" : []));
  const files = all.filter(
    (each) => (skills.length === 0 || skills.includes(each.skill)) && names.some((name) => isNamedBy(name, each)),
  );
  const skillsLacking = skills.filter((skill) => !files.some((each) => each.skill === skill));
  const namesLacking = names.filter((name) => !files.some((each) => isNamedBy(name, each)));
  const missing =
    skillsLacking.length > 0 ? skillsLacking.map((skill) => `${skill}/${names.join(" or ")}`) : namesLacking;
  return { files, missing };
}

function unasked({ id }: CompiledPoint, { file, sites }: SkillFile): CheckFinding[] {
  const own = sites.filter((site) => site.id === id);
  if (own.some(({ calls }) => calls)) return [];
  const message = own[0]
    ? "has a section here that never calls the question tool. Tell the agent to call AskUserQuestion in it."
    : `names this file, which has no call site for it. Add a section "## [${id}]" that calls AskUserQuestion.`;
  return [finding(id, file, own[0]?.line ?? 1, message)];
}

/** The first place in each skill that names one of the point's paths, where the skill never asks it. */
function silentMentions(point: CompiledPoint, all: SkillFile[]): CheckFinding[] {
  if (!gatesEveryWrite(point)) return [];
  const asking = all.filter(({ sites }) => sites.some(({ id, calls }) => id === point.id && calls));
  const covered = new Set([...listOf(point.skill), ...asking.map(({ skill }) => skill)]);
  return all.flatMap(({ skill, file, text }) => {
    if (covered.has(skill)) return [];
    for (const match of text.matchAll(/[\p{L}\p{N}_./*<>{}-]+/gu)) {
      const path = match[0].replace(/^\*+(?!\/)|^\.\//, "").replace(/(?<!\/\**)[.*]+$/, "");
      if (!/[./]/.test(path) || !gatesPath(point, path)) continue;
      covered.add(skill);
      const message = `gates ${path}, which this skill names without asking. If the skill writes it, add a call site and name the skill in the point.`;
      const line = text.slice(0, match.index).split("\n").length;
      return [{ ...finding(point.id, file, line, message), severity: "warning" as const }];
    }
    return [];
  });
}

/** Holds the points against the skills that ask them, in both directions. */
export function checkCallSites({ root, config, points }: Policy, ask: AskConfig): CheckFinding[] {
  const folders = config?.check?.skills ?? SKILL_FOLDERS;
  const byId = new Map(points.map((point) => [point.id, point]));
  const all = readSkills(root, folders, [...byId.keys()]);
  const source = textAt(root, ask.points);
  const findings: CheckFinding[] = [];
  const askers = new Map<string, string[]>();
  // A shared point cannot know this repository's skills.
  const isShared = isSharedIn(root, ask);

  for (const point of points.filter(({ id }) => !isShared(id))) {
    const { files, missing } = promised(point, all);
    askers.set(point.id, files.map(({ skill }) => skill).concat(listOf(point.skill)));
    for (const name of missing) {
      const message = `names ${name}, which is not under ${folders.join(" or ")}. Correct "skill" and "file", or set check.skills in askfirst.json.`;
      findings.push(finding(point.id, ask.points, declarationLine(source, point.id), message));
    }
    findings.push(...files.flatMap((file) => unasked(point, file)), ...silentMentions(point, all));
  }
  for (const { skill, file, sites } of all) {
    for (const site of sites.filter(({ calls }) => calls)) {
      const point = byId.get(site.id);
      if (!(point && isShared(point.id)) && !askers.get(site.id)?.includes(skill)) {
        const message = point
          ? `is asked here, and its point does not name this skill. Add "${skill}" to its "skill" in ${ask.points}.`
          : `is asked here, and is no declared point. Correct the id, or declare it in ${ask.points}.`;
        findings.push(finding(site.id, file, site.line, message));
      }
      if (point) findings.push(...siteFindings(point, site, file));
    }
  }
  return findings;
}
