import { join } from "node:path";
import type { Answer } from "@askfirst/answers";
import { type AskConfig, CONFIG_FILE } from "@askfirst/config";
import { type Policy, VENDOR_FILE } from "@askfirst/core";
import { committedText, git, statOf } from "@askfirst/files";
import { decide } from "@askfirst/gate";
import { definitions } from "@askfirst/hosts/setup";
import type { LedgerRow } from "@askfirst/ledger";
import { type CompiledPoint, declares, gatesPath, HANDFUL, isLayoutOnly, shownName, stubFault } from "@askfirst/points";
import type { CheckFinding } from "./finding.js";
import { changedSinceInit, foundBlobs, type History, historySince, isMoved } from "./history.js";
import { howToAnswer } from "./how-to-answer.js";
import { isSharedIn, textAt } from "./ledger-source.js";
import { isTemplate } from "./template.js";

/** Whether any write of a gated path needs the answer. Narrower points gate what people do daily without asking. */
export function gatesEveryWrite(point: CompiledPoint): boolean {
  const { kind, gate_on, gate_content, when, by_hand, gate_branches, unless_asked } = point;
  return (
    kind === "choice" &&
    new Set(gate_on).size === 3 &&
    !(gate_content || when || by_hand || gate_branches || unless_asked)
  );
}

interface Scene {
  root: string;
  ask: AskConfig;
  history: History;
  answers: Map<string, Answer[]>;
  isSinceInit(file: string): boolean;
  found: Map<string, string>;
}

/** What `init` writes, and so comes in with the points. */
function isInstalled(file: string, ask: AskConfig): boolean {
  const ofHosts = definitions.flatMap(({ file, skill }) => [file, skill]);
  return (
    [ask.ledger, ask.points, CONFIG_FILE, ...ofHosts].includes(file) ||
    /(?:^|\/)\.askfirst\/|^\.(?:gitattributes|\w+ignore)$/.test(file)
  );
}

/** Why a file that is marked as a stub is none, going by what it held before it was marked. */
function markedFault(id: string, file: string, text: string, { root, ask, history }: Scene): string | undefined {
  const against = (commit: string) => stubFault(id, text, committedText(root, file, commit), ask.stubChars);
  if (!against(history.commit)) return undefined;
  if (!declares(committedText(root, file) ?? "", id, "absent")) return against("HEAD");
  const log = ["--literal-pathspecs", "log", "--no-show-signature", "-1", "-s", "--format=%H", `-S${id}`];
  const marked = git(root, [...log, `${history.commit}..HEAD`, "--", file])?.trim();
  return against(marked ? `${marked}^` : history.commit);
}

/** The text of a gated file. One that is too large to read holds something all the same. */
const contentOf = (root: string, file: string) =>
  statOf(join(root, file))?.isFile() ? (textAt(root, file) ?? "unread") : undefined;

function pointFindings(point: CompiledPoint, row: LedgerRow | undefined, scene: Scene): CheckFinding[] {
  const { root, ask, history, isSinceInit } = scene;
  const { id, allowed_provenance: allowed } = point;
  const findings: CheckFinding[] = [];
  const report = (kind: string | undefined, file: string, line: number, message: string) =>
    findings.push({ rule: "ledger", severity: kind ? "warning" : "error", file, line, message, point: id, kind });
  const isOpen = row?.state === "pending" || (row?.state === "absent" && point.scope === "repository");
  // Each was current when its file was written. A row may lag behind them, as after a sparse checkout.
  const given = (scene.answers.get(id) ?? []).map((answer) => ({ ...answer, current: true }));
  const written: string[] = [];
  const revised: string[] = [];
  const edited = new Set(history.edited);

  for (const file of [...history.added, ...edited].filter((path) => gatesPath(point, path))) {
    if (isInstalled(file, ask)) continue;
    const text = contentOf(root, file);
    if (text === undefined) continue;
    if (allowed.includes("absent") && declares(text, id, "absent")) {
      const fault = markedFault(id, file, text, scene);
      const line = text.split("\n").findIndex((each) => declares(each, id, "absent")) + 1;
      const isAnswered = row?.state === "human" || row?.state === "provisional";
      const fix = isAnswered ? "Remove the marker." : "Cut it back to a stub, or get the answer and remove the marker.";
      const message = `This file is marked as a stub for [${id}], but ${fault}. ${fix}`;
      if (fault) report(isAnswered || !isSinceInit(file) ? "no-stub" : undefined, file, line, message);
      continue;
    }
    if (!isOpen || !gatesEveryWrite(point) || isTemplate(file, text)) continue;
    const isInferred = allowed.includes("inferred") && declares(text, id, "inferred");
    const subject = { kind: "file", name: shownName(file), file, inferred: isInferred || undefined } as const;
    if (decide({ point, subjects: [subject] }, given).passes) continue;
    const blob = scene.found.get(file);
    const asFound = blob && isSinceInit(file) ? git(root, ["cat-file", "blob", blob]) : undefined;
    if (asFound === undefined && !edited.has(file)) {
      if (!isMoved(root, file, history)) written.push(file);
      continue;
    }
    const before = asFound ?? committedText(root, file, history.commit) ?? "";
    if (isTemplate(file, before) || !stubFault(id, before, "", ask.stubChars)) written.push(file);
    else if (!isLayoutOnly(file, before, text)) revised.push(file);
  }

  const unasked = written.filter(isSinceInit);
  const files = [unasked, written].find((some) => some.length > 0) ?? revised;
  if (!row || files.length === 0) return findings;
  const named = `${files.slice(0, 3).join(", ")}${files.length > 3 ? ` and ${files.length - 3} more` : ""}`;
  const what = files === revised ? "is older, but was edited" : "was written";
  const when = files === written ? "before askfirst was installed" : "since the points were introduced";
  const stub = allowed.includes("absent") ? `, or leave only a stub that declares "${id}: absent"` : "";
  const message = `[${id}] is ${row.state}, and ${named} ${what} ${when}. Answer "${point.asks}" with: ${howToAnswer(point, files.slice(0, HANDFUL)).command}${stub}.`;
  report(
    files === unasked ? undefined : files === written ? "found-unanswered" : "older-edited",
    ask.ledger,
    row.line,
    message,
  );
  return findings;
}

/** Holds each row against the gated files that were written since the points file, or a shared point, came in. */
export function checkGatedFiles(
  { root, points, sources, local }: Policy,
  ask: AskConfig,
  rows: LedgerRow[],
  answers: Map<string, Answer[]>,
): CheckFinding[] {
  // No commit brings local points in, and teammates are not held to them.
  if (local) return [];
  const rowOf = new Map(rows.map((row) => [row.point, row]));
  const isSinceInit = changedSinceInit(root);
  const found = foundBlobs(root);
  function since(file: string, some: CompiledPoint[], id?: string): CheckFinding[] {
    const history = historySince(root, file, id);
    if (typeof history !== "string")
      return some.flatMap((point) =>
        pointFindings(point, rowOf.get(point.id), { root, ask, history, answers, isSinceInit, found }),
      );
    const message = `Cannot tell which pending points were reached, or check stubs: ${history}.`;
    return [{ rule: "ledger", severity: "warning", file, line: 1, message }];
  }
  const isShared = isSharedIn(root, ask);
  const own = points.filter(({ id }) => !isShared(id));
  const shared = points.filter(({ id, kind }) => isShared(id) && kind === "choice");
  const findings = [
    ...(sources && own.length === 0 ? [] : since(ask.points, own)),
    ...shared.flatMap((point) => since(VENDOR_FILE, [point], point.id)),
  ];
  return [...new Map(findings.map((finding) => [JSON.stringify(finding), finding])).values()];
}
