// Which subjects each reply on a pull request answers: those that it names, that its writer may decide, as they then stood.
import { type Answer, answerOf, isLasting } from "@askfirst/answers";
import type { Policy } from "@askfirst/core";
import { git, nearestWord } from "@askfirst/files";
import { type Request, type Subject, subjectsNamed } from "@askfirst/gate";
import type { CompiledPoint } from "@askfirst/points";
import { sameDependency } from "@askfirst/points/rules";
import { listed, oneLine } from "@askfirst/scrub";
import { mergeBaseWith } from "./branch-diff.js";
import { type Branch, branchOf } from "./branch-requests.js";
import type { Ignored, PullRequest, Reply } from "./forge.js";

export interface Scene {
  policy: Policy;
  base: string;
  branch: Branch;
  ownersOf(point: CompiledPoint, subject: Subject): string[];
}

/** One reply's answer to one point. */
export interface Heard {
  answer: Answer;
  subjects: Set<Subject>;
  /** Its writer opened the pull request, and is the only owner. */
  byAuthor: boolean;
  byReview: boolean;
}

export interface Hearing {
  heard: Heard[];
  ignored: Ignored[];
  /** Why a reply that may answer a subject cannot be verified. */
  doubts: Map<Subject, string>;
  /** Those of them that a no may be about, so that no earlier yes will do. */
  contested: Set<Subject>;
  /** By a reply's address: what its writer saw, and a later push has altered. */
  altered: Map<string, Set<Subject>>;
}

const CHANGED = "The change is not what it was then. Answer again, with the comment that the summary gives.";
const UNDATED = "nothing shows what the branch held when it was written. Use the comment that the summary gives";

const same = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();
const causeOf = (error: unknown) => oneLine((error as Error).message).replace(/\.$/, "");
const isNamed = (word: string, { kind, name, file }: Subject) =>
  kind === "dependency" ? sameDependency(word, name) : word === name || word.replace(/^\.\//, "") === file;

/** The subjects of a request that these words name. No words name them all. */
export const namedBy = (words: string[], subjects: Subject[]) =>
  words.length ? subjects.filter((subject) => words.some((word) => isNamed(word, subject))) : subjects;

export async function hear(pull: PullRequest, { policy, base, branch, ownersOf }: Scene): Promise<Hearing> {
  const hearing: Hearing = {
    heard: [],
    ignored: [...pull.ignored],
    doubts: new Map(),
    contested: new Set(),
    altered: new Map(),
  };
  /** Replies that missed these subjects. It matters until another reply answers them. */
  const missed = new Map<Ignored, Subject[]>();
  const subjectsIn = ({ requests }: { requests: Request[] }, { id }: CompiledPoint) =>
    requests.find(({ point }) => point.id === id)?.subjects ?? [];

  const branches = new Map<string, Promise<Branch>>();
  async function branchAt(commit: string): Promise<Branch> {
    if (git(policy.root, ["cat-file", "-e", `${commit}^{commit}`]) === undefined) await pull.fetch(commit);
    const then =
      branches.get(commit) ?? branchOf(policy, mergeBaseWith(policy.root, base, commit), { to: commit, isWhole: true });
    branches.set(commit, then);
    return then;
  }

  /** Those of `named` that are now as the writer saw them. Throws where that cannot be told. */
  async function unchanged(named: Subject[], reply: Reply, point: CompiledPoint): Promise<Subject[]> {
    if (reply.digest === branch.digestOf(named)) return named;
    // A review's commit may be moved by a rebase, so the pushes have to agree with it.
    const commits = [await pull.headAt(reply.when), reply.commit].filter((commit) => commit !== undefined);
    if (commits.length === 0 && !reply.digest) throw new Error(UNDATED);
    let left = commits.length ? named : [];
    for (const then of await Promise.all(commits.map(branchAt))) {
      const seen = namedBy(reply.subjects, subjectsIn(then, point));
      const known = new Set(reply.digest && reply.digest !== then.digestOf(seen) ? [] : seen.map(then.fingerprintOf));
      const names = new Set(seen.map(({ name }) => name));
      const altered = left.filter((subject) => names.has(subject.name) && !known.has(branch.fingerprintOf(subject)));
      hearing.altered.set(reply.url, new Set([...(hearing.altered.get(reply.url) ?? []), ...altered]));
      left = left.filter((subject) => known.has(branch.fingerprintOf(subject)));
    }
    return left;
  }

  /** Why the writer cannot answer for these owners, if so. Throws where a team that could decide it cannot be read. */
  async function objection(who: string, owners: string[]): Promise<string | undefined> {
    const logins = async () =>
      (
        await Promise.all(owners.map((one) => (one.includes("/") ? pull.membersOf(one.slice(1)) : [one.slice(1)])))
      ).flat();
    const isListed = owners.some((owner) => same(owner, `@${who}`));
    if (!isListed && !(await logins()).some((login) => same(login, who))) {
      const address = owners.find((owner) => !owner.startsWith("@"));
      if (address) throw new Error(`${address} is an address, and only a login can be verified`);
      return `It needs an answer from ${listed(owners)}.`;
    }
    const isAlone = async () => (await logins()).every((login) => same(login, who));
    return same(who, pull.author) && !(await isAlone())
      ? "An owner cannot answer for their own pull request."
      : undefined;
  }

  /** The subjects that a command is about. One that the diff lacks may still be what an agent is waiting for. */
  async function subjectsOf(reply: Reply, point: CompiledPoint): Promise<Subject[] | string> {
    const subjects = subjectsIn(branch, point);
    const others: Subject[] = [];
    for (const word of reply.subjects.filter((one) => namedBy([one], subjects).length === 0)) {
      const meant = await subjectsNamed(word, point, branch.checkout);
      const near = nearestWord(
        word,
        subjects.map(({ name }) => name),
      );
      const why = `[${point.id}] holds no ${JSON.stringify(oneLine(word, 100))} here. ${near ? `Did you mean "${near}"?` : "Name a subject as the summary does."}`;
      if (meant.length === 0) return why;
      if (near) missed.set({ who: reply.who, url: reply.url, why }, namedBy([near], subjects));
      others.push(...meant);
    }
    const isWholePoint =
      reply.verb !== "review" && reply.subjects.length === 0 && point.kind === "choice" && point.scope !== "subject";
    return [
      ...namedBy(reply.subjects, subjects),
      ...others,
      ...(isWholePoint && subjects.length === 0 ? [{ kind: "file", name: "" } as const] : []),
    ];
  }

  async function take(reply: Reply, point: CompiledPoint): Promise<string | undefined> {
    const { who, when, url, verb, text } = reply;
    const said = { who: `@${who}`, when, url, source: "github", subjects: [] } as const;
    const given: Answer | string =
      verb === "review"
        ? {
            ...(answerOf({ ...point, kind: "approval" }, { ...said, subjects: [], verb: "approve" }) as Answer),
            answer: "Approved in a review",
            state: point.kind === "choice" ? "human" : "approved",
          }
        : answerOf(point, { ...said, subjects: [], text, verb: verb === "answer" ? undefined : verb });
    const named = typeof given === "string" ? given : await subjectsOf(reply, point);
    if (typeof given === "string" || typeof named === "string") return named as string;

    let why: string | undefined;
    const byOwners = new Map<string, Subject[]>();
    for (const subject of named) {
      const key = JSON.stringify(ownersOf(point, subject));
      byOwners.set(key, (byOwners.get(key) ?? []).concat(subject));
    }
    for (const [key, subjects] of byOwners) {
      const owners: string[] = JSON.parse(key);
      if (verb === "review" && owners.length === 0) continue;
      try {
        const objected = owners.length ? await objection(who, owners) : undefined;
        why ??= objected;
        if (objected) continue;
        if (reply.doubt) throw new Error(reply.doubt);
        // A dependency's name is all that there is to it, and a lasting choice is about no one change.
        const isFree = (subject: Subject) =>
          verb === "reject" ||
          !branch.entryOf(subject) ||
          (subject.kind === "dependency" && reply.subjects.length > 0) ||
          (isLasting(point) && owners.length === 0);
        const tied = new Set(subjects.every(isFree) ? [] : await unchanged(named.filter(branch.entryOf), reply, point));
        const covered = subjects.filter((subject) => isFree(subject) || tied.has(subject));
        const left = subjects.filter((subject) => !isFree(subject) && !tied.has(subject));
        if (left.length) missed.set({ who, url, why: CHANGED }, left);
        const answer: Answer = { ...given, covers: "list", subjects: [...new Set(covered.map(({ name }) => name))] };
        if (covered.length)
          hearing.heard.push({
            answer,
            subjects: new Set(covered),
            byReview: verb === "review",
            byAuthor: owners.length > 0 && same(who, pull.author),
          });
        for (const subject of covered) for (const marks of [hearing.doubts, hearing.contested]) marks.delete(subject);
      } catch (error) {
        for (const subject of subjects) {
          hearing.doubts.set(subject, `the reply by @${who} cannot be verified: ${causeOf(error)}`);
          if (verb === "reject") hearing.contested.add(subject);
        }
      }
    }
    return named.length || verb === "review"
      ? why
      : `[${point.id}] holds nothing in this pull request. Name the subject.`;
  }

  const ids = policy.points.map(({ id }) => id);
  for (const reply of pull.replies) {
    const { who, url, point: id } = reply;
    const points =
      id === undefined
        ? branch.requests.map(({ point }) => point).filter(({ kind }) => kind !== "never")
        : policy.points.filter((point) => point.id === id);
    const near = id && nearestWord(id, ids);
    if (id && points.length === 0) {
      hearing.ignored.push({
        who,
        url,
        why: `There is no point ${JSON.stringify(oneLine(id, 100))}. ${near ? `Did you mean "${near}"?` : `The points are ${listed(ids)}.`}`,
      });
    }
    for (const point of points) {
      const why = await take(reply, point);
      // A review is no command, so one by somebody else is no mistake.
      if (why && id) hearing.ignored.push({ who, url, why });
    }
  }
  const settled = new Set(hearing.heard.flatMap(({ subjects }) => [...subjects]));
  for (const [note, subjects] of missed)
    if (subjects.some((subject) => !subject.exempt && !settled.has(subject))) hearing.ignored.push(note);
  return hearing;
}
