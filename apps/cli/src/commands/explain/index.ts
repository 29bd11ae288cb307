import { gatesOf } from "@askfirst/check";
import { CommandError, eventsOf, findingOf, type HostEvent, judge, type Ruling } from "@askfirst/core";
import { locate } from "@askfirst/files";
import { installedGuards } from "@askfirst/guards";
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
  if (opaque) print("  What it writes cannot be known beforehand, so gated files are compared before and after it.");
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
