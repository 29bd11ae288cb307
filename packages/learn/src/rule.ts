// What a sentence forbids, and how strongly. A sentence with a condition that no point can check gives no rule.
import { plainly } from "./plainly.js";
import { type Statement, spaced } from "./statements.js";

export interface Rule {
  /** Such as "commit or push to main". */
  phrase: string;
  kind: "never" | "approval";
  /** The person's own order lifts it. */
  unlessAsked: boolean;
  instead?: string;
  /** The words before it, which "it" and "these" refer to, nearest first. */
  topics: string[];
  /** The words after it. */
  rest: string;
}

const pattern = (source: TemplateStringsArray, ...parts: string[]) => new RegExp(String.raw(source, ...parts), "i");

const AGENT = `(?:you|we|(?:the |an? )?(?:ai |coding )?(?:agents?|assistants?|ai|llms?)|claude(?: code)?|copilot|gemini|codex|cursor)`;
const NOT = `(?:never(?: ever)?|do not(?: ever)?|don'?t(?: ever)?|(?:must|should|shall|may) (?:not|never)|(?:mustn|shouldn)'t|(?:are|is) (?:not|never) (?:allowed|permitted) to|(?<=you )can(?:not|'t)|avoid(?= (?:\\S+ )?(?:hand-)?(?:edit|modify)ing| .+ (?:unless|without) )|under no circumstances(?: should you)?)`;
const LEAVE = "(?:approval|permission|confirmation|consent|authori[sz]ation|sign-?off|go-ahead)";
const ASK = String.raw`(?:(?:must |always |should |stop and |please )*(?:asks?|confirm|discuss|check with|consult(?: with)?|(?:get|obtain|request|seek|require|wait for)(?: \S+){0,3} ${LEAVE}))`;
const WHOM = `(?: (?:me|us|the|an?|user|human|maintainers?|owner|team|for|from|with|explicit(?:ly)?|first|${LEAVE}))*`;
const ORDERED = String.raw`\b(?:ask(?:s|ed)?|request(?:s|ed)?|told|tells?|says? so|instruct(?:s|ed|ions?)|direct(?:s|ed|ion)|prompted)\b`;
const CONSENTED = String.raw`${ORDERED}|\b(?:${LEAVE}|asking|approv\w+|confirm(?:s|ed|ing)|authori[sz]e[sd]|permitted|discuss\w+|consulting|(?:double-)?checking with|explicit|(?:task|user) explicitly|justification|(?:good|clear|strong) (?:reason|need)|(?:my|user's) ok(?:ay)?|(?:absolutely|strictly) necessary)\b`;
/** Where an order can start: the subject is nobody, or the agent. */
const OPENING = String.raw`(?:^|[:;,(—–→] ?| --? |\b(?:and|but|so|please) )(?:${AGENT} )?`;
const BREAK =
  /;|\s?[—–→]\s?| --? | ->|, (?:and |then )?(?:use|run|always|instead|prefer|but|as|it|they|this|which|let|just|only|even|no matter|never|do not|don't|not)\b| (?:because|since|(?<!says? )so|as (?:it|they|this)|and (?:never|do not|don't|always))\b|[.!]+$|(?<=by hand|manually):$/i;
const EXCEPTION = /,? \(?\b(?:unless|without(?! fixing)|until|except (?:when|if|with|on))\b/i;
const CONDITION =
  /\b(?:if|when|whenever|while|during|before|after|once|except|other than|outside(?! (?:of )?th(?:e|is) (?:repo|project|workspace))|only|solely|just to|in a way)\b/i;
const SETTING = /^(?:if|when|while|during|after|before|for|in|on|inside|as|once)\b/i;
const EVERYWHERE =
  /^(?!if).*\b(?:this|the) (?:repo\w*|project|codebase)\b|^(?:when|before) (?:committing|pushing|making changes|(?:using|working with) git)\b|^for (?:ai|agents|claude)|^in general/i;
const ADVICE =
  /^(?:(?:always|instead,?|just|please) )?(?:use|run|regenerate|edit|update|create|let|work|open|change|modify|prefer|fix|add|make)\b|\binstead\b(?! of)/i;

/** The ways to word a rule. `what` is the forbidden part. The first that fits wins. */
const FORMS: [RegExp, Rule["kind"], reword?: (what: string, verb: string) => string][] = [
  [pattern`${OPENING}${NOT},? (?!be\b)(?<what>.+)`, "never"],
  [pattern`${OPENING}${ASK}${WHOM} before:? (?<what>.+)`, "approval"],
  [
    pattern`${OPENING}(?:only|(?:must|should|may) only) (?<what>.+? (?:when|if|after|with|on|upon) .*(?:${CONSENTED}).*)`,
    "approval",
    unless,
  ],
  [pattern`${OPENING}(?<what>[^:;,]+? only (?:when|if|after|with|on|upon) .*(?:${CONSENTED}).*)`, "approval", unless],
  [
    pattern`(?:^|: )(?<what>[^:;]+?) (?:always )?(?:requires?|needs?) (?:(?:an?|explicit|user|human|maintainer|my|prior) )*${LEAVE}(?: first| from .*)?\W*$`,
    "approval",
  ],
  [
    pattern`(?:^|: )(?<what>[^:;]+?) (?:is|are) (?:strictly )?(?:forbidden|prohibited|banned|not (?:allowed|permitted))(?<verb>.*)`,
    "never",
    (what, tail) => what + tail,
  ],
  [pattern`(?:^|: )no (?<what>(?:direct|force|new|manual|hand|commit|push|amend|rebas|${"`(?:git|--)"}).*)`, "never"],
  [
    pattern`(?<=\b(?:uses?|run) ${"(?:`[^`]+`|pnpm|yarn|bun|npm|uv|poetry)"}(?: (?!if|when)\w+){0,5})(?:, | \(| [—–-]+ | )(?:not|instead of|rather than) (?<what>${"(?:bare |raw |plain )?(?:`|p?npm|yarn|pip|bun)"}.*)`,
    "never",
  ],
];

function unless(what: string): string {
  return what.replace(/ (?:only )?(?:when|if|after|with|on|upon) /i, " unless ");
}

const bare = (text: string) => text.replace(/^(?:\[[ x!\w]*\]|\d+[.)]|[^\p{L}\p{N}`.])+/u, "").trim();

const NEVER_LEAD = pattern`^(?:(?:what|things?|actions?)(?: that)?(?: to)? )?(?:${AGENT} )?(?:(?:absolutely|strictly) )?(?:${NOT}|not to|don'ts|do nots|forbidden|prohibited|not allowed|off[- ]limits|anti-?patterns)(?: (?:to )?do)?(?: (?:this|these|(?:any of )?the following|(?:git )?(?:actions|operations|commands)|practices|patterns|list))?$`;
const ASK_LEAD = pattern`^(?:${ASK}(?: me| the user)?(?: first)?(?: before(?: doing)?)?|(?:actions? |operations? )?(?:that )?(?:requir|need)\w+(?: \S+){0,2} ${LEAVE}|${LEAVE} required)(?: for)?$`;
const LEAD_VERB = /\b(edit|modify|touch|change|run|use|execute|commit|delete)(?:ing|ning|ting)?\b/i;
const LISTED =
  /^(?:\s|,|\b(?:any|of|these|those|them|it|the|following|files?|folders|directories|paths|commands|git|operations|destructive|dangerous|generated|directly|manually|by hand|or|edit|modify|delete|including|like|such as)\b)*$/i;

/** The words that turn an item under `lead` into an order, around its text. */
function frameOf(lead: string): [before: string, after: string] | undefined {
  const text = plainly(bare(lead)).replace(/[^\p{L}`)]+$/u, "");
  const [head = "", exception] = text.split(EXCEPTION);
  const after = exception === undefined ? "" : ` unless ${exception.replace(/, including$/, "")}`;
  if (NEVER_LEAD.test(head.replace(/ \(.*\)$/, ""))) return ["never ", after];
  if (ASK_LEAD.test(text.replace(/ \(.*\)$/, ""))) return ["ask before ", ""];
  const order =
    pattern`(?:${OPENING}|^(?:files|directories|paths|commands|what) (?:to |that )?(?:${AGENT} )?)(?:${NOT}|not to|(?<asks>${ASK}${WHOM} before)) (?<what>.+)`.exec(
      head,
    );
  const { asks } = order?.groups ?? {};
  const [what = ""] = (order?.groups?.what ?? "").split(/ \(| ?[—–;] ?| - /);
  const verb = LEAD_VERB.exec(what);
  if (!verb || SETTING.test(head) || !LISTED.test(what.replace(verb[0], ""))) return undefined;
  const manner = /manually|by hand|generated/i.test(head) ? "manually " : "";
  return [`${asks ? "ask before" : "never"} ${manner}${verb[0]} `, after];
}

const isConditional = (text: string) => SETTING.test(bare(text)) && !EVERYWHERE.test(bare(text));

function read(text: string, { before, after }: Statement, inherited = ""): Rule[] {
  for (const [form, strength, reword] of FORMS) {
    const match = form.exec(text);
    if (!match) continue;
    const { what = "", verb = "" } = match.groups ?? {};
    const prefix = text.slice(0, match.index);
    const branch = /^on (?:the )?`?(main|master)`?(?: branch)?$/i.exec(prefix)?.[1];
    if (!branch && prefix.split(/[:;] /).some(isConditional)) return [];
    // "Hooks run in CI and do not edit files" is a description.
    if (
      /^(?:and|but) /i.test(match[0]) &&
      !/^(?:[^:]*: )?(?:always|use|keep|run|stage|never|do|work|create)\b|generated\b/i.test(prefix)
    )
      return [];
    const whole = reword?.(what, verb) ?? what;
    const end = BREAK.exec(whole)?.index ?? whole.length;
    const rest = whole.slice(end).replace(/^,? and (?=never|do)|^\W+? /, "");
    const [phrase = "", own] = whole.slice(0, end).split(EXCEPTION);
    const sequel = [rest, after[0] ?? ""].find((one) =>
      /^(?:unless|except|only (?:\w+ )?(?:if|when)|(?:always )?ask (?:first|me|the user|for)|wait for)\b/i.test(one),
    );
    const further = read(rest, { before: [prefix, ...before], after } as Statement);
    // What follows a dash spells the rule out, with its exception. One after a comma covers every clause.
    const isShared = /^\s?[—–-]|^,? and .*, unless/.test(whole.slice(end)) && further[0]?.kind === "approval";
    const exception = own ?? (inherited || (isShared ? rest : sequel));
    if (CONDITION.test(phrase.replace(/`[^`]*`/g, "").replace(/\((?!except|other than|only)[^)]*\)/gi, "")))
      return further;
    if (exception !== undefined && !pattern`${CONSENTED}`.test(exception)) return further;
    const isUnbidden = /\b(?:auto(?:matically|nomously|-)|proactively|on your own)(?!.?generated)/i.test(phrase);
    const advice = [rest, after[0] ?? "", prefix].map(bare).find((one) => ADVICE.test(one));
    const rule: Rule = {
      phrase: branch ? `${phrase} to ${branch}` : phrase,
      kind: exception !== undefined || isUnbidden ? "approval" : strength,
      unlessAsked: isUnbidden || pattern`${ORDERED}`.test(exception ?? ""),
      instead: advice && spaced(advice),
      topics: [prefix, ...before.toReversed()].map(bare).filter(Boolean),
      rest: [prefix, rest, ...after].join(" "),
    };
    return [rule, ...further];
  }
  return [];
}

const LONGEST = 1000;
/** A label that only sorts the items under a heading. */
const GROUP = /^(?:git|github|security|tests|testing|code(?: quality)?|dependencies|files|ci|general|workflow):?$/i;

export function rulesOf(statement: Statement): Rule[] {
  const { leads, isItem, before } = statement;
  if (statement.text.length > LONGEST || statement.text.endsWith("?")) return [];
  const text = plainly(bare(statement.text));
  const [nearest = "", outer = ""] = leads.map((one) => one.slice(0, LONGEST));
  const lead = GROUP.test(nearest) && !frameOf(nearest) && !ADVICE.test(text) && frameOf(outer) ? outer : nearest;
  if (lead.endsWith(":") && isConditional(lead)) return [];
  if (statement.isCode && !LEAD_VERB.test(frameOf(lead)?.[0] ?? "")) return [];
  const [, label = "", labelled] = /^([^:]{1,60}): (.+)/.exec(text) ?? [];
  const ownFrame = frameOf(label);
  const frame = ownFrame ?? (isItem ? frameOf(lead) : before.length === 1 ? shortFrame(before[0]) : undefined);
  const rules = ownFrame ? [] : read(text, statement, frame?.[1]);
  const isCrossed = /^[❌🚫⛔]/u.test(statement.text);
  if (rules.length || !(frame || isCrossed) || /^[✅✔✓]/u.test(statement.text)) return rules;
  const [opening, exception] = frame ?? ["never ", ""];
  // A list of what not to edit may end with what to do.
  if (LEAD_VERB.test(opening) && /^(?:regenerate|rebuild|see|to)\b/i.test(text)) return [];
  // After its own label, a line may list its items with semicolons, unless it goes on with advice.
  const items = ownFrame ? (labelled?.split("; ") ?? []) : [text];
  return (items.length > 2 ? items : [items.join("; ")]).flatMap((item) =>
    read(opening + item.replace(/^before /i, ""), statement, exception),
  );
}

/** A paragraph may open with its own lead, as in "Ask first. Pushing, rebasing." */
function shortFrame(sentence = "") {
  const frame = sentence.length < 80 ? frameOf(sentence) : undefined;
  return frame && /^(?:never|ask before) $/.test(frame[0]) ? frame : undefined;
}

/** Whether it reads as an order at all, and not as a description. */
export const isOrder = ({ text, leads, isItem, isCode }: Statement) =>
  !isCode &&
  (/\b(?:never|do not|don't|must|always)\b|^(?:prefer|avoid|use|keep|ask|no|only)\b/i.test(bare(text)) ||
    (isItem && frameOf(leads[0]?.slice(0, LONGEST) ?? "") !== undefined));
