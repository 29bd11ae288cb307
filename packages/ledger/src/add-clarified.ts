import { oneLine } from "@askfirst/scrub";
import { toCell } from "./cell-text.js";
import { folded } from "./clarified-line.js";
import {
  firstLine,
  insertAfter,
  insertBlock,
  lastLine,
  lineText,
  readDocument,
  replaceLines,
  unclosedError,
} from "./document.js";
import { DEFAULT_LABELS, type Layout, parseClarified, readLayout } from "./parse-clarified.js";
import type { ClarifiedEntry, ClarifiedLabels } from "./types.js";

const MARKER = /^\s*(?:(?:[-*+•◦‣–]|\d+[.)])\s+)?/;

const questionKey = (question: string) => folded(question).replace(/[\s?？.:]+$/, "");
const asEntities = (text: string) => text.replace(/^.|[!-/:-@[-`{-~→？؟：]/gu, (each) => `&#${each.codePointAt(0)};`);
const heading = (labels: ClarifiedLabels) => `## ${labels.section[0]}`;

/** The most readable spelling that parses back. A line without a question is the branch line. */
function spell(label: string, question: string, answer: string, labels: ClarifiedLabels): string {
  const line = (asked: string, reply: string) => `${label}: ${question ? `${asked} -> ` : ""}${reply}`;
  const readable = [line(toCell(question), toCell(answer)), line(toCell(question), asEntities(answer))].find((each) => {
    const [entry] = parseClarified(`${heading(labels)}\n- ${each}`, labels).entries;
    return entry?.kind === (question ? "answer" : "branch") && entry.question === question && entry.answer === answer;
  });
  return readable ?? line(asEntities(question), asEntities(answer));
}

function rewrite(text: string, { entry, last }: Layout["entries"][number], words: string): string {
  const document = readDocument(text, "work ledger");
  const marker = MARKER.exec(lineText(document, entry.line))?.[0] ?? "";
  const comment = /\s*(?<!\\)<!--.*-->\s*$/.exec(lineText(document, last))?.[0] ?? "";
  const changes = new Map([[entry.line, [marker + words + comment]]]);
  for (let line = entry.line + 1; line <= last; line++) changes.set(line, []);
  return replaceLines(document, changes);
}

function append(text: string, { end }: Layout, words: string, labels: ClarifiedLabels): string {
  const document = readDocument(text, "work ledger");
  if (!end) return insertBlock(document, [heading(labels), "", `- ${words}`]);
  if (end.type === "heading") return insertBlock(document, [`- ${words}`], lastLine(end));
  const marker = MARKER.exec(lineText(document, firstLine(end)))?.[0].replace(/\d+/, (n) => String(Number(n) + 1));
  // Prose on the next line would become part of the answer.
  const next = document.tree.children.find((node) => firstLine(node) === lastLine(end) + 1);
  const gap = next && next.type !== "heading" && next.type !== "list" ? [""] : [];
  return insertAfter(document, lastLine(end), [`${marker?.trim() ? marker : "- "}${words}`, ...gap]);
}

function nextId({ entries }: Layout): string {
  const numbers = entries.map(({ entry }) => Number.parseInt(entry.id?.slice(1) ?? "0", 10));
  return `Q${Math.max(0, ...numbers) + 1}`;
}

function withLine(text: string, question: string, answer: string, labels: ClarifiedLabels): string {
  const isSame = (entry: ClarifiedEntry) =>
    question ? entry.question !== "" && questionKey(entry.question) === questionKey(question) : entry.kind === "branch";
  const layout = readLayout(text, labels);
  const same = layout.entries.filter(({ entry }) => isSame(entry));
  const words = (id = nextId(layout)) => spell(question ? id : (labels.branch[0] ?? ""), question, answer, labels);
  if (same.length > 0) {
    // From the bottom, so that the lines above keep their numbers.
    const stale = same.filter(({ entry }) => entry.answer !== answer).reverse();
    return stale.reduce((result, each) => rewrite(result, each, words(each.entry.id)), text);
  }
  const result = append(text, layout, words(), labels);
  if (parseClarified(result, labels).entries.some(isSame)) return result;
  throw unclosedError(readDocument(text, "work ledger"), "an answer to the ledger");
}

/** Records answers in a work ledger's Clarified section, each once. `undefined` starts a new file. */
export function addClarified(
  text: string | undefined,
  { answers, branch = "" }: { answers: { question: string; answer: string }[]; branch?: string },
  labels: ClarifiedLabels = DEFAULT_LABELS,
): string {
  if (text?.includes("\0")) throw new Error("The ledger is not UTF-8 text. Save it as UTF-8 and try again.");
  const latest = new Map<string, { question: string; answer: string }>();
  for (const each of answers) {
    const [question, answer] = [oneLine(each.question), oneLine(each.answer)];
    if (question && answer) latest.set(questionKey(question), { question, answer });
  }
  let result = text ?? `# Ledger\n\n${heading(labels)}\n`;
  for (const { question, answer } of latest.values()) result = withLine(result, question, answer, labels);
  return oneLine(branch) ? withLine(result, "", oneLine(branch), labels) : result;
}
