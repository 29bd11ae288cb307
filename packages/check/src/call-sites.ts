import { posix } from "node:path";
import type { AskConfig } from "@askfirst/config";
import type { Policy } from "@askfirst/core";
import { bareLabel, type CallSite, type CompiledPoint, gatesPath } from "@askfirst/points";
import type { CheckFinding } from "./finding.js";
import { gatesEveryWrite } from "./gated-files.js";
import { changedSinceInit } from "./history.js";
import { declarationLine, isSharedIn, textAt } from "./ledger-source.js";
import { ENTRY_PAGE, readSkills, type SkillFile } from "./skill-files.js";

export const SKILL_FOLDERS = [".claude/skills", "skills"];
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

const warning = (kind: string, ...about: Parameters<typeof finding>): CheckFinding => ({
  ...finding(...about),
  severity: "warning",
  kind,
});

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
  // Where a section puts several questions, one is the point's, and the others have recommendations of their own.
  const own = site.options.find(({ labels }) => !orderFault(point, labels)) ?? site.options[0];
  const forOthers = { ...point, recommended: point.recommended === null ? null : undefined };
  return site.options.flatMap(({ line, labels }) => {
    const fault = orderFault(line === own?.line ? point : forOthers, labels);
    return fault ? [finding(point.id, file, line, fault)] : [];
  });
}

const isNamedBy = (name: string, each: SkillFile) =>
  [each.name, each.file, `${each.skill}/${each.name}`].includes(name);

const asks = ({ sites }: SkillFile, id: string) => sites.some((site) => site.id === id && site.calls);

/** The skills that have to ask a point: those that it names, or else those that have a page that it names. */
function skillsOf(point: CompiledPoint, all: SkillFile[]): string[] {
  const named = all.filter((page) => listOf(point.file).some((name) => isNamedBy(name, page)));
  return point.skill === undefined ? [...new Set(named.map(({ skill }) => skill))] : listOf(point.skill);
}

/** Holds a point against the pages of one skill that has to ask it. */
function unasked({ id, file }: CompiledPoint, pages: SkillFile[]): CheckFinding[] {
  const named = pages.filter((page) => listOf(file).some((name) => isNamedBy(name, page)));
  const asking = pages.find((page) => asks(page, id));
  if (asking) {
    const lacking = file !== undefined && named.length === 0 ? [asking] : named.filter((page) => !asks(page, id));
    const message = `is asked in ${asking.file}, and its "file" names ${listOf(file).join(" and ")}. Name the pages that ask it, or remove "file".`;
    return lacking.map((page) => warning("other-page", id, page.file, 1, message));
  }
  for (const page of pages) {
    const site = page.sites.find((each) => each.id === id);
    const message =
      "has a section here that never calls the question tool. Tell the agent to call AskUserQuestion in it.";
    if (site) return [finding(id, page.file, site.line, message)];
  }
  const page = named[0] ?? pages.find(({ name }) => name === ENTRY_PAGE) ?? pages[0];
  const message = `names this skill, which has no call site for it. Add a section "## [${id}]" that calls AskUserQuestion.`;
  return page ? [finding(id, page.file, 1, message)] : [];
}

/** The first place in each skill that names one of the point's paths, where the skill never asks it. */
function silentMentions(point: CompiledPoint, all: SkillFile[]): CheckFinding[] {
  if (!gatesEveryWrite(point)) return [];
  const asking = all.filter((page) => asks(page, point.id));
  const covered = new Set([...listOf(point.skill), ...asking.map(({ skill }) => skill)]);
  return all.flatMap(({ skill, file, text }) => {
    if (covered.has(skill)) return [];
    for (const match of text.matchAll(/[\p{L}\p{N}_./*<>{}-]+/gu)) {
      const path = match[0].replace(/^\*+(?!\/)|^\.\//, "").replace(/(?<!\/\**)[.*]+$/, "");
      if (!/[./]/.test(path) || !gatesPath(point, path)) continue;
      covered.add(skill);
      const message = `gates ${path}, which this skill names without asking. If the skill writes it, add a call site and name the skill in the point.`;
      const line = text.slice(0, match.index).split("\n").length;
      return [warning("unasked-path", point.id, file, line, message)];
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
    const skills = skillsOf(point, all);
    askers.set(point.id, skills);
    const pagesOf = (name: string) => all.filter(({ skill }) => skill === name);
    // It may come with a plugin, or from the person's own folder.
    const elsewhere = skills.length > 0 ? skills.filter((skill) => pagesOf(skill).length === 0) : listOf(point.file);
    for (const name of elsewhere) {
      const message = `names ${name}, which is not under ${folders.join(" or ")}, so its call site is not checked. If it is in this repository, correct "skill" and "file", or set check.skills in askfirst.json.`;
      findings.push(warning("skill-elsewhere", point.id, ask.points, declarationLine(source, point.id), message));
    }
    findings.push(...skills.flatMap((skill) => unasked(point, pagesOf(skill))), ...silentMentions(point, all));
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
  const isSinceInit = changedSinceInit(root);
  return findings.map((found) => {
    const page = all.find(({ file }) => file === found.file);
    if (found.severity !== "error" || !page) return found;
    const folder = page.file.slice(0, -page.name.length - 1);
    const isNew = isSinceInit(folder) || (byId.has(found.point ?? "") && isSinceInit(ask.points));
    return isNew ? found : { ...found, severity: "warning" };
  });
}
