// Finds the calls in a short program that write to a path which is spelled out.

import type { Run, Word } from "../../program.js";
import { wordPath } from "../../spelling.js";
import { evaluate, MAX_PATH_TOKENS, readList, readName, readValue, type Variables } from "./expressions.js";
import { type Language, type Token, tokenize } from "./tokens.js";

/** `open` writes only in some modes. The `Into` forms land inside a target that is a folder. */
type Action = "open" | "write" | "remove" | "move" | "copy" | "moveInto" | "copyInto";
type Calls = [name: RegExp, action: Action][];

const CALLS: Record<Language, Calls> = {
  python: [
    [/^((io|codecs|gzip)\.)?open$/, "open"],
    [/^os\.truncate$/, "write"],
    [/^(os\.(remove|unlink)|(shutil\.)?rmtree)$/, "remove"],
    [/^os\.(rename|renames|replace)$/, "move"],
    [/^shutil\.move$/, "moveInto"],
    [/^(shutil\.)?(copyfile|copytree)$/, "copy"],
    [/^shutil\.copy2?$/, "copyInto"],
  ],
  javascript: [
    [/(^|\.)openSync$|^(fs|fsp|fs\.promises)\.open$/, "open"],
    [/(^|\.)((write|append)(Text)?File(Sync)?|createWriteStream|truncateSync)$|^(Bun\.write|fs\.truncate)$/, "write"],
    [/(^|\.)(rm|unlink)Sync$|^((fs|fsp|fs\.promises)\.)?(rm|unlink)$|^Deno\.remove(Sync)?$/, "remove"],
    [/(^|\.)renameSync$|^((fs|fsp|fs\.promises|Deno)\.)?rename$/, "move"],
    [/(^|\.)(copyFile(Sync)?|cpSync)$|^(fs|fsp|fs\.promises)\.cp$/, "copy"],
  ],
  ruby: [
    [/^(File\.(open|new)|open)$/, "open"],
    [/^((File|IO)\.(write|binwrite|truncate)|FileUtils\.touch)$/, "write"],
    [/^(File\.(delete|unlink)|FileUtils\.(rm|rm_f|rm_r|rm_rf|remove))$/, "remove"],
    [/^File\.rename$/, "move"],
    [/^FileUtils\.(mv|move)$/, "moveInto"],
    [/^FileUtils\.(cp|cp_r|copy)$/, "copyInto"],
  ],
  php: [
    [/^fopen$/, "open"],
    [/^(file_put_contents|touch)$/, "write"],
    [/^unlink$/, "remove"],
    [/^rename$/, "move"],
    [/^copy$/, "copy"],
  ],
};

const PATH_METHODS: Calls = [
  [/^open$/, "open"],
  [/^(write_text|write_bytes|write|touch)$/, "write"],
  [/^(unlink|delete|rmtree)$/, "remove"],
  [/^(rename|replace)$/, "move"],
];

const MAX_SOURCE = 200_000;
const actionOf = (calls: Calls, name: string) => calls.find(([pattern]) => pattern.test(name))?.[1];

export function describeCode(run: Run, language: Language, source: string): void {
  if (source.length > MAX_SOURCE) return;
  const tokens = tokenize(source, language);
  const variables: Variables = new Map();
  const brackets: string[] = [];

  for (const [at, { text }] of tokens.entries()) {
    const previous = tokens[at - 1]?.text ?? "\n";
    // After this, nobody knows where a relative path leads.
    if (text === "chdir") return;
    if (/^[.]$|^(->|::|def|function)$/.test(previous)) continue;
    if (brackets.at(-1) !== "(" || language !== "python") track(tokens, at, variables);
    if (/^[([{]$/.test(text)) brackets.push(text);
    if (/^[)\]}]$/.test(text)) brackets.pop();
    if (!/^[\w$(]/.test(text) || (text === "(" && /^[\w$)\]]/.test(previous) && previous !== "with")) continue;

    const receiver = readValue(tokens, at, variables);
    const onPath = receiver.value?.isPath && tokens[receiver.next]?.text === ".";
    const { name, next } = readName(tokens, onPath ? receiver.next + 1 : at);
    const action = actionOf(onPath ? PATH_METHODS : CALLS[language], name);
    const bracketed = tokens[next]?.text === "(";
    if (!action || (!bracketed && language !== "ruby")) continue;
    const { items } = readList(tokens, bracketed ? next + 1 : next, bracketed);
    const values = argumentValues(items, variables);
    const [first, second] = onPath ? [receiver.value?.text, values.positional[0]] : values.positional;
    perform(run, action, first ?? values.named.get("file"), values.named.get("mode") ?? second);
  }
}

/** Keeps a variable's value only while it is certain. */
function track(tokens: Token[], at: number, variables: Variables): void {
  const text = tokens[at]?.text ?? "";
  const next = tokens[at + 1]?.text ?? "";
  if (/^(for|foreach|def|function|lambda|as)$/.test(text)) {
    for (const token of tokens.slice(at + 1, at + 20)) {
      if (/^(in|of|:|\{|\n)$/.test(token.text)) break;
      variables.delete(token.text);
    }
  }
  if (!/^[\w$]/.test(text)) return;
  if (/^([+\-*/.|&]=|=>)$/.test(next)) variables.delete(text);
  if (next !== "=") return;
  variables.set(text, evaluate(readList(tokens, at + 2, false, MAX_PATH_TOKENS + 1).items[0], variables));
}

function argumentValues(items: Token[][], variables: Variables) {
  const positional: Word[] = [];
  const named = new Map<string, Word>();
  for (const item of items) {
    if (/^[=:]$/.test(item[1]?.text ?? "")) named.set(item[0]?.text ?? "", evaluate(item.slice(2), variables)?.text);
    else positional.push(evaluate(item, variables)?.text);
  }
  return { positional, named };
}

function perform(run: Run, action: Action, path: Word, second: Word): void {
  if (path?.includes("://")) return;
  if (action === "write" || (action === "open" && /^[rbt]*[waxc+]/.test(second ?? ""))) {
    if (path) run.write(path);
  } else if (action === "remove") {
    if (path) run.remove(path);
  } else if (action !== "open") {
    const moves = action.startsWith("move");
    const into = action.endsWith("Into") && run.kind(second) === "folder";
    if (path && second)
      run[moves ? "move" : "copy"](path, into ? wordPath.join(second, wordPath.basename(path)) : second);
    else if (path && moves) run.remove(path);
    else if (second && !into) run.write(second);
  }
}
