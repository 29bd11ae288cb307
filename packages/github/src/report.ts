import type { Client } from "./client.js";
import type { Place } from "./place.js";

const MARK = "<!-- askfirst -->";
const COMMENT_CHARS = 65_000;

/** Keeps one comment up to date. With `onlyUpdate`, none is started. */
export async function keepComment(
  client: Client,
  { owner, repo, pull_number }: Place,
  markdown: string,
  onlyUpdate = false,
): Promise<void> {
  const issue = { owner, repo, issue_number: pull_number };
  const body = `${MARK}\n${markdown}`.slice(0, COMMENT_CHARS);
  const comments = await client.paginate("GET /repos/{owner}/{repo}/issues/{issue_number}/comments", {
    ...issue,
    per_page: 100,
  });
  const marked = comments.filter((comment) => comment.body?.startsWith(MARK));
  // Anyone can write the mark. An app's token has no user, and writes as a bot.
  const login = marked.length
    ? await client.request("GET /user").then(
        ({ data }) => data.login,
        () => undefined,
      )
    : undefined;
  const own = marked.find(({ user }) => (login ? user?.login === login : user?.type === "Bot"));
  if (own && own.body?.trim() !== body.trim())
    await client.request("PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}", {
      owner,
      repo,
      comment_id: own.id,
      body,
    });
  if (!own && !onlyUpdate)
    await client.request("POST /repos/{owner}/{repo}/issues/{issue_number}/comments", { ...issue, body });
}

export interface CommitStatus {
  sha: string;
  state: "success" | "failure" | "error";
  description: string;
  target_url?: string;
}

export async function setStatus(client: Client, { owner, repo }: Place, status: CommitStatus): Promise<void> {
  await client.request("POST /repos/{owner}/{repo}/statuses/{sha}", {
    owner,
    repo,
    context: "askfirst",
    ...status,
    description: status.description.slice(0, 140),
  });
}
