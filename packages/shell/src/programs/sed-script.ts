/** A line's number, the last line, a pattern, or a form that is not evaluated. */
export type Address = number | "$" | { pattern: string; ignoreCase: boolean } | "other";

export interface SedCommand {
  name: string;
  addresses: Address[];
  negated: boolean;
  /** The pattern of `s`, the text of `a`, `i` and `c`, or a label. */
  text: string;
  replacement: string;
  flags: string;
  /** The file that it writes. */
  file?: string;
}

/** `undefined` where the script is not understood. */
export function parseSedScript(script: string): SedCommand[] | undefined {
  let at = 0;
  let broken = false;
  const take = (pattern: RegExp): string => {
    pattern.lastIndex = at;
    const text = pattern.exec(script)?.[0] ?? "";
    at += text.length;
    return text;
  };
  const delimited = (delimiter: string | undefined, isPattern: boolean): string => {
    let text = "";
    while (at < script.length && script[at] !== delimiter) {
      const piece = (isPattern && take(/\[\^?\]?(?:\[:\w+:\]|[^\]\n]){0,200}?\]/y)) || take(/\\.|./sy);
      // Versions of sed differ on whether an escaped delimiter keeps a special meaning, so that stays unevaluated.
      if (piece === `\\${delimiter}` && isPattern && /[|+?.*^$\w]/.test(delimiter ?? "")) text += "\\0";
      else text += piece;
    }
    broken ||= at++ >= script.length;
    return text;
  };
  const address = (): Address | undefined => {
    const plain = take(/\d+~\d+|[+~]\d+|\d+|\$/y);
    if (plain) return plain === "$" ? "$" : /^[1-9]\d*$/.test(plain) ? Number(plain) : "other";
    const opening = take(/\/|\\./y);
    if (!opening) return undefined;
    const pattern = delimited(opening.at(-1), true);
    const flags = take(/[IM]*/y);
    return flags.includes("M") ? "other" : { pattern, ignoreCase: flags !== "" };
  };

  const commands: SedCommand[] = [];
  for (take(/[\s;]*/y); at < script.length && !broken; take(/[\s;]*/y)) {
    if (take(/#.*/y)) continue;
    const addresses = [address(), take(/ *, */y) ? address() : undefined].filter((item) => item !== undefined);
    const negated = take(/[ \t]*!?[ \t]*/y).includes("!");
    const command: SedCommand = { name: take(/./y), addresses, negated, text: "", replacement: "", flags: "" };
    commands.push(command);
    if (/^[sy]$/.test(command.name)) {
      const delimiter = take(/./y);
      command.text = delimited(delimiter, command.name === "s");
      command.replacement = delimited(delimiter, false);
      command.flags = take(/[gpiImMe\d]*/y);
      if (take(/ *w\s*/y)) command.file = take(/.*/y);
    } else if (/^[aic]$/.test(command.name)) command.text = take(/(?:\\[\s\S]|[^\n])*/y);
    else if (/^[wW]$/.test(command.name)) command.file = take(/.*/y).trimStart();
    else if (/^[rRe]$/.test(command.name)) command.text = take(/.*/y);
    else if (/^[:btTvqQl]$/.test(command.name)) command.text = take(/[^;\n}]*/y).trim();
    else if (command.name === "{") continue;
    else if (!/^[}=dDgGhHnNpPxzF]$/.test(command.name)) return undefined;
    take(/[ \t]*/y);
    broken ||= at < script.length && !/[;\n}#]/.test(script.charAt(at));
  }
  return broken ? undefined : commands;
}
