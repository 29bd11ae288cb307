// Reads a command by the rows of its program.
import type { Action } from "@askfirst/points/rules";
import { launchedAt, programOf } from "@askfirst/shell/invocations";
import type { Checkout } from "../checkout.js";
import { commandName } from "../command-requests.js";
import type { Doings, Subject } from "../request.js";
import { apiActions } from "./forge-api.js";
import { ROWS, type Row } from "./rows.js";

const DRY_RUN = /^--?(?:dry[-_]?run(?:=(?!false$|none$|0$).*)?|help)$/i;
/** After an option that is not known, one of these is the subcommand and not the option's value. */
const SUBCOMMAND =
  /^(?:run|run-script|exec|get|describe|list|ls|show|view|help|logs|plan|diff|status|test|add|install)$/;
const MOST_GUESSES = 6;

const words = (list = "") => list.split(/\s+/);
const whole = (source: string, end = "$") => new RegExp(`^(?:${source.replace(/\n\s*/g, "")})${end}`, "i");

/** The options, and each way to read the operands: a word after an option that is not known may be its value. */
function parse(args: string[], valued: string[]): { options: string[]; readings: string[] } {
  const [options, operands, doubtful] = [[] as string[], [] as string[], [] as number[]];
  for (let at = 0; at < args.length; at++) {
    const word = args[at] as string;
    if (valued.includes(word)) options.push(`${word}=${args[++at]}`);
    else if (/^[-+]./.test(word)) options.push(word);
    else {
      if (/^-[^=]*[^=-]$/.test(options.at(-1) ?? "") && options.at(-1) === args[at - 1] && !SUBCOMMAND.test(word)) {
        doubtful.push(operands.length);
      }
      operands.push(word.replace(/\s/g, "_"));
    }
  }
  const without = (count: number) => operands.filter((_, at) => !doubtful.slice(0, count).includes(at)).join(" ");
  return {
    options,
    readings: Array.from({ length: Math.min(doubtful.length, MOST_GUESSES) + 1 }, (_, n) => without(n)),
  };
}

function fits({ valued, does, needs, unless, except }: Row, action: Action, args: string[]): boolean {
  const source = does[action];
  if (source === undefined || args.at(-1) === "-h") return false;
  const { options, readings } = parse(args, words(valued));
  const has = (pattern: RegExp) => options.some((option) => pattern.test(option));
  if (has(DRY_RUN) || (unless && has(whole(unless))) || (needs && !has(whole(needs)))) return false;
  const opens = (pattern: string) => readings.some((reading) => whole(pattern, "(?: |$)").test(reading));
  return opens(source) && !(except && opens(except));
}

function isAction(action: Action, argv: string[], cwd: string): boolean {
  const [word = "", ...args] = argv;
  // As a package runner takes it: with a version, or with a scope that is all of its name.
  const named = word.replace(/(?<=.)@[^/]*$/, "").replace(/^@([\w-]+)\/cli$/, "$1");
  const program = programOf({ argv: [named] }).toLowerCase();
  if (/^(?:gh|glab)$/.test(program) && args[0] === "api") return apiActions(args.slice(1), cwd).includes(action);
  return ROWS.some((row) => action in row.does && words(row.programs).includes(program) && fits(row, action, args));
}

/** The programs of a call that do `action`, behind any launcher. */
export function programRuns(action: Action, shell: NonNullable<Doings["shell"]>, { root }: Checkout): Subject[] {
  return shell.commands.flatMap((one): Subject[] => {
    const argv = launchedAt(one)
      .map((at) => one.argv.slice(at))
      .find((part) => isAction(action, part, one.cwd ?? root));
    return argv ? [{ kind: "command", name: commandName(one, shell.call, root), argv, command: argv.join(" ") }] : [];
  });
}
