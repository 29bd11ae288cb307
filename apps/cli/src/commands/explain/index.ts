import { shownAnswer } from "@askfirst/check";
import {
  type Change,
  CommandError,
  type Context,
  eventsOf,
  findingOf,
  type HostEvent,
  judge,
  type Policy,
  type Ruling,
} from "@askfirst/core";
import { locate } from "@askfirst/files";
import {
  checkoutOf,
  decideInConversation,
  describeAnswer,
  EXEMPT_BECAUSE,
  isHeld,
  type Judged,
  type Outcome,
  quotedAnswer,
  requestsIn,
  whyHeld,
} from "@askfirst/gate";
import { installedGuards } from "@askfirst/guards";
import type { CompiledPoint } from "@askfirst/points";
import { contentInWords, limitsInWords } from "@askfirst/points";
import { gatesPath } from "@askfirst/points/rules";
import { oneLine } from "@askfirst/scrub";
import { print, printJson } from "../../output.js";
import { repositoryRoot, requirePolicy } from "../../repository.js";
import { chooseTranscript, dryContext, originOf } from "../../transcripts.js";

interface Options {
  path?: string;
  command?: string;
  tool?: string;
  transcript?: string;
  json?: boolean;
}

const VERDICTS = {
  pass: "passes",
  deny: "is refused",
  ask: "is put to the person, or refused where the host cannot ask",
};

function reasonOf(decision: Judged): string {
  const outcome = (decision.outcomes.find(isHeld) ?? decision.outcomes[0]) as Outcome;
  const { status, answer, subject } = outcome;
  const { instead, source } = decision.request.point;
  const more = [instead && ` Instead: ${oneLine(instead)}`, source && ` The rule is at ${oneLine(source)}.`];
  if (isHeld(outcome)) return [whyHeld(outcome, decision), ...more].join("");
  if (answer?.ordered) return `The person asked for it: ${quotedAnswer(answer)}.`;
  if (status === "answered" && answer) {
    return `${answer.current ? "It was answered in the newest conversation" : "A committed answer settles it"}: ${describeAnswer(answer)}.`;
  }
  if (subject.exempt) return `It passes unasked, because ${EXEMPT_BECAUSE[subject.exempt]}.`;
  return status === "stub" ? "The file is a stub." : "The file declares an inference.";
}

function conditionOf(point: CompiledPoint): string {
  const kinds = point.gate_on.length < 3 && `on ${point.gate_on.join(" or ")}`;
  return `It ${point.kind === "never" ? "refuses" : "asks"} only ${oneLine([kinds, contentInWords(point), ...limitsInWords(point)].filter(Boolean).join(", "), 250)}.`;
}

async function gatesOf(path: string, policy: Policy, context: Context) {
  const changes = locate(path, process.cwd()).map(
    (at): Change => ({ ...at, action: "write", before: () => context.workspace.read(at.path), after: () => undefined }),
  );
  const requests = await requestsIn({ changes }, policy.points, checkoutOf(policy.root, context.workspace));
  const gates = [];
  for (const point of policy.points.filter(
    (p) => requests.some(({ point }) => point === p) || changes.some((c) => gatesPath(p, c.file, c.ignoreCase)),
  )) {
    const request = requests.find((candidate) => candidate.point === point);
    const decision = request && (await decideInConversation(request, policy, context));
    const reason = decision ? reasonOf(decision) : conditionOf(point);
    const answer = decision?.outcomes[0]?.answer;
    gates.push({
      point: point.id,
      asks: point.asks,
      globs: point.gate_globs,
      met: decision?.passes ?? true,
      reason,
      answer: answer && shownAnswer(answer),
    });
  }
  return gates;
}

/** What the guards say, without the orders to the agent. */
const findingsOf = ({ verdicts }: Ruling, except?: string) =>
  verdicts.filter(({ guard }) => guard !== except).map((verdict) => findingOf(verdict).summary);

async function explainPath(path: string, options: Options): Promise<void> {
  const [{ root = repositoryRoot(), file = path } = {}] = locate(path, process.cwd());
  const policy = await requirePolicy(root);
  const transcript = chooseTranscript(policy, options.transcript);
  const context = dryContext(policy, transcript);
  const gates = await gatesOf(path, policy, context);
  const call = { id: "", tool: "Write", input: {} };
  const event: HostEvent = { ...originOf(policy, transcript), kind: "write", call, effects: [{ kind: "write", path }] };
  const ruling = await judge(event, await installedGuards(context), context);
  const findings = findingsOf(ruling, "ask");
  if (options.json)
    return printJson({ path: file, verdict: ruling.decision, transcript: transcript ?? null, gates, findings });
  if (gates.length + findings.length === 0) return print(`Nothing gates ${file}.`);
  print(`${file}: a write ${VERDICTS[ruling.decision]}.`);
  for (const { point, asks, globs, reason } of gates) {
    print(
      `  [${point}] ${oneLine(asks)}\n    ${globs.length ? `Gates ${oneLine(globs.join(", "), 200)}. ` : ""}${reason}`,
    );
  }
  for (const finding of findings) print(finding.replace(/^/gm, "  "));
}

async function explainCommand(command: string, options: Options): Promise<void> {
  const root = repositoryRoot();
  const policy = await requirePolicy(root);
  const transcript = chooseTranscript(policy, options.transcript);
  const context = dryContext(policy, transcript);
  const call = { id: "", tool: "Bash", input: { command } };
  const event: HostEvent = { ...originOf(policy, transcript), kind: "shell", call, command, dialect: "bash" };
  const shell = (await eventsOf(event, context)).find((neutral) => neutral.kind === "shell");
  const changes = (shell?.changes ?? []).filter(({ swept }) => !swept).map(({ action, file }) => ({ action, file }));
  const ruling = await judge(event, await installedGuards(context), context);
  const findings = findingsOf(ruling);
  const opaque = shell?.opaque ?? true;
  if (options.json)
    return printJson({ command, verdict: ruling.decision, transcript: transcript ?? null, changes, opaque, findings });
  print(`The command ${VERDICTS[ruling.decision]}.`);
  for (const { action, file } of changes) print(`  It would ${action} ${oneLine(file)}.`);
  if (opaque) print("  It is opaque, so gated files are compared before and after it.");
  else if (changes.length === 0) print("  It writes nothing.");
  for (const finding of findings) print(finding.replace(/^/gm, "  "));
}

async function explainTool(tool: string, { path, transcript: named, json }: Options): Promise<void> {
  const policy = await requirePolicy(repositoryRoot());
  const transcript = chooseTranscript(policy, named);
  const context = dryContext(policy, transcript);
  const call = { id: "", tool, input: path ? { path } : {} };
  const event: HostEvent = { ...originOf(policy, transcript), kind: "tool", call };
  const ruling = await judge(event, await installedGuards(context), context);
  const findings = findingsOf(ruling);
  if (json) return printJson({ tool, verdict: ruling.decision, transcript: transcript ?? null, findings });
  print(`A call of ${oneLine(tool)} ${VERDICTS[ruling.decision]}.`);
  for (const finding of findings) print(finding.replace(/^/gm, "  "));
}

export async function run(options: Options): Promise<number> {
  const { path, command, tool } = options;
  if (tool && command === undefined) await explainTool(tool, options);
  else if (path && command === undefined) await explainPath(path, options);
  else if (command && path === undefined && !tool) await explainCommand(command, options);
  else
    throw new CommandError(
      'Name a path or a command: "askfirst explain docs/a.md", or "askfirst explain --command \'rm a\'".',
      2,
    );
  return 0;
}
