// Markdown as sentences, each with what stands around it.
import { stripVTControlCharacters } from "node:util";
import type { Nodes, Parents } from "mdast";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import { unified } from "unified";

export interface Statement {
  line: number;
  /** Code keeps its backticks, and is one word: see `spaced`. */
  text: string;
  /** What introduces it, nearest first: an outer item, the line over a list, a column's title, the heading. */
  leads: string[];
  /** It opens a list item or a table row, so it may complete its lead. */
  isItem: boolean;
  /** A line of a code block, which is an example unless its lead forbids it. */
  isCode?: boolean;
  before: string[];
  after: string[];
}

export const GAP = "\ue000";
/** Gives code its spaces back. */
export const spaced = (text: string) => text.replaceAll(GAP, " ");

const NEUTRAL = /^(?:pattern|action|command|operation|path|file)s?$/i;
const FRONT_MATTER = /^---\n[\w-]+:[\s\S]*?\n---(?=\n|$)/;
// Plain text has a rule on each line, and no full stops.
const SENTENCE_END =
  /(?<=[.!?][")]?)(?<!\b(?:e\.g|i\.e|etc|vs)\.)(?=\s+[^a-z\s])|(?=\n(?:Never|NEVER|Do not|Do NOT|DO NOT|Don't|Always|ALWAYS|Use|[A-Z][\w ]{1,20}:|[•\p{Extended_Pictographic}]))/u;

function textOf(node: Nodes): string {
  if (node.type === "inlineCode") return `\`${node.value.trim().replace(/\s+/g, GAP).replaceAll("`", "")}\``;
  if (node.type === "text") return node.value.replace(/[‘’]/g, "'").replace(/(?<=\bdon)\ufffd(?=t\b)/gi, "'");
  if (node.type === "break") return "\n";
  if (node.type === "html") return /^<(?:br|\/?[\w-]+>$)/.test(node.value) ? " " : "";
  return "children" in node && node.type !== "delete" ? node.children.map(textOf).join("") : "";
}

const flat = (text: string) => text.replace(/\s+/g, " ").trim();

export function statementsOf(markdown: string): Statement[] {
  const blank = (text: string) => text.replace(/[^\n]/g, "");
  const source = stripVTControlCharacters(markdown)
    .replace(/\p{Zs}/gu, " ")
    .replaceAll("\u2011", "-")
    .replace(/\r\n?/g, "\n")
    .replace(FRONT_MATTER, blank)
    .replace(/<!--[\s\S]*?(?:-->|$)/g, blank);
  // Instruction files wrap their Markdown in tags, and indent prose at will.
  const tree = unified()
    .data("micromarkExtensions", [{ disable: { null: ["htmlFlow", "codeIndented"] } }])
    .use(remarkParse)
    .use(remarkGfm)
    .parse(source);
  const found: Statement[] = [];

  function add(node: Nodes, leads: string[], isItem: boolean, left: string[] = [], right: string[] = []): void {
    let line = node.position?.start.line ?? 1;
    const parts = textOf(node).split(SENTENCE_END);
    const sentences = parts.map(flat);
    parts.forEach((part, at) => {
      const start = line + blank(/^\s*/.exec(part)?.[0] ?? "").length;
      line += blank(part).length;
      const [before, after] = [
        [...left, ...sentences.slice(Math.max(0, at - 2), at)],
        [...sentences.slice(at + 1, at + 3), ...right],
      ];
      if (part.trim()) found.push({ line: start, text: flat(part), leads, isItem: isItem && at === 0, before, after });
    });
  }

  function visit(parent: Parents, outer: string[]): void {
    let heading: string[] = [];
    let intro: string[] = [];
    for (const [at, node] of parent.children.entries()) {
      const leads = [...heading, ...outer];
      if (node.type === "heading") [heading, intro] = [[flat(textOf(node))], []];
      else if (node.type === "paragraph") {
        add(node, leads, parent.type === "listItem" && at === 0);
        intro = [flat(textOf(node).split(SENTENCE_END).at(-1) ?? "")];
      } else if (node.type === "list") for (const item of node.children) visit(item, [...intro, ...leads]);
      else if (node.type === "blockquote") visit(node, leads);
      else if (node.type === "code" && parent.children[at - 1]?.type === "paragraph" && intro[0]?.endsWith(":"))
        for (const [row, text] of node.value.split("\n").entries()) {
          const value = text.replace(/(?:^|\s)(?:#|\/\/|—).*/, "");
          const line = (node.position?.start.line ?? 0) + row + 1;
          const code = textOf({ type: "inlineCode", value });
          found.push({ line, text: code, leads: intro, isItem: true, isCode: true, before: [], after: [] });
        }
      else if (node.type === "table") {
        const [titles = [], ...texts] = node.children.map((row) => row.children.map((cell) => flat(textOf(cell))));
        for (const [row, { children }] of node.children.slice(1).entries())
          for (const [column, cell] of children.entries())
            add(
              cell,
              // A title such as "Command" says nothing, so the heading leads.
              column === 0 && NEUTRAL.test(titles[0] ?? "") ? leads : [titles[column] ?? "", ...leads],
              true,
              texts[row]?.slice(0, Math.min(column, 1)),
              texts[row]?.slice(column + 1, column + 2),
            );
      }
    }
  }
  visit(tree, []);
  return found;
}
