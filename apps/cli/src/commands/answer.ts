import { type Answered, answerFromPullRequest, answerPoint } from "@askfirst/check";
import { CommandError, type Policy } from "@askfirst/core";
import { quoted, quotedAnswer } from "@askfirst/gate";
import { listed } from "@askfirst/scrub";
import { millisecondsIn } from "../duration.js";
import { print } from "../output.js";
import { pullRequestAt } from "../pull-request.js";
import { repositoryRoot, requirePolicy } from "../repository.js";

interface Options {
  point?: string;
  text: string[];
  subject?: string[];
  approve?: boolean;
  reject?: boolean;
  for?: string;
  github?: boolean;
  pr?: number;
}

function report(all: Answered[], { local }: Policy): number {
  for (const { who, why } of all.flatMap(({ ignored }) => ignored))
    print(`${who && `Not counted, by @${who}: `}${why}`);
  for (const answer of all.flatMap(({ answers }) => answers)) {
    const about = answer.subjects.length ? ` for ${listed(answer.subjects, 50)}` : "";
    const until = answer.expires ? `, until ${new Date(answer.expires).toLocaleString()}` : "";
    print(`[${answer.point}] ${quotedAnswer(answer)}${about} (${answer.who})${until}.`);
  }
  const files = [...new Set(all.flatMap((one) => one.files))].map(quoted).join(" ");
  const elsewhere = local ? "" : `, and elsewhere once you commit it: git add ${files}`;
  print(files ? `It counts here now${elsewhere || "."}` : "Nothing new was answered.");
  return 0;
}

export async function run({
  point,
  text,
  subject: subjects,
  approve,
  reject,
  for: span,
  github,
  pr,
}: Options): Promise<number> {
  const policy = await requirePolicy(repositoryRoot());
  const atTerminal = Boolean(process.stdin.isTTY);
  const spanMs = span === undefined ? undefined : millisecondsIn(span, "12h or 7d");
  const isBare = point === undefined && !subjects && !approve && !reject;
  if (github && !isBare) throw new CommandError("--github takes the answers from the pull request, and no other.", 2);
  if (github)
    return report([await answerFromPullRequest(policy, await pullRequestAt(policy.root, pr), { atTerminal })], policy);
  if (point !== undefined) {
    const verb = approve ? "approve" : reject ? "reject" : undefined;
    const said = { verb, text: text.join(" ").trim() || undefined, subjects, spanMs } as const;
    return report([await answerPoint(policy, point, { ...said, cwd: process.cwd(), atTerminal })], policy);
  }
  if (isBare && atTerminal && process.stdout.isTTY)
    return report(await (await import("./walk-through.js")).walkThrough(policy, spanMs), policy);
  throw new CommandError(
    "Name a point: askfirst answer deps.add --subject NAME --approve. askfirst status shows what is open.",
    2,
  );
}
