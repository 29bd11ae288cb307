// What `askfirst answer` does.
import { type Answer, answerId, answerOf, giveAnswer, type Said, worktreeAnswers } from "@askfirst/answers";
import { CommandError, diskWorkspace, type Policy } from "@askfirst/core";
import { diskState, gitUser, nearestWord, stateFolder } from "@askfirst/files";
import { checkoutOf, closeRequests, isAnswered, type OpenRequest, openRequests, subjectsNamed } from "@askfirst/gate";
import type { CompiledPoint } from "@askfirst/points";
import { listed, oneLine } from "@askfirst/scrub";
import { withBasePolicy } from "./base-policy.js";
import { mergeBaseWith } from "./branch-diff.js";
import { branchOf } from "./branch-requests.js";
import type { Ignored, PullRequest } from "./forge.js";
import { hear } from "./replies.js";
import { ownersAt } from "./verdicts.js";

export interface Answered {
  answers: Answer[];
  /** The files that changed, from the root. */
  files: string[];
  ignored: Ignored[];
}

export interface AnswerOptions extends Pick<Said, "verb" | "text" | "spanMs"> {
  /** As the person wrote them. The default, on a `subject` point, is those that are open. */
  subjects?: string[];
  cwd?: string;
  atTerminal?: boolean;
}

/** What agents were refused here, and nobody has answered. */
export async function requestsOpen(policy: Policy): Promise<OpenRequest[]> {
  const answers = await worktreeAnswers(policy);
  return openRequests(diskState(stateFolder(policy.root)), policy.points, ({ id }) => answers.get(id) ?? []);
}

async function keep(answer: Answer, point: CompiledPoint, policy: Policy, atTerminal?: boolean): Promise<string[]> {
  const files = await giveAnswer(answer, point, policy, { atTerminal });
  closeRequests(
    diskState(stateFolder(policy.root)),
    (refused) => refused.point === point.id && isAnswered(refused, point, [answer]),
  );
  return files;
}

const usage = (message: string) => new CommandError(message, 2);
const orNearest = (word: string, known: string[], otherwise: string) => {
  const near = nearestWord(word, known);
  return near ? `Did you mean "${near}"?` : otherwise;
};

async function namesFor(
  point: CompiledPoint,
  policy: Policy,
  { subjects = [], cwd }: AnswerOptions,
): Promise<string[]> {
  const { id, kind, scope } = point;
  if (kind === "choice" && scope !== "subject" && subjects.length)
    throw usage(`One answer to [${id}] covers all that it gates. Leave out --subject.`);
  const open = (await requestsOpen(policy)).flatMap(({ point: of, subject }) => (of === id && subject ? subject : []));
  const fix = open.length
    ? `Open: ${listed(open)}.`
    : "Give a file, a dependency or a command that it gates; askfirst points list shows what it does.";
  if (subjects.length === 0 && scope === "subject" && open.length === 0)
    throw usage(`Nothing is open for [${id}], so name a --subject. ${fix}`);
  if (subjects.length === 0) return scope === "subject" ? open : [];
  const checkout = checkoutOf(policy.root, diskWorkspace());
  const names: string[] = [];
  for (const word of subjects) {
    const meant = open.includes(word)
      ? [word]
      : (await subjectsNamed(word, point, checkout, cwd)).map(({ name }) => name);
    if (meant.length === 0)
      throw usage(`[${id}] holds no ${JSON.stringify(oneLine(word, 200))}. ${orNearest(word, open, fix)}`);
    names.push(...meant);
  }
  return [...new Set(names)];
}

/** Records what a person says to a point, outside any conversation. */
export async function answerPoint(policy: Policy, id: string, options: AnswerOptions): Promise<Answered> {
  const ids = policy.points.map((one) => one.id);
  const point = policy.points.find((one) => one.id === id);
  if (!point)
    throw usage(`There is no point ${JSON.stringify(id)}. ${orNearest(id, ids, `The points are ${listed(ids, 20)}.`)}`);
  const said = { ...options, who: gitUser(policy.root), when: new Date().toISOString(), source: "terminal" } as const;
  const tried = answerOf(point, { ...said, subjects: [] });
  if (typeof tried === "string")
    throw usage(`${tried}${point.kind === "approval" ? " Add --approve or --reject." : ""}`);
  const answer = answerOf(point, { ...said, subjects: await namesFor(point, policy, options) }) as Answer;
  return { answers: [answer], files: await keep(answer, point, policy, options.atTerminal), ignored: [] };
}

/** Records the answers that count on a pull request, by its base's rules, so that an agent can go on. */
export async function answerFromPullRequest(
  policy: Policy,
  pull: PullRequest,
  { atTerminal }: AnswerOptions = {},
): Promise<Answered> {
  const { root } = policy;
  const { base } = pull;
  await pull.fetch(base);
  const { heard, ignored, doubts } = await withBasePolicy(root, base, async (rules) => {
    const branch = await branchOf(rules, mergeBaseWith(root, base), { isWhole: true });
    return hear(pull, { policy: rules, base, branch, ownersOf: ownersAt(root, base) });
  });
  const unverified = [...new Set(doubts.values())].map((why) => ({ who: "", url: "", why: `Unverified: ${why}.` }));
  const answered: Answered = { answers: [], files: [], ignored: [...ignored, ...unverified] };
  for (const { answer: given, byReview } of heard) {
    const point = policy.points.find(({ id }) => id === given.point);
    const isWhole = point?.kind === "choice" && point.scope !== "subject" && given.state !== "rejected";
    // A review endorses a change, and has no words that could stand as a choice.
    if (!point || (point.kind === "choice" && byReview)) continue;
    const answer: Answer = isWhole
      ? { ...given, covers: "point", subjects: [] }
      : { ...given, id: answerId(point.id, `${given.id} ${given.subjects}`) };
    const files = await keep(answer, point, policy, atTerminal);
    if (files.length) answered.answers.push(answer);
    answered.files = [...new Set([...answered.files, ...files])];
  }
  return answered;
}
