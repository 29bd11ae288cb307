import { quoted } from "@askfirst/gate";
import type { CompiledPoint } from "@askfirst/points";

const inComment = (word: string) => (/[\s"'`]|^#/.test(word) ? JSON.stringify(word) : word);

/** The command, and the comment on a pull request, that would answer a point for these subjects. */
export function howToAnswer({ id, kind, scope }: CompiledPoint, subjects: string[], digest?: string) {
  const names = kind === "choice" && scope !== "subject" ? [] : subjects;
  const flags = names.map((name) => (name.startsWith("-") ? `--subject=${quoted(name)}` : `--subject ${quoted(name)}`));
  const isChoice = kind === "choice";
  const words = isChoice ? ["answer", id, "YOUR ANSWER"] : ["approve", id, ...names.map(inComment)];
  return {
    command: [
      "askfirst answer",
      quoted(id),
      ...(isChoice ? ['"YOUR ANSWER"', ...flags] : [...flags, "--approve"]),
    ].join(" "),
    comment: ["/askfirst", ...words, ...(digest ? [`#${digest}`] : [])].join(" "),
  };
}
