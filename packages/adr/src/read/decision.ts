// What a record decides, apart from its layout. The hook looks for the records' folder with this, so it loads no parser.
import { fold, labelOf, lexiconOf } from "./lexicon.js";
import { proseLines } from "./lines.js";
import { type Section, sectionsOf } from "./sections.js";

const DECIDES = `decisions?|outcome|resolution|chosen (?:option|solution)|proposed solution|solution|proposal|entscheidung(?:en)?
  |beschluss|decisao|decisione|decisiones|besluit|beslissing|decyzja|beslut|beslutning|karar|решение|決定(?:事項|内容)?|决策|决定|決策|결정(?: 사항)?`;
const ASIDES = `context|background|problem|consequences?|implications|(?:positive|negative) consequences|confirmation|validation
  |pros and cons|(?:considered|other) (?:options|alternatives)|options|alternatives|notes?|links|references|more information
  |see also|related|history|changelog|updates?|addend(?:um|a)|decision (?:drivers|makers|date|log|history|criteria)|contexte|kontext
  |konsequenzen|contexto|consecuencias|consequencias|contesto|conseguenze|gevolgen|kontekst|konsekwencje|контекст|последствия|背景|后果|結果|배경|결과`;

const opensWith = (list: string) =>
  new RegExp(`^(?:the |our |final )?(?:${list.replace(/\n\s*/g, "").normalize("NFKD")})(?![a-z])`, "u");
const plain = (heading: string) =>
  heading
    .normalize("NFKD")
    .replace(/(?<=[a-z])\p{M}+/giu, "")
    .toLowerCase()
    .replace(/^\P{L}+/u, "");

/** `**Decision:** …` and `Decision: …` open a section as a heading does. */
const RUN_IN = /^(?:[-*+] )?(?:(\*\*|__)([^*_\n]{2,30})\1|(\p{L}[\p{L} ]{1,30})[:：])/u;
/** A line that only points at another record. */
const SUPERSESSION =
  /^\W*Super[sc]ede[sd](?: in part)?(?: by)?[\s:*_]*(?:\[[^\]]*\]\([^)]*\)|(?:ADR[- ]?)?\d+)[\s.*_]*$/;
const FRONT_MATTER = /^\uFEFF?\s*---[ \t]*\r?\n[\s\S]*?\n(?:---|\.\.\.)[ \t]*(?:\r?\n|$)/;

/** The words and operators of some Markdown, the same however it is wrapped, marked up or linked. */
function wordsOf(markdown: string): string {
  const prose = markdown
    .replace(/<!--[\s\S]*?(?:-->|$)/g, "")
    .replace(/^[ \t>]*(?:[`~]{3,}.*|\[[^\]\n]+\]:.*|=+\s*$|\d+[.)](?=\s))?/gm, "")
    .replace(/\](?:\([^)\n]*\)|\[[^\]\n]*\])|<br ?\/?>|<(https?:[^>\s]*)>/g, " $1");
  const words = prose.normalize("NFKC").match(/\d+(?:\.\d+)+|[\p{L}\p{M}\p{N}]+[+#]*|!=|~~|[<>=≤≥%✅❌]/gu);
  return words?.join("").toLowerCase() ?? "";
}

/** The words under decision headings, and the paragraphs that are under no heading of a known kind. */
function partsOf(saved: string): { stated: string | undefined; others: string[] } {
  const text = saved.replace(/\r\n?/g, "\n").replace(FRONT_MATTER, "");
  const [decides, isAside, lexicon] = [opensWith(DECIDES), opensWith(ASIDES), lexiconOf()];
  const kindOf = (name: string) =>
    isAside.test(plain(name)) || labelOf(name, lexicon) ? "aside" : decides.test(plain(name)) ? "decision" : undefined;
  const source = text.split("\n");
  const found = { decision: [] as string[], other: [] as string[], aside: [] as string[] };
  const above: (Pick<Section, "level"> & { kind: keyof typeof found })[] = [];
  const sections = sectionsOf(proseLines(text, 0, 0));
  for (const [index, { heading, level, lines }] of sections.entries()) {
    while ((above.at(-1)?.level ?? -1) >= level) above.pop();
    const isTitle = index === 1 && (level === 1 || /\d{2}/.test(heading?.text ?? ""));
    const own = heading && !isTitle ? kindOf(heading.text) : undefined;
    const inherited = above.at(-1)?.kind ?? "other";
    let kind = own ?? inherited;
    // Whatever else its name suggests, "Options" or "Updates" with more words is a part of the decision above it.
    if (inherited === "decision" && !/^\P{L}*(?:\p{L}+\P{L}*){1,3}$/u.test(heading?.text ?? "")) kind = inherited;
    above.push({ level, kind });
    if (heading && !isTitle && !own) found[kind].push(heading.text);
    const hasRunIns = kind === "other";
    for (const line of lines) {
      const runIn = RUN_IN.exec(line.text);
      const name = runIn?.[2] ?? runIn?.[3] ?? /^\s*\|([^|]*)\|/.exec(line.text)?.[1] ?? "";
      if (SUPERSESSION.test(line.text) || (hasRunIns && labelOf(name, lexicon))) continue;
      if (hasRunIns && runIn) kind = kindOf(name) ?? kind;
      found[kind].push(source[line.line] ?? "");
    }
    found.other.push("");
  }
  const paragraphs = found.other.join("\n").split(/\n\s*\n/);
  return { stated: wordsOf(found.decision.join("\n")) || undefined, others: paragraphs.map(wordsOf) };
}

/** Whether a text has a decision and a status, as a record does and a numbered guide or a blog post does not. */
export function readsAsRecord(text: string): boolean {
  const labels = text.match(/^\P{L}{0,8}\p{L}+/gmu) ?? [];
  const hasStatus = labels.some((word) => lexiconOf().labels.get(fold(word)) === "status");
  // AsciiDoc marks a heading with equals signs, and reStructuredText underlines it with any mark.
  const markdown = text.replace(/^=+(?= )/gm, (marks) => "#".repeat(marks.length)).replace(/^[~^*]{3,}$/gm, "---");
  return hasStatus && partsOf(markdown).stated !== undefined;
}

/** Whether `after` decides what `before` did. Where no section is the decision, text may be added and none reworded. */
export function keepsDecision(before: string, after: string): boolean {
  const [old, next] = [partsOf(before), partsOf(after)];
  if (old.stated) return old.stated === next.stated;
  const whole = next.others.join("") + (next.stated ?? "");
  return old.others.every((words) => whole.includes(words)) && old.others.join("").includes(next.stated ?? "");
}
