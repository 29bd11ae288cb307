import { oneLine } from "@askfirst/scrub";
import { Octokit } from "@octokit/core";
import { paginateRest } from "@octokit/plugin-paginate-rest";
import { retry } from "@octokit/plugin-retry";
import { throttling } from "@octokit/plugin-throttling";

export type Env = Record<string, string | undefined>;
export type Client = Octokit & ReturnType<typeof paginateRest>;

const TIMEOUT_MS = 30_000;
const LONGEST_WAIT_SECONDS = 60;

export const statusOf = (error: unknown) => (error as { status?: number }).status;

/** Its errors say what GitHub answered, and hold nothing of the request, since that has the token. */
export function clientFor(env: Env): Client {
  const token = (env.GITHUB_TOKEN || env.GH_TOKEN || "").trim();
  if (!token) throw new Error("there is no token; set GITHUB_TOKEN to one that can read the pull request");
  const waits = (seconds: number, _: unknown, __: unknown, tries: number) =>
    seconds <= LONGEST_WAIT_SECONDS && tries < 2;
  const client = new (Octokit.plugin(paginateRest, retry, throttling))({
    auth: token,
    baseUrl: (env.GITHUB_API_URL || "https://api.github.com").replace(/\/+$/, ""),
    userAgent: "askfirst",
    retry: { retries: 2, doNotRetry: [400, 401, 403, 404, 410, 422, 429, 451] },
    throttle: { onRateLimit: waits, onSecondaryRateLimit: waits },
    request: {
      fetch: (url: string, init: RequestInit) => fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) }),
    },
  });
  client.hook.error("request", (error, options) => {
    const { method, url } = client.request.endpoint.parse(options);
    const status = "response" in error && error.response ? statusOf(error) : undefined;
    const what = `${method} ${new URL(url).pathname}`;
    const said = oneLine(error.message.replaceAll(token, "***").replace(/ - https?:\S+$/, ""), 200);
    throw Object.assign(new Error(`GitHub ${status ? `answered ${status} to` : "did not answer"} ${what} (${said})`), {
      status,
    });
  });
  return client;
}
