import type { PullRequest } from "@askfirst/check";
import { git, once } from "@askfirst/files";
import { clientFor, type Env, statusOf } from "./client.js";
import { placeOf } from "./place.js";
import { repliesOn } from "./replies.js";
import { type CommitStatus, keepComment, setStatus } from "./report.js";

export interface PullRequestOptions {
  /** A clone whose `origin` is the repository. */
  root: string;
  /** The default is the workflow's, else that of the branch. */
  number?: number;
  env?: Env;
}

export interface OpenedPullRequest {
  number: number;
  /** The names of its branches. */
  base: string;
  head: string;
  isOpen: boolean;
  read(): Promise<PullRequest>;
  /** Keeps one comment up to date. With `onlyUpdate`, none is started. */
  comment(markdown: string, onlyUpdate?: boolean): Promise<void>;
  setStatus(status: CommitStatus): Promise<void>;
}

/** Finds a pull request on GitHub, by `GITHUB_TOKEN`, `GITHUB_API_URL` and `GITHUB_REPOSITORY`. Errors give the cause. */
export async function openPullRequest({
  root,
  number,
  env = process.env,
}: PullRequestOptions): Promise<OpenedPullRequest> {
  const client = clientFor(env);
  const place = await placeOf(client, root, env, number);
  const { user, base, head, state } = (
    await client.request("GET /repos/{owner}/{repo}/pulls/{pull_number}", { ...place })
  ).data;

  // A commit's own date is whatever its author says. These are the server's.
  const pushes = once(async () => {
    const [owner, repo] = head.repo?.full_name?.split("/") ?? [head.repo?.owner?.login, head.repo?.name];
    if (!owner || !repo) return [];
    const branch = { owner, repo, ref: `refs/heads/${head.ref}`, per_page: 100 };
    return client
      .paginate("GET /repos/{owner}/{repo}/activity", branch)
      .catch((error) => (statusOf(error) === 404 ? [] : Promise.reject(error)));
  });

  const teams = new Map<string, Promise<string[]>>();
  async function readTeam(team: string): Promise<string[]> {
    const [org = "", team_slug = ""] = team.split("/");
    const members = await client
      .paginate("GET /orgs/{org}/teams/{team_slug}/members", { org, team_slug, per_page: 100 })
      .catch((error) => {
        throw new Error(
          `${error.message}; a workflow's own token cannot read teams, so give one that can, or name logins`,
        );
      });
    return members.map(({ login }) => login);
  }

  const reading: Omit<PullRequest, "replies" | "ignored"> = {
    author: user?.login ?? "",
    base: base.sha,
    membersOf: (team) => teams.get(team) ?? (teams.set(team, readTeam(team)).get(team) as Promise<string[]>),
    async headAt(when) {
      // Times have whole seconds, so a push in that very second counts as later.
      const isEarlier = (time?: string | null) => Date.parse(time ?? "") < Date.parse(when);
      // Where pushes are not listed, newest first, it is enough that nothing at all was pushed since.
      const listed = (await pushes()).find(({ timestamp }) => isEarlier(timestamp));
      return listed?.after ?? (isEarlier(head.repo?.pushed_at) ? head.sha : undefined);
    },
    async fetch(commit) {
      const has = () => git(root, ["cat-file", "-e", `${commit}^{commit}`]) !== undefined;
      if (/^[0-9a-f]{40,64}$/.test(commit) && !has()) git(root, ["fetch", "--quiet", "--no-tags", "origin", commit]);
      if (!has()) throw new Error(`git cannot fetch the commit ${commit.slice(0, 12)} from origin`);
    },
  };
  return {
    ...{ number: place.pull_number, base: base.ref, head: head.ref, isOpen: state !== "closed" },
    read: async () => ({ ...reading, ...(await repliesOn(client, place)) }),
    comment: (markdown, onlyUpdate) => keepComment(client, place, markdown, onlyUpdate),
    setStatus: (status) => setStatus(client, place, status),
  };
}
