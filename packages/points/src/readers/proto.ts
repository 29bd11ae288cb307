const TOKEN = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|[\w.-]+|\S/g;
const MAX_DEPTH = 100;
const SCOPES = ["message", "enum", "service", "extend"];
const IGNORED = ["syntax", "edition", "import", "option", "reserved", "extensions"];

/** The package, messages, fields, enum values, services and rpcs of a .proto file. `undefined` if it is cut short. */
export function readProto(text: string): string[] | undefined {
  const items: string[] = [];
  const blocks: { name?: string; opaque: boolean }[] = [];
  let words: string[] = [];
  let brackets = 0;
  for (const [token] of text.matchAll(TOKEN)) {
    if (/^\/[/*]/.test(token)) continue;
    if (token === "[") brackets++;
    else if (token === "]") brackets--;
    else if (brackets > 0) continue;
    else if (!["{", "}", ";"].includes(token)) words.push(token);
    else {
      const [keyword = "", name = ""] = words;
      const silent = blocks.at(-1)?.opaque || IGNORED.includes(keyword);
      const scope = blocks.flatMap((block) => block.name ?? []).join(".");
      if (!silent && keyword && keyword !== "oneof") items.push(`${scope && `${scope}: `}${words.join(" ")}`);
      if (token === "{") blocks.push({ ...(SCOPES.includes(keyword) && { name }), opaque: silent });
      if (blocks.length > MAX_DEPTH || (token === "}" && !blocks.pop())) return undefined;
      words = [];
    }
  }
  return blocks.length > 0 || words.length > 0 || brackets !== 0 ? undefined : items;
}
