// The comments and reviews that count. GitHub's word is needed on who wrote each, that it is unedited, and that they may write.
import type { Ignored, Reply } from "@askfirst/check";
import { type Client, statusOf } from "./client.js";
import { commandsIn } from "./commands.js";
import type { Place } from "./place.js";

interface Remark {
  user: { login: string; type: string } | null;
  html_url: string;
  node_id: string;
}

const PAGE = 100;
const EDITS = "query($ids: [ID!]!) { nodes(ids: $ids) { id ... on Comment { lastEditedAt } } }";

/** `updated_at` also moves without an edit, and only GraphQL has the time of one. */
async function uneditedAmong(ids: string[], client: Client): Promise<Set<string>> {
  const unedited = new Set<string>();
  for (let at = 0; at < ids.length; at += PAGE) {
    const { nodes } = await client.graphql<{ nodes: ({ id: string; lastEditedAt: string | null } | null)[] }>(EDITS, {
      ids: ids.slice(at, at + PAGE),
    });
    for (const node of nodes) if (node?.lastEditedAt === null) unedited.add(node.id);
  }
  return unedited;
}

/** `author_association` misses private members. */
async function mayWrite(username: string, client: Client, { owner, repo }: Place): Promise<boolean> {
  try {
    const { data } = await client.request("GET /repos/{owner}/{repo}/collaborators/{username}/permission", {
      owner,
      repo,
      username,
    });
    return ["admin", "maintain", "write"].includes(data.permission);
  } catch (error) {
    if (statusOf(error) === 404) return false;
    throw error;
  }
}

export async function repliesOn(client: Client, place: Place): Promise<{ replies: Reply[]; ignored: Ignored[] }> {
  const { owner, repo, pull_number } = place;
  const comments = await client.paginate("GET /repos/{owner}/{repo}/issues/{issue_number}/comments", {
    owner,
    repo,
    issue_number: pull_number,
    per_page: PAGE,
  });
  const reviews = await client.paginate("GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews", {
    ...place,
    per_page: PAGE,
  });
  const replies: Reply[] = [];
  const ignored: Ignored[] = [];

  // A review's text has no time of change, so it always has to be asked about.
  const written = [
    ...comments.map((one) => ({ ...one, when: one.created_at, mayBeEdited: one.updated_at !== one.created_at })),
    ...reviews.flatMap((one) =>
      one.submitted_at && one.state !== "DISMISSED" ? { ...one, when: one.submitted_at, mayBeEdited: true } : [],
    ),
  ].flatMap((one) => commandsIn(one.body ?? "").map((command) => ({ ...one, command })));
  let unedited: Promise<Set<string>> | undefined;
  const access = new Map<string, Promise<boolean>>();

  async function objectionTo({ user, node_id }: Remark, mayBeEdited: boolean): Promise<string | undefined> {
    if (!user || user.login === "ghost") return "Its account was deleted.";
    if (user.type === "Bot" || user.login.endsWith("[bot]")) return "A bot cannot answer.";
    if (!access.has(user.login)) access.set(user.login, mayWrite(user.login, client, place));
    if (!(await access.get(user.login))) return "Only a person with write access can answer.";
    if (!mayBeEdited) return undefined;
    unedited ??= uneditedAmong([...new Set(written.flatMap((one) => (one.mayBeEdited ? one.node_id : [])))], client);
    const known = await unedited.catch(({ message }: Error) => {
      throw new Error(`it may have been edited, so write a new comment. ${message}`);
    });
    return known.has(node_id) ? undefined : "It was edited. Write a new comment.";
  }

  async function vetted(
    remark: Remark,
    mayBeEdited: boolean,
  ): Promise<{ who: string; url: string; why?: string; doubt?: string }> {
    const about = { who: remark.user?.login ?? "ghost", url: remark.html_url };
    return objectionTo(remark, mayBeEdited).then(
      (why) => ({ ...about, why }),
      (error: Error) => ({ ...about, doubt: error.message }),
    );
  }

  for (const { command, when, mayBeEdited, ...remark } of written) {
    const { why, doubt, ...about } = await vetted(remark, mayBeEdited);
    if (why || typeof command === "string") ignored.push({ ...about, why: why ?? (command as string) });
    else replies.push({ ...command, ...about, when, doubt });
  }
  // Each reviewer's last word stands. A review that only comments is none, and a dismissal brings no earlier one back.
  const last = new Map(
    reviews.filter(({ state }) => state !== "COMMENTED" && state !== "PENDING").map((one) => [one.user?.login, one]),
  );
  for (const review of [...last.values()].filter(({ state }) => state === "APPROVED")) {
    const { why, ...about } = await vetted(review, false);
    if (!why)
      replies.push({
        ...about,
        verb: "review",
        subjects: [],
        when: review.submitted_at ?? "",
        commit: review.commit_id ?? undefined,
      });
  }
  return { replies: replies.sort((a, b) => (Date.parse(a.when) || 0) - (Date.parse(b.when) || 0)), ignored };
}
