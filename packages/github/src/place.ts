// Which pull request is meant.
import { git, quietly, readText } from "@askfirst/files";
import type { Client, Env } from "./client.js";

export interface Place {
  owner: string;
  repo: string;
  pull_number: number;
}

function numberIn({ GITHUB_EVENT_PATH: path, GITHUB_REF: ref = "" }: Env): number | undefined {
  const event = path ? quietly(() => JSON.parse(readText(path) ?? "")) : undefined;
  const number =
    event?.pull_request?.number ??
    (event?.issue?.pull_request && event.issue.number) ??
    /^refs\/pull\/(\d+)\//.exec(ref)?.[1];
  return Number(number) || undefined;
}

export async function placeOf(client: Client, root: string, env: Env, number = numberIn(env)): Promise<Place> {
  const address = env.GITHUB_REPOSITORY || git(root, ["remote", "get-url", "origin"])?.trim();
  const [, owner, repo] = /([\w.-]+)\/([\w.-]+?)(?:\.git)?\/?$/.exec(address ?? "") ?? [];
  if (!owner || !repo) throw new Error("the repository is unknown; set GITHUB_REPOSITORY to OWNER/NAME");
  const branch = git(root, ["symbolic-ref", "--quiet", "--short", "HEAD"])?.trim();
  const own = async () =>
    (await client.request("GET /repos/{owner}/{repo}/pulls", { owner, repo, head: `${owner}:${branch}` })).data.find(
      ({ head }) => head.ref === branch,
    )?.number;
  const found = number ?? (branch ? await own() : undefined);
  if (!found) throw new Error("no pull request was found for this branch; give its number with --pr");
  return { owner, repo, pull_number: found };
}
