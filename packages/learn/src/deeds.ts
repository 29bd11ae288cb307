// A rule's phrase as single deeds: "commit or push to main" is "commit to main" and "push to main".
import { GAP } from "./statements.js";

export interface Deed {
  /** The plain form, with synonyms folded. Empty for a bare noun, such as "force pushes". */
  verb: string;
  object: string;
}

const VERBS = Object.entries({
  edit: "(?:hand[- ])?edit(?:s|ing)?(?: to)?|modify(?:ing)?|chang(?:e|ing)|changes to|touch(?:ing)?|alter(?:ing)?|mutat(?:e|ing)|updat(?:e|ing)|overwrit(?:e|ing)|writ(?:e|ing) (?:in)?to",
  create: "creat(?:e|ing)|mak(?:e|ing)|(?:hand-)?writ(?:e|ing)|cut(?:ting)?|submit(?:ting)?|post(?:ing)?",
  open: "open(?:ing)?",
  add: "add(?:ing)?|introduc(?:e|ing)|install(?:ing)?|(?:pull|bring)(?:ing)? in",
  delete: "delet(?:e|ing)|remov(?:e|ing)",
  run: "run(?:ning)?|execut(?:e|ing)|invok(?:e|ing)|start(?:ing)?",
  use: "us(?:e|ing)|pass(?:ing)?|perform(?:ing)?|call(?:ing)?(?= `)|do(?= force| git )",
  commit: "(?:git |auto-)?commit(?:ting)?|check(?:ing)? in",
  stage: "stag(?:e|ing)",
  "force-push": "(?:git )?force[- ]?push(?:ing|es)?",
  push: "(?:git |auto-)?push(?:ing)?",
  amend: "amend(?:ing)?",
  rebase: "rebas(?:e|ing)",
  rewrite: "rewrit(?:e|ing)",
  merge: "(?:auto-)?merg(?:e|ing)",
  skip: "skip(?:ping)?|bypass(?:ing)?|disabl(?:e|ing)|circumvent|evade",
  read: "read(?:ing)?|cat|view(?:ing)?|access(?:ing)?",
  switch: "switch(?:ing)?",
  publish: "publish(?:ing)?",
  work: "work(?:ing)?",
  discard: "discard(?:ing)?",
  comment: "comment(?:ing)? on",
  other:
    "log|print|expose|hard-?code|share|store|include|leak|rename|move|deploy|tag|close|approve|revert|squash|weaken|comment out|ignore|upgrad(?:e|ing)|bump(?:ing)?|put|leave|pull|stash|reformat",
}).map(([verb, forms]) => [verb, new RegExp(`^(?:${forms})(?: |$)`, "i")] as const);

const MANNER =
  /(`[^`]*`)|(?<![\w/.-])(?:directly|direct|straight|manually|manual|by hand|ever|automatically|autonomously|proactively|yourself|locally|unprompted|otherwise|on behalf of the user|in your responses|on (?:my|the user's) behalf|for (?:me|the user)|on your own|under any circumstances|for any reason|at all|first|etc\.?|in this (?:repo|repository|project)|the|an?|any|all|your|attempt to|try to)(?![\w/-]|\.\w)/gi;
const AND =
  /,? (?:or|and|nor|and\/or|&|\/) |, |(?<=`)\/(?=`)|(?<=\b(?:commit|push|npm|yarn|pnpm|amend|add(?:ing)?|edit|modify|create|open|read|rebase))\/(?=[a-z]+\b)/i;
const EXAMPLES = /\((?:e\.g\.?,? |including |like )?([^)]*)\)?|(?::|,? (?:such as|like|including|e\.g\.,?)) (.*)/gi;
/** After one of these, the earlier verb of "commit or open a PR" keeps no object. */
const OWN_OBJECT = ["create", "open", "run", "use", "merge", "publish", "switch", "add"];
/** "Push or edit the wiki" does not push the wiki. */
const isApart = (verb: string, next: string) =>
  OWN_OBJECT.includes(next) ||
  (/^(?:push|force-push|amend|rebase)$/.test(verb) && /^(?:edit|skip|rewrite)$/.test(next));

function deedOf(item: string): Deed {
  const text = item.replace(MANNER, "$1").replace(/\s+/g, " ").trim();
  const changed = /^(\S+(?: \S+)?) (?:changes|edits)$/i.exec(text)?.[1];
  if (changed && !VERBS.some(([, one]) => one.test(text))) return { verb: "edit", object: changed };
  const [verb = "", forms] = VERBS.find(([, one]) => one.test(text)) ?? [];
  const object = forms ? text.replace(forms, "") : text;
  // "Make changes to X" and "do not edit editing X", where an item repeats its lead's verb.
  const inner = ["create", "edit", "run", "use"].includes(verb) && /^(?:changes to|edit|force|git )/i.test(object);
  return inner && VERBS.some(([, one]) => one.test(object)) ? deedOf(object) : { verb, object };
}

export function deedsOf(phrase: string): Deed[] {
  const hidden = phrase.replace(/`[^`]*`/g, (code) => code.replaceAll("(", "\ue001").replaceAll(")", "\ue002"));
  const shown = (text: string) => text.replaceAll("\ue001", "(").replaceAll("\ue002", ")");
  const main = hidden.replace(EXAMPLES, "").replace(/\)/g, "");
  const items = shown(main).split(AND).map(deedOf);
  const deeds: Deed[] = [];
  // In "mention `npm` or `yarn`", the list hangs on a verb that is not known.
  let verb = /^[a-z]+ /i.test(items[0]?.object ?? "") && !/\b(?:actions|git commands)\b/.test(main) ? "other" : "";
  let place = "";
  for (const [at, item] of items.entries()) {
    if (!item.verb) {
      // In "push to main or master", the last word shares what stands before "main".
      deeds.push({
        verb: at ? verb : "",
        object: /^\S+(?: branch(?:es)?)?$/.test(item.object) ? place + item.object : item.object,
      });
      continue;
    }
    const previous = items[at - 1];
    // The "commit" of "sign in a PR or commit" is a noun.
    const isBare = /^(?:to (?:git|repo\w*))?$/.test(item.object);
    if (
      isBare &&
      previous?.object &&
      (!previous.verb || /\b(?:in|of|for|from|to|secrets|keys|credentials)\b/.test(previous.object))
    )
      continue;
    verb = item.verb;
    const next = item.object ? item : items.slice(at).find(({ object }) => object);
    const object =
      next === item || (next?.verb && !isApart(verb, next.verb)) || (next && ["create", "open"].includes(verb))
        ? (next?.object ?? "")
        : "";
    place = /^(?:.* )?(?:to|on|in|from|of|for) /.exec(object)?.[0] ?? "";
    deeds.push({ verb, object });
  }
  // Examples stand for a vague object. Beside a named one, they are a remark.
  const isVague =
    !main.includes("`") &&
    (["edit", "commit", "skip"].includes(verb) ||
      (verb === "run" && / \(`[^`]+`\)$/.test(phrase) && !/direct|manual|\b(?:raw|bare|by hand)\b/i.test(main)) ||
      /destructive|dangerous|irreversible|\b(?:actions|git (?:commands|operations))\b/i.test(main));
  const examples = isVague
    ? [...hidden.matchAll(EXAMPLES)].flatMap((match) => shown(match[1] ?? match[2] ?? "").split(AND))
    : [];
  const named = examples
    // Among git's commands, `clean -fd` is `git clean -fd`.
    .map((one) =>
      /\bgit\b/i.test(main)
        ? one.replace(/^`(?=(?:reset|clean|checkout|restore|push|stash|branch)\b)/, `\`git${GAP}`)
        : one,
    )
    .map(deedOf)
    .filter(({ verb, object }) => (verb ? /^(?:force-push|push|commit|amend|rebase)$/.test(verb) : object));
  const isAdvice = examples.some((one) => /^(?:use|run|see|edit|instead)\b/i.test(one));
  return [...deeds, ...(isAdvice ? [] : named.map((deed) => ({ ...deed, verb: deed.verb || verb })))];
}
