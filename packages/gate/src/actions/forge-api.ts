import { resolve } from "node:path";
import { quietly, readText } from "@askfirst/files";
import type { Action } from "@askfirst/points/rules";
import { parseOptions } from "@askfirst/shell/invocations";

const FIELDS = ["-f", "-F", "--field", "--raw-field", "--form"];
const VALUED = "-X --method -H --header -q --jq -t --template -p --preview --input --hostname --cache".split(" ");
const MUTATION = /(?:^|["}\n])\s*mutation\b/;

const ENDPOINTS: [RegExp, Action][] = [
  [/\/merges?$/, "forge.merge"],
  [/\/(?:reviews(?:\/\d+\/events)?|(?:un)?approve)$/, "forge.review"],
  [/\/(?:comments|replies|notes|discussions)$/, "forge.comment"],
];
const MUTATIONS: [RegExp, Action][] = [
  [/\b(?:merge(?:PullRequest|Branch|RequestAccept)|enablePullRequestAutoMerge|enqueuePullRequest)\s*\(/, "forge.merge"],
  [/\b(?:add|submit)PullRequestReview\s*\(/, "forge.review"],
  [/\b(?:add\w*(?:Comment|Thread|Reply)|create\w*Note)\s*\(/, "forge.comment"],
  [/\b(?:create(?!\w*Note)\w+|\w+Create)\s*\(/, "forge.create"],
];

function mutationsIn(query: string | undefined): Action[] {
  // A query that cannot be read may be a mutation.
  if (query === undefined || /^\W*\$/.test(query)) return ["forge.edit"];
  if (!MUTATION.test(query)) return [];
  const known = MUTATIONS.filter(([pattern]) => pattern.test(query)).map(([, action]) => action);
  return known.length ? known : ["forge.edit"];
}

/** What `gh api` or `glab api` does with these arguments. Fields make a request a POST. */
export function apiActions(args: string[], cwd: string): Action[] {
  const options = parseOptions(args, { valued: [...FIELDS, ...VALUED] });
  const path = (options.operands[0] ?? "").replace(/\/?(?:\?.*)?$/s, "");
  if (options.has("--help") || /^\/?markdown/.test(path)) return [];
  if (/(?:^|\/)graphql$/.test(path)) {
    const field = options.values(...FIELDS).find((one) => one?.startsWith("query="));
    const query = field?.slice("query=".length);
    const file = query?.startsWith("@") ? query.slice(1) : options.value("--input");
    return mutationsIn(file ? quietly(() => readText(resolve(cwd, file))) : query);
  }
  const given = options.value("-X", "--method")?.replace(/^=/, "").toUpperCase();
  const method = given ?? (options.has(...FIELDS, "--input") ? "POST" : "GET");
  if (/^(?:GET|HEAD|OPTIONS)$/.test(method)) return [];
  const known = method === "DELETE" ? undefined : ENDPOINTS.find(([pattern]) => pattern.test(path))?.[1];
  return [known ?? (method === "POST" ? "forge.create" : "forge.edit")];
}
