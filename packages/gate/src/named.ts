// What an answer covers where its question had no list.
import type { CompiledPoint } from "@askfirst/points";
import {
  candidateSubjects,
  dependencyName,
  expressionOf,
  namesArgument,
  namesFile,
  namesSetApart,
  plainText,
  sameDependency,
  soleFolder,
  withoutProse,
  withRegexTimeLimit,
} from "@askfirst/points/rules";
import type { Subject } from "./request.js";

const isUnder = (file: string, folder: string | undefined) => Boolean(folder) && file.startsWith(`${folder}/`);
const isDependency = (word: string, name: string) => sameDependency(dependencyName(word) ?? word, name);
const squeezed = (text: string) => text.toLowerCase().replace(/[\s"'`;]+/g, "");

function namesDependency(question: string, name: string): boolean {
  if (namesArgument(question, name)) return true;
  return candidateSubjects(withoutProse(question)).some(({ subject }) => isDependency(subject, name));
}

function namesCommand(question: string, { name, argv = [], operands = [] }: Subject): boolean {
  const spelled = namesSetApart(question).filter((span) => span.split(/\s+/).includes(argv[0] ?? ""));
  if (spelled.length) return spelled.includes(name);
  const text = plainText(question).replace(/ ["“]/g, " ");
  const [, rest] = text.split(` ${name}`);
  if (rest !== undefined && /^(?:$|[?!？。"”]|[.,](?:\s|$))/.test(rest)) return true;
  // A command that is spelled out is that command: with a word less, such as --dry-run, it may do more.
  if (argv.length > 1 && text.includes(` ${argv[0]} ${argv[1]}`)) return false;
  const words = [...operands, ...argv.filter((word) => word.startsWith("-"))];
  return operands.length > 0 && words.every((word) => namesArgument(question, word));
}

/** A question that itself reads like what the point gates, such as a DROP, is about that line and not its whole file. */
function isAboutOtherLines(question: string, { file = "", text = "" }: Subject, { id, gate_content }: CompiledPoint) {
  const expressions = [gate_content?.adds, gate_content?.removes].flatMap((source) =>
    source ? expressionOf(source) : [],
  );
  const quotesOne = () =>
    expressions.some((one) => !one.test(file) && [question, ...namesSetApart(question)].some((part) => one.test(part)));
  const [asked, line] = [
    squeezed(question.replace(/(?<=\w)[\s`?.,]+(?=\w|$)/g, "¶")),
    squeezed(text.replace(/(?<=\w)\s+(?=\w)/g, "¶")),
  ];
  return (
    !`${asked}¶`.includes(`${line}¶`) &&
    withRegexTimeLimit(`a regular expression in the gate_content of [${id}]`, quotesOne)
  );
}

/** Whether a question in the agent's own words names the subject, and whether it names nothing else. */
export function namedIn(
  question: string,
  subject: Subject,
  point: CompiledPoint,
): "alone" | "among others" | undefined {
  const { kind, name, file, beside = [] } = subject;
  const hasFile = file !== undefined && namesFile(question, file);
  const hasPlace = () => hasFile || (file !== undefined && isUnder(file, soleFolder(question)));
  const isNamed = {
    file: hasPlace,
    line: () => hasPlace() && !isAboutOtherLines(question, subject, point),
    // Naming the manifest covers what is added to it, unless the question was about another dependency.
    dependency: () =>
      namesDependency(question, name) || (hasPlace() && !beside.some((other) => namesDependency(question, other))),
    command: () => namesCommand(question, subject),
  };
  if (!isNamed[kind]()) return undefined;
  const [only, another] = namesSetApart(question);
  const isItself =
    kind === "dependency" ? isDependency(only ?? "", name) : kind === "command" ? only === name : hasFile;
  return isItself && another === undefined ? "alone" : "among others";
}

/** Whether the names in an answer file of version 1 hold the subject. */
export function isAmongNames(names: string[], { kind, name, file, beside = [], operands = [] }: Subject): boolean {
  const hasPath = (path: string | undefined) =>
    path !== undefined && names.some((one) => path === one || isUnder(path, one));
  const hasDependency = (dependency: string) => names.some((one) => isDependency(one, dependency));
  if (kind === "command")
    return operands.every((operand) => hasPath(operand) || hasDependency(dependencyName(operand) ?? operand));
  if (kind === "dependency") return hasDependency(name) || (hasPath(file) && !beside.some(hasDependency));
  return hasPath(file?.normalize("NFC"));
}
