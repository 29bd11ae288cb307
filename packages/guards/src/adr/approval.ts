import { idKey } from "@askfirst/adr/governs";
import { type Answer, answersIn, conversationUnder, unrevokedExchanges } from "@askfirst/answers";
import {
  askStep,
  CannotVerify,
  type Context,
  deny,
  type Origin,
  type Policy,
  type Verdict,
  warn,
} from "@askfirst/core";
import { decide, isHeld, needsAsking, type Outcome, whyHeld } from "@askfirst/gate";
import type { CompiledPoint } from "@askfirst/points";
import { approvalOptions, listText, shownName } from "@askfirst/points/rules";
import { listed, oneLine } from "@askfirst/scrub";
import type { Act } from "./acts.js";

const WORDS = {
  accept: {
    asks: "Accept this decision",
    does: "accepts a decision record",
    did: "became accepted",
    instead: "leave the record proposed",
  },
  change: {
    asks: "Change this accepted decision",
    does: "changes an accepted decision",
    did: "had its decision changed",
    instead: "leave the decision as it is",
  },
  delete: {
    asks: "Delete this accepted decision",
    does: "deletes an accepted record",
    did: "was deleted",
    instead: "keep the record",
  },
};

/** Each record is an approval point of its own, and what is done to it is the subject. */
const pointOf = (id: string) => ({ id, kind: "approval", scope: "work" }) as CompiledPoint;
const tagOf = ({ id }: Act) => `adr.${id.replace(/[\s[\]]+/g, "-")}`;
const subjectOf = ({ verb, file, id }: Act) => shownName(`${verb} ${file ?? id}`);
const tagIn = ({ header, text }: { header: string; text: string }) =>
  /\[(adr\.[^\s[\]]+)\]/i.exec(`${header} ${text}`)?.[1];
const tagsOf = (acts: Act[]) => listed([...new Set(acts.map((act) => `[${tagOf(act)}]`))], 10);
const filesOf = (acts: Act[]) => ({ files: acts.flatMap(({ file }) => file ?? []) });

/** A question in the agent's own words that speaks of accepting is no leave to rewrite, nor one of changing to delete. */
function mayBeAbout({ covers, question }: Answer, { verb }: Act): boolean {
  const named = /\b(?:(accept|ratify)|(change|rewrite|reword|amend|edit|update)|(delete|remove))\b/i.exec(question);
  return covers === "list" || !named || verb === "accept" || named[verb === "change" ? 2 : 3] !== undefined;
}

/** The acts that the person has not approved, with why each is held. */
function unapproved(acts: Act[], policy: Policy, context: Context): (Act & { outcome: Outcome })[] {
  return [...new Map(acts.map((act) => [subjectOf(act), act])).values()].flatMap((act) => {
    const point = pointOf(tagOf(act));
    const isAbout = (question: { header: string; text: string }) =>
      idKey(tagIn(question)?.slice(4) ?? "") === idKey(point.id.slice(4));
    if (conversationUnder(policy, context).overdue().some(isAbout)) {
      throw new CannotVerify(`the reply to [${point.id}] has not reached the transcript yet`);
    }
    const exchanges = unrevokedExchanges(policy, context).filter(({ question }) => isAbout(question));
    // An id has many spellings, and each is the same point.
    const points = exchanges.map(({ question }) => pointOf(tagIn(question) ?? ""));
    const answers = answersIn(exchanges, () => [], { root: policy.root, points })
      .filter((answer) => mayBeAbout(answer, act))
      .map((answer) => ({ ...answer, point: point.id }));
    const { outcomes } = decide({ point, subjects: [{ kind: "file", name: subjectOf(act) }] }, answers);
    return outcomes.filter(isHeld).map((outcome) => ({ ...act, outcome }));
  });
}

export function refusalOf(acts: Act[], origin: Origin, policy: Policy, context: Context): Verdict | undefined {
  const early = acts.find(({ obstacle }) => obstacle);
  if (early) {
    const summary = `askfirst (adr): ${tagsOf([early])} cannot be accepted yet. ${early.obstacle}`;
    return deny({
      code: "review-open",
      summary,
      next: "leave the record proposed, and tell the person.",
      ...filesOf([early]),
    });
  }
  const open = unapproved(acts, policy, context);
  const first = open.find(({ outcome }) => !needsAsking(outcome)) ?? open[0];
  if (!first) return undefined;
  const { does, instead } = WORDS[first.verb];
  const why = first.outcome.answer ? ` ${whyHeld(first.outcome)}` : "";
  const summary = `askfirst (adr): only the person ${does}, and they have not approved ${tagsOf(open)}.${why}`;
  const found = { code: "unapproved-record", summary, ...filesOf(open) };
  if (!needsAsking(first.outcome)) return deny({ ...found, next: `they said no, so ${instead} and do not ask again.` });
  const questions = open.map((act) => ({
    header: "Decision",
    // Without its backticks, a title cannot pass for the list.
    text: `[${tagOf(act)}] ${WORDS[act.verb].asks}${act.title ? `: ${oneLine(act.title, 200).replaceAll("`", "")}` : ""}? ${listText({ names: [subjectOf(act)] })}`,
    options: approvalOptions,
    multiSelect: false,
  }));
  const otherwise = [
    `If nobody answers, ${instead}.`,
    first.verb !== "accept" && "A new record that supersedes it may be proposed unasked.",
    first.isGuess &&
      "askfirst cannot tell what this command would write: for an edit outside the decision, use an edit tool.",
  ];
  return deny({
    ...found,
    wantsEvidence: true,
    next: `${askStep(questions, origin, context)}\n${otherwise.filter(Boolean).join(" ")}`,
  });
}

/** For what a command turned out to do. */
export function reportsOf(acts: Act[], policy: Policy, context: Context): Verdict[] {
  const open = unapproved(acts, policy, context);
  return [...new Set(open.map(({ verb }) => verb))].map((verb) => {
    const alike = open.filter((act) => act.verb === verb);
    const summary = `askfirst (adr): ${tagsOf(alike)} ${WORDS[verb].did} while this command ran, without the person's approval.`;
    const next = `nothing was reverted. ${verb === "accept" ? "Set the status back to proposed" : "Restore the record"}, and tell the person.`;
    return warn({ code: "unapproved-record", summary, next, ...filesOf(alike) });
  });
}
