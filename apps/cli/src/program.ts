// The commands and their flags. main.ts runs them.
import { hosts } from "@askfirst/hosts";
import { Command, InvalidArgumentError, Option } from "commander";
import { progress } from "./output.js";
import { VERSION } from "./version.js";

type Module = { run(options: never): Promise<number> };

export const program = new Command("askfirst")
  .description("Make coding agents ask before they decide, and prove who decided what.")
  .version(VERSION)
  .showHelpAfterError('Run "askfirst --help" for the commands and their options.')
  .configureOutput({ writeErr: (text) => progress(text.replace(/\n$/, "")) })
  .exitOverride();

/** Adds a command that is loaded only when it runs. Its arguments and options reach `run` as one object. */
function command(parent: Command, usage: string, description: string, load: () => Promise<Module>): Command {
  const added = parent.command(usage).description(description);
  return added.action(async () => {
    const named = added.registeredArguments.map((argument, index) => [argument.name(), added.processedArgs[index]]);
    const options = Object.assign(added.optsWithGlobals(), Object.fromEntries(named));
    process.exitCode = await (await load()).run(options as never);
  });
}

function positive(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("Give a whole number from 1.");
  return Number(text);
}

const repeated = (value: string, earlier: string[] = []) => [...earlier, value];

const JSON_FLAG = ["--json", "print JSON"] as const;
const GITHUB = ["--github", "read answers from the pull request, with GITHUB_TOKEN"] as const;
const PULL_REQUEST = ["--pr <number>", "its number (default: the workflow's, else this branch's)", positive] as const;
const WORKTREE = ["--worktree <dir>", "a recorded folder that was a worktree of this repository", repeated] as const;
const RECORDS = ["--dir <folder>", "the records' folder (default: the config's, else detected)"] as const;
const TRANSCRIPT = ["--transcript <file>", "the conversation to go by (default: this repository's newest)"] as const;

/** Lets an option be given twice, as well as with commas. */
const more = (value: string, earlier: string[] = []) => [...earlier, ...value.split(",")];
const HOST_NAMES = hosts.map(({ name }) => name).join(", ");

command(program, "init [dir]", "install the guards in a repository", () => import("./commands/init/index.js"))
  .option("-y, --yes", "ask nothing, and take the defaults")
  .option("--host <names>", `the hosts to wire: ${HOST_NAMES} (default: those in use)`, more)
  .option("--take-over", "take the place of another hook that reads the same points")
  .option("--preset <name>", "also declare a set of points: adoption");
command(program, "update [dir]", "refresh the hook and its wiring", () => import("./commands/update.js"))
  .option("--dry-run", "say what would change, and write nothing")
  .option("--references", "turn unchanged copies of starters into references");
command(
  program,
  "uninstall [dir]",
  "remove the hook, keep your records",
  () => import("./commands/uninstall.js"),
).option("--host <names>", "only from these hosts", more);
command(program, "doctor [dir]", "prove that the hook refuses", () => import("./commands/doctor.js"))
  .option("--host <names>", "only these hosts (default: the wired ones)", more)
  .option(...JSON_FLAG);
for (const one of program.commands) {
  one
    .option("--local", "for you alone, in this repository, with nothing to commit")
    .option("--global", "in your own settings, for every repository that has rules");
}
command(program, "status", "show each point, and what is open", () => import("./commands/status.js"))
  .option("--clear", "forget the open questions")
  .option("--markdown", "print what is open, and how to answer it, for a report")
  .option(...JSON_FLAG);
command(program, "answer [point] [text...]", "answer outside a conversation", () => import("./commands/answer.js"))
  .option("--subject <name>", "a file, dependency or command that the answer covers (repeatable)", repeated)
  .addOption(new Option("--approve", "say yes").conflicts("reject"))
  .option("--reject", "say no")
  .option("--for <duration>", "how long it counts (default: 7d, and a choice for good)")
  .option(...GITHUB)
  .option(...PULL_REQUEST);
command(program, "explain [path]", "show what gates a path, and why", () => import("./commands/explain/index.js"))
  .option("--command <command>", "explain a shell command instead of a path")
  .option("--tool <name>", "explain a call of this tool; a path is the file that it reads")
  .option(...TRANSCRIPT)
  .option(...JSON_FLAG);
command(program, "log", "show what was refused or reported", () => import("./commands/log.js"))
  .option("-n, --limit <count>", "how many of the newest entries", positive, 20)
  .option(...JSON_FLAG);
command(
  program,
  "pause <duration>",
  "switch the guards off for a while, such as 1h; 'off' ends it",
  () => import("./commands/pause.js"),
);

command(
  program,
  "audit [transcripts...]",
  "judge finished conversations, by default the newest",
  () => import("./commands/audit/index.js"),
)
  .option("--all", "every conversation in this repository")
  .option("--require-all", "also fail when a required point was never asked")
  .option(...WORKTREE)
  .option("--html <file>", "also write the findings and a timeline as one page")
  .option(...JSON_FLAG);

command(program, "check", "check the records, for CI", () => import("./commands/check.js"))
  .option("--base <ref>", "also sum up the gated changes since this commit or branch")
  .option("--enforce", "fail on a gated change that no answer allows, by the base's rules")
  .option(...GITHUB)
  .option(...PULL_REQUEST)
  .option("--markdown", "print that summary for a pull request")
  .option(...JSON_FLAG);

const points = program.command("points").description("list, add, learn and test the rules that agents are held to");
command(points, "list", "show what each point gates", () => import("./commands/points/list.js"))
  .option("--available", "show the starters instead")
  .option(...JSON_FLAG);
command(points, "test [ids...]", "run the points' examples", () => import("./commands/points/test.js"))
  .option("--file <drafts>", "try the points in this file instead")
  .option(...JSON_FLAG);
command(points, "add [id]", "declare a point, or a starter by its id", () => import("./commands/points/add.js"))
  .option("--asks <question>", "the question")
  .option("--glob <glob>", "a file, folder or glob to gate (repeatable)", repeated)
  .option("--command <pattern>", 'a command to gate, such as "pnpm add *" (repeatable)', repeated)
  .option("--option <answer>", "an answer to offer, in order (repeatable)", repeated)
  .option("--on <changes>", "gate only these of create,edit,delete", repeated)
  .option("--adds <regex>", "gate only a change that adds a matching line")
  .option("--removes <regex>", "gate only a change that removes a matching line")
  .option("--approval", "ask for a yes or a no")
  .option("--never", "let no answer open it")
  .option("--instead <text>", "what to do instead of a never")
  .option("--lasts <span>", "once: an approval is spent when its call has run")
  .option("--unless-asked <word>", "pass in a turn whose message orders this (repeatable)", repeated)
  .option("--when <point=answer>", "apply only while that is the answer, or the record's status (repeatable)", repeated)
  .option("--action <name>", "an action to gate, such as git.amend (repeatable)", repeated)
  .option("--tool <name>", 'a tool to gate, such as "mcp__slack__post*" (repeatable)', repeated)
  .option("--branch <name>", "gate only calls on, or pushes to, this branch (repeatable)", repeated)
  .option("--owner <login>", "whose answer check --enforce needs, or codeowners (repeatable)", repeated)
  .option("--by-hand", "gate only edits whose text the agent supplies")
  .option("--held <command>", "an example that it has to hold (repeatable)", repeated)
  .option("--passes <command>", "an example that it has to let through (repeatable)", repeated)
  .option("--source <place>", "where the rule is written, such as AGENTS.md:12")
  .option("--scope <scope>", "how far an answer reaches: repository, work or subject")
  .option("--preset <name>", "declare a set of points: adoption");
command(
  points,
  "learn [files...]",
  "propose points for the rules in AGENTS.md and its kin",
  () => import("./commands/points/learn.js"),
)
  .option("-y, --yes", "add them to the points file")
  .option(...JSON_FLAG);
command(
  points,
  "harvest",
  "copy answered questions that no point declares to the ledger",
  () => import("./commands/points/harvest.js"),
).option("--transcript <file>", "the conversation to read (default: all of this repository's)");

const decisions = command(
  program,
  "decisions",
  "list what the person decided",
  () => import("./commands/decisions/list.js"),
)
  .option("--search <text>", "only those that hold these words")
  .option("--all", "from every conversation in this repository")
  .option(...TRANSCRIPT)
  .option(...JSON_FLAG)
  .configureHelp({ showGlobalOptions: true });
command(
  decisions,
  "list [text...]",
  "list those that hold these words",
  () => import("./commands/decisions/list.js"),
).alias("search");
command(decisions, "show <id>", "recall one in full, such as q3", () => import("./commands/decisions/show.js"));
command(decisions, "add <text>", "record a decision of the agent's own", () => import("./commands/decisions/add.js"))
  .option("--cites <id...>", "the answers that it rests on, such as q1")
  .option("--evidence <text>", "what else it rests on");
command(
  decisions,
  "revoke <id>",
  "withdraw an answer such as q3, or all of a point's, and close the gate",
  () => import("./commands/decisions/revoke.js"),
);
command(
  decisions,
  "promote <id>",
  "start a proposed record from an answer",
  () => import("./commands/decisions/promote.js"),
)
  .option("--title <title>", "the record's title (default: the question and the choice)")
  .option(...RECORDS);

const clarify = program.command("clarify").description("record and check the answers that a job starts from");
command(
  clarify,
  "sync",
  "write the Clarified section from real answers",
  () => import("./commands/clarify/sync.js"),
).option(...TRANSCRIPT);
command(clarify, "status", "show what is still to settle", () => import("./commands/clarify/status.js"))
  .option(...TRANSCRIPT)
  .option(...JSON_FLAG);

const adr = program.command("adr").description("read, check and write decision records");
const adrCommand = (usage: string, description: string, load: () => Promise<Module>) =>
  command(adr, usage, description, load)
    .option(...RECORDS)
    .option(...JSON_FLAG);
adrCommand("list", "list the records", () => import("./commands/adr/list.js")).addOption(
  new Option("--status <status>", "only those with this status").choices([
    "draft",
    "proposed",
    "accepted",
    "rejected",
    "superseded",
    "deprecated",
  ]),
);
adrCommand("new <title...>", "start a proposed record", () => import("./commands/adr/new.js"));
adrCommand("draft", "write one record from a backfill handoff", () => import("./commands/adr/draft.js")).requiredOption(
  "--from <file>",
  "the handoff, as JSON; - reads stdin",
);
adrCommand("accept <id>", "accept a draft or proposed record", () => import("./commands/adr/accept.js")).option(
  "--by <name>",
  "who decided (default: git's user)",
);
adrCommand("supersede <old> <new>", "replace one record with another", () => import("./commands/adr/supersede.js"));
adrCommand("link [id]", "propose the paths that records govern", () => import("./commands/adr/link.js"))
  .option("--pick <glob...>", "write these to the record's affects")
  .option("--yes", "write every proposal");
adrCommand("migrate", "add front matter to the records", () => import("./commands/adr/migrate.js")).option(
  "--dry-run",
  "say what would change, and write nothing",
);
adrCommand("show <id>", "print one record", () => import("./commands/adr/show.js"));
adrCommand("search <text...>", "find the records that hold these words", () => import("./commands/adr/search.js"));
adrCommand("lint", "check the records and their links", () => import("./commands/adr/lint.js"));
adrCommand("explain <path>", "show the records that govern a file", () => import("./commands/adr/explain.js"));
adrCommand(
  "check [files...]",
  "show what governs a change, and check its records",
  () => import("./commands/adr/check.js"),
).option("--base <ref>", "take the files that changed since this commit or branch");
adrCommand("graph", "show how the records relate", () => import("./commands/adr/graph.js")).addOption(
  new Option("--format <format>", "how to draw it").choices(["terminal", "mermaid", "dot"]),
);
adrCommand("queue", "show what waits for review", () => import("./commands/adr/queue.js")).option(
  "--as-of <day>",
  "the day to go by, as YYYY-MM-DD (default: today)",
);

command(
  program,
  "backfill [paths...]",
  "find decisions that were never recorded",
  () => import("./commands/backfill/index.js"),
)
  .option(...RECORDS)
  .option("--survey", "list what to read to find them")
  .option("--exclude <path>", "leave this out; may be repeated", repeated)
  .option("--commits <first-last>", "read only these commits, counted from 1 at the oldest")
  .option("--propose <file>", "check your candidates, or refresh handoffs; - reads stdin")
  .option("--max-files <count>", "the most files to read (default: 2000)", positive)
  .option("--max-bytes <count>", "the most bytes of text to read (default: 16 MiB)", positive)
  .option("--max-file-bytes <count>", "the most bytes in one file (default: 256 KiB)", positive)
  .option("--max-commits <count>", "the most commits to read (default: 500)", positive)
  .option("--max-candidates <count>", "the most candidates to report (default: 25)", positive)
  .option(...JSON_FLAG);

command(program, "replay [transcript]", "run a conversation past today's guards", () => import("./commands/replay.js"))
  .option(...WORKTREE)
  .option(...JSON_FLAG);

const JOBS = {
  "Set up:": "init update uninstall doctor",
  "Day to day:": "status answer explain log pause decisions clarify",
  "Review, and CI:": "audit check",
  "Write and try rules:": "points replay",
  "Decision records:": "adr backfill",
};
for (const one of program.commands) {
  one.helpGroup(Object.entries(JOBS).find(([, names]) => names.split(" ").includes(one.name()))?.[0] ?? "Commands:");
}
program
  .commandsGroup("Day to day:")
  .helpCommand("help [command]", "show a command's arguments and options")
  .configureHelp({ subcommandTerm: (one) => one.name() })
  .addHelpText(
    "after",
    "\nStart with askfirst init. After that, askfirst alone shows what is decided and\nwhat is open.",
  );
