// The `/askfirst` commands in a comment's Markdown.
import type { Reply } from "@askfirst/check";
import remarkParse from "remark-parse";
import { unified } from "unified";

export type Command = Pick<Reply, "verb" | "point" | "subjects" | "text" | "digest">;

const USAGE =
  'Write "/askfirst approve POINT [SUBJECT…]", "/askfirst reject POINT [SUBJECT…]" or "/askfirst answer POINT TEXT".';
const OPENING = /^ {0,3}\/askfirst(?:\s+|$)/i;
const WORD = /"((?:[^"\\]|\\["\\])*)"|`([^`]+)`|(\S+)/g;
const HIDING = "(?:blockquote|pre|code|details|del|s)\\b";

/** The lines that the writer says: none in a quotation, a list, code or HTML. */
function spokenLines(body: string): string[] {
  let depth = 0;
  function follow(html: string): void {
    depth +=
      (html.match(new RegExp(`<${HIDING}`, "gi"))?.length ?? 0) -
      (html.match(new RegExp(`</${HIDING}`, "gi"))?.length ?? 0);
    depth = Math.max(0, depth);
  }
  const lines = body.split(/\r\n|\r|\n/);
  return unified()
    .use(remarkParse)
    .parse(body)
    .children.flatMap((node) => {
      if (node.type === "html") follow(node.value);
      if (node.type !== "paragraph") return [];
      return node.children.flatMap((child) => {
        if (child.type === "html") follow(child.value);
        if (child.type !== "text" || !child.position || depth > 0) return [];
        const { start, end } = child.position;
        // A line that began inside something else, such as code, is part of that.
        return lines.slice(
          start.column === 1 || lines[start.line - 1]?.slice(0, start.column - 1).trim() === ""
            ? start.line - 1
            : start.line,
          end.line,
        );
      });
    });
}

function commandOf(line: string): Command | string {
  const [, rest = "", digest] = /^(.*?)(?:\s#([0-9a-f]{24}))?$/s.exec(line.replace(OPENING, "").trim()) ?? [];
  const [, given = "", name = "", tail = ""] = /^(\S*)\s*(\S*)\s*(.*)$/s.exec(rest) ?? [];
  const [verb, point] = [given.toLowerCase(), name.replace(/^[[`]|[\]`]$/g, "")];
  if (!point || (verb !== "approve" && verb !== "reject" && verb !== "answer")) return USAGE;
  if (verb === "answer")
    return tail && tail !== "YOUR ANSWER"
      ? { verb, point, subjects: [], text: tail, digest }
      : `Put the answer after the point. ${USAGE}`;
  const subjects = [...tail.matchAll(WORD)].map(
    ([, quoted, span, bare = ""]) => quoted?.replace(/\\(.)/g, "$1") ?? span ?? bare,
  );
  return { verb, point, subjects, digest };
}

/** Each command, or for a malformed one, how to write it. */
export function commandsIn(body: string): (Command | string)[] {
  return /\/askfirst/i.test(body)
    ? spokenLines(body)
        .filter((line) => OPENING.test(line))
        .map(commandOf)
    : [];
}
