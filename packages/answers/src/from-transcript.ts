import { join } from "node:path";
import { keyOf, revocationsOf } from "@askfirst/decisions";
import { once, recordsRoot } from "@askfirst/files";
import type { CompiledPoint } from "@askfirst/points";
import { digestOfNames, findList, namedPoint, namesSetApart, type SubjectSet } from "@askfirst/points/rules";
import { CannotVerify, type Exchange, type Question, type Words } from "@askfirst/transcript";
import { type Answer, isDecided } from "./answer.js";
import { answerId, fileOfAnswer, readAnswerFile } from "./answer-file.js";
import { notedSet } from "./notes.js";
import { type Meaning, meaningOf, meaningOfWords } from "./reply.js";
import type { Rules, Session } from "./session.js";

/** The declared point that a question names. */
export function pointOf(question: Pick<Question, "header" | "text">, { points }: Pick<Rules, "points">) {
  const ids = points.map((point) => point.id);
  const id = namedPoint(question, ids);
  return points.find((point) => point.id === id);
}

function coverageOf(point: CompiledPoint, question: string, { wholePoint }: Meaning, root: string) {
  const list = findList(question);
  const subjects = list?.names ?? (point.scope === "subject" ? namesSetApart(question, root) : []);
  const covers = wholePoint ? "point" : list ? "list" : point.scope === "subject" ? "question" : "point";
  return { covers, subjects, ...(list?.set && { set: list.set }) } satisfies Partial<Answer>;
}

const MESSAGES: Words["source"][] = ["typed", "mid-turn", "sdk"];

/** A promise is kept by the next reply on its point, which then has an answer of its own, or by the next message. */
function keptBy(promise: Exchange, next: Exchange | undefined, words: Words[]): Meaning | undefined {
  const message = words.find(({ source, offset }) => MESSAGES.includes(source) && offset > promise.offset);
  return message && !(next && next.offset < message.offset) ? meaningOfWords(message.text) : undefined;
}

/** The answers that a conversation's exchanges hold, oldest first. It reads nothing but what it is given. */
export function answersIn(
  exchanges: Exchange[],
  words: () => Words[],
  rules: Pick<Rules, "root" | "points">,
): Answer[] {
  const about = exchanges.flatMap((exchange) => {
    const point = pointOf(exchange.question, rules);
    return point && point.kind !== "never" ? [{ point, exchange }] : [];
  });
  const promisedLists = new Map<CompiledPoint, string>();
  return about.map(({ point, exchange }, at): Answer => {
    const { question, answer: reply, outcome } = exchange;
    let meaning: Meaning = reply ? meaningOf(point.kind, question, reply) : { state: "none" };
    if (meaning.state === "promised") {
      const next = about.slice(at + 1).find((later) => later.point === point && later.exchange.answer);
      meaning = keptBy(exchange, next?.exchange, words()) ?? meaning;
    }
    // The question that follows up a promise is still about what the first one listed.
    const listed = findList(question.text) ? question.text : (promisedLists.get(point) ?? question.text);
    if (meaning.state === "promised" && findList(listed)) promisedLists.set(point, listed);
    else if (reply) promisedLists.delete(point);
    const { wholePoint: _, ...said } = meaning;
    const [key, when = ""] = [keyOf(exchange), exchange.at];
    return {
      ...{ id: answerId(point.id, `${key} ${when}`), point: point.id, key, who: "", when },
      ...{ question: question.text.replaceAll(`${rules.root}/`, ""), ...said },
      ...coverageOf(point, listed, meaning, rules.root),
      ...{ source: "transcript", current: true, ...(said.state === "none" && { outcome }) },
    };
  });
}

/** This very answer as it lies in the worktree, under today's name or under the one of format 1. */
function onDisk({ id, point, key = "", when }: Answer, { root }: Rules, { workspace }: Session): Answer | undefined {
  for (const file of [id, answerId(point, key)].map(fileOfAnswer)) {
    const text = workspace.read(join(recordsRoot(root), file));
    const kept = text === undefined ? undefined : readAnswerFile(file, text);
    if (kept && "id" in kept && (kept.id === id || kept.when === when)) return kept;
  }
  return undefined;
}

/** The members of a set. Wherever they come from, the digest in the transcript has to vouch for them. */
function membersOf(set: SubjectSet, kept: Answer | undefined, session: Session): string[] {
  const isWhole = (names: string[] | undefined) => names?.length === set.count && digestOfNames(names) === set.digest;
  return [kept?.subjects, notedSet(set, session)].find(isWhole) ?? [];
}

/** The live branch's answers, to one point or to all, oldest first. Throws `CannotVerify`. */
export function conversationAnswers(rules: Rules, session: Session, only?: CompiledPoint): Answer[] {
  const conversation = session.conversation({ trustHookAnswers: rules.config?.trustHookAnswers });
  if (only && conversation.overdue().some((question) => pointOf(question, rules) === only)) {
    throw new CannotVerify(`the reply to [${only.id}] has not reached the transcript yet`);
  }
  const exchanges = conversation.exchanges().filter(({ question }) => !only || pointOf(question, rules) === only);
  const revocations = once(() => revocationsOf(session.project, session.conversationId));
  return answersIn(exchanges, once(conversation.words), rules).map((given) => {
    const answer = { ...given, conversation: session.conversationId };
    const kept = isDecided(answer) ? onDisk(answer, rules, session) : undefined;
    if (kept) answer.id = kept.id;
    if (answer.set) answer.subjects = membersOf(answer.set, kept, session);
    const marked = isDecided(answer) ? revocations().get(answer.key ?? "") : undefined;
    const revoked = kept?.revoked ?? (marked === undefined ? undefined : { who: "", when: marked });
    // A replay judges a call by what had been revoked by then.
    return revoked && !(Date.parse(revoked.when) > session.now()) ? { ...answer, state: "revoked", revoked } : answer;
  });
}
