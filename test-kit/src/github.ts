// One pull request on a GitHub that lives on loopback. The type checker holds its replies to GitHub's published types.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import type { components } from "@octokit/openapi-types";
import { onTestFinished } from "vitest";

type Some<T> = T extends object ? { [Key in keyof T]?: Some<T[Key]> } : T;
type Schema<Name extends keyof components["schemas"]> = Some<components["schemas"][Name]>;
type Reply = { status: number; body: Schema<"basic-error">; headers?: Record<string, string> };

export const TOKEN = "made-up-token-for-the-mock";
const REPOSITORY = "/repos/acme/shop";
const BOT = "github-actions[bot]";
const NOT_FOUND: Reply = { status: 404, body: { message: "Not Found" } };
export const FORBIDDEN: Reply = { status: 403, body: { message: "Resource not accessible by integration" } };
export const rateLimited = (seconds: number): Reply => ({
  status: 403,
  body: { message: "You have exceeded a secondary rate limit." },
  headers: { "retry-after": `${seconds}` },
});

/** `null` stands for an account that was deleted. */
const userOf = (login: string | null): Schema<"nullable-simple-user"> =>
  login === null ? null : { login, type: login.endsWith("[bot]") ? "Bot" : "User" };

export async function mockGitHub({ author = "author", base = "", branch = "feature" }) {
  let clock = Date.now() - 3_600_000;
  function now(): string {
    clock += 2000;
    return new Date(clock).toISOString().replace(/\.\d+/, "");
  }
  const pull: Schema<"pull-request"> = {
    number: 7,
    state: "open",
    user: userOf(author) ?? undefined,
    base: { ref: "main", sha: base },
    head: { ref: branch, repo: { name: "shop", owner: { login: "acme" } } },
  };
  const comments: Schema<"issue-comment">[] = [];
  const reviews: Schema<"pull-request-review">[] = [];
  const pushes: Schema<"activity">[] = [];
  const statuses: (Schema<"status"> & { sha: string })[] = [];
  const edited = new Set<string | undefined>();
  const github = {
    ...{ pull, comments, reviews, pushes, statuses },
    /** Each as `METHOD /path`. */
    requests: [] as string[],
    writers: ["author", "owner", "teammate"],
    /** Without the team, the token cannot read it. */
    teams: {} as Record<string, string[]>,
    /** Takes the place of a request's reply. */
    fault: (_request: string): Reply | undefined => undefined,
    comment(login: string | null, body: string) {
      const [id, when] = [comments.length + 1, now()];
      const html_url = `https://github.example/acme/shop/pull/7#issuecomment-${id}`;
      const comment = {
        id,
        node_id: `IC_${id}`,
        html_url,
        user: userOf(login),
        body,
        created_at: when,
        updated_at: when,
      };
      comments.push(comment);
      return comment;
    },
    /** With no `body`, only `updated_at` moves, as it does on a reaction. */
    touch(comment: Schema<"issue-comment">, body?: string) {
      Object.assign(comment, { updated_at: now() }, body && { body });
      if (body) edited.add(comment.node_id);
    },
    review(login: string | null, state: string, body = "") {
      const id = reviews.length + 1;
      const html_url = `https://github.example/acme/shop/pull/7#pullrequestreview-${id}`;
      const about = { id, node_id: `PRR_${id}`, html_url, commit_id: pushes[0]?.after };
      reviews.push({ ...about, user: userOf(login), state, body, submitted_at: now() });
      return reviews.at(-1);
    },
    pushed: (after: string) => void pushes.unshift({ after, timestamp: now(), activity_type: "push" }),
  };

  function answer(request: string, sent: { body: string; variables: { ids: string[] } }): object {
    const [, name = ""] = /\/(?:collaborators|teams|statuses|issues\/comments)\/([^/]+)/.exec(request) ?? [];
    const access: Schema<"repository-collaborator-permission"> = {
      permission: github.writers.includes(name.toLowerCase()) ? "write" : "read",
    };
    const routes: Record<string, () => object> = {
      "GET /pulls": () => [pull],
      "GET /pulls/7": () => pull,
      "GET /pulls/7/reviews": () => reviews,
      "GET /issues/7/comments": () => comments,
      "GET /activity": () => pushes,
      "GET /user": () => FORBIDDEN,
      [`GET /collaborators/${name}/permission`]: () => access,
      [`GET /orgs/acme/teams/${name}/members`]: () => github.teams[name]?.map(userOf) ?? FORBIDDEN,
      "POST /issues/7/comments": () => github.comment(BOT, sent.body),
      [`PATCH /issues/comments/${name}`]: () => Object.assign(comments[Number(name) - 1] ?? {}, sent),
      [`POST /statuses/${name}`]: () => ({ id: statuses.push({ ...sent, sha: name }) }),
      "POST /graphql": () => ({
        data: { nodes: sent.variables.ids.map((id) => ({ id, lastEditedAt: edited.has(id) ? now() : null })) },
      }),
    };
    return github.fault(request) ?? routes[request]?.() ?? NOT_FOUND;
  }

  const server = createServer(async (request, response) => {
    const url = new URL(request.url ?? "", `http://${request.headers.host}`);
    const name = `${request.method} ${url.pathname.replace(REPOSITORY, "")}`;
    github.requests.push(name);
    const { authorization } = request.headers;
    const found: object =
      authorization === `token ${TOKEN}`
        ? answer(name, JSON.parse((await text(request)) || "{}"))
        : { status: 401, body: { message: `Bad credentials: ${authorization}` } };
    const { status, body, headers = {} } = "status" in found ? (found as Reply) : { status: 200, body: found };
    const [page, size] = [Number(url.searchParams.get("page") ?? 1), Number(url.searchParams.get("per_page") ?? 30)];
    url.searchParams.set("page", `${page + 1}`);
    if (Array.isArray(body) && body.length > page * size) headers.link = `<${url}>; rel="next"`;
    response.writeHead(status, { "content-type": "application/json", ...headers });
    response.end(JSON.stringify(Array.isArray(body) ? body.slice((page - 1) * size, page * size) : body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const env = {
    GITHUB_API_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    GITHUB_REPOSITORY: "acme/shop",
    GITHUB_REF: "refs/pull/7/merge",
    GITHUB_TOKEN: TOKEN,
  };
  return Object.assign(github, { env });
}
