import type { Program, Word } from "../program.js";
import { allKnown } from "./paths.js";

const ESCAPES: Record<string, string> = {
  a: "\x07",
  b: "\b",
  e: "\x1b",
  f: "\f",
  n: "\n",
  r: "\r",
  t: "\t",
  v: "\v",
  "\\": "\\",
};

/** Unknown where an escape cuts the output short or gives a byte that is not text. */
export function expandEscapes(text: string, style: "echo" | "format"): Word {
  let known = true;
  const escapes = style === "echo" ? /\\(0[0-7]{0,3}|x[\da-fA-F]{1,2}|.)/gs : /\\([0-7]{1,3}|x[\da-fA-F]{1,2}|.)/gs;
  const result = text.replace(escapes, (whole, code: string) => {
    if (style === "format" && `"'?`.includes(code)) return code;
    const hex = /^x./.test(code);
    if (hex || (style === "echo" ? /^0/ : /^[0-7]/).test(code)) {
      const byte = hex ? Number.parseInt(code.slice(1), 16) : Number.parseInt(code, 8);
      known &&= byte < 128;
      return String.fromCharCode(byte);
    }
    known &&= !/[cuUE1-7]/.test(code);
    return ESCAPES[code] ?? whole;
  });
  return known ? result : undefined;
}

export const echo: Program = (run) => {
  if (!allKnown(run.args)) return;
  const first = run.args.findIndex((word) => !/^-[neE]+$/.test(word));
  const start = first < 0 ? run.args.length : first;
  const flags = run.args.slice(0, start).join("");
  const text = run.args.slice(start).join(" ") + (flags.includes("n") ? "" : "\n");
  // The echo of zsh, and of most `sh`, reads escapes unasked. zsh also drops a first `-`.
  if (run.args[start] === "-" && run.under("zsh")) return;
  const escapes = /e/i.test(flags)
    ? flags.lastIndexOf("e") > flags.lastIndexOf("E")
    : text.includes("\\") && run.under("zsh");
  run.print(escapes ? expandEscapes(text, "echo") : text);
};

function convert(directive: string, value: string): Word {
  const [, flag, width = "", type] = /^%([-0]?)([1-9]\d{0,2})?([sdib])$/.exec(directive) ?? [];
  if (!type) return undefined;
  const numeric = type === "d" || type === "i";
  if (numeric && !/^(0|[1-9]\d{0,14})?$/.test(value)) return undefined;
  const text = numeric ? value || "0" : type === "b" ? expandEscapes(value, "echo") : value;
  if (width && /[^ -~]/.test(value)) return undefined;
  return flag === "-" ? text?.padEnd(+width) : text?.padStart(+width, flag && numeric ? "0" : " ");
}

export const printf: Program = (run) => {
  if (!allKnown(run.args) || /^-[^-]/.test(run.args[0] ?? "")) return;
  const [format = "", ...values] = run.args[0] === "--" ? run.args.slice(1) : run.args;
  const pieces = format.split(/(%[^a-zA-Z%]*[a-zA-Z%]?)/);
  let output = "";
  let used = 0;
  do {
    for (const piece of pieces) {
      let text: Word = "%";
      if (piece !== "%%")
        text = piece[0] === "%" ? convert(piece, values[used++] ?? "") : expandEscapes(piece, "format");
      if (text === undefined || output.length > 1_000_000) return;
      output += text;
    }
  } while (used > 0 && used < values.length);
  run.print(output);
};
