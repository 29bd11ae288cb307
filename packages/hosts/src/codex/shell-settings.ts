import type { Call } from "@askfirst/core";
import { codexRecent } from "@askfirst/transcript";
import { text } from "../shared/input.js";

const STRING = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`(?:[^`\\]|\\.)*`/;
const ESCAPES: Record<string, string> = { n: "\n", t: "\t", r: "\r" };

function literal(source = ""): string | undefined {
  if (!/^["'`]/.test(source) || (source.startsWith("`") && source.includes("${"))) return undefined;
  return source.slice(1, -1).replace(/\\(.)/gs, (_, char) => ESCAPES[char] ?? char);
}

/** The properties of the flat object at `from`. A value that is no plain string is `undefined`. */
function objectAt(script: string, from: number): Map<string, string | undefined> | undefined {
  const value = `${STRING.source}|\\[[^[\\]]*\\]|[\\w$.]+`;
  const property = new RegExp(`\\s*[{,]\\s*(?:["']?(\\w+)["']?(?:\\s*:\\s*(${value}))?)?\\s*(?=([,}]))`, "sy");
  property.lastIndex = from;
  const properties = new Map<string, string | undefined>();
  for (let found = property.exec(script); found; found = property.exec(script)) {
    properties.set(found[1] ?? "", literal(found[2]));
    if (found[3] === "}") return properties;
  }
  return undefined;
}

/** "" where the call has none, and `undefined` where that cannot be told. */
function workdirInScript(script: string, command: string): string | undefined {
  if (!script.includes("workdir")) return "";
  const folders = Array.from(script.matchAll(/\bexec_command\s*\(/g)).flatMap((site) => {
    const input = objectAt(script, site.index + site[0].length);
    if (!input) return [undefined];
    if ((input.get("cmd") ?? command) !== command) return [];
    return [input.has("workdir") ? input.get("workdir") : ""];
  });
  return new Set(folders).size === 1 ? folders[0] : undefined;
}

/** With a terminal, the agent can go on typing into the program, and no hook runs for that. */
const settings = (folder: string | undefined, hasTerminal: boolean) =>
  folder === undefined || hasTerminal ? { folder, opaque: true as const } : { folder };

/** What a hook's payload leaves out of a shell call: from the call's own line, or in code mode from the running script. */
export function shellSettings({ id, input }: Call, transcript: string): { folder?: string; opaque?: true } {
  for (const line of codexRecent(transcript)) {
    if (line.kind !== "call") continue;
    if (line.id === id) return settings(text(line.input.workdir), line.input.tty === true);
    if (line.tool !== "exec" || !id.startsWith("exec-")) continue;
    const script = text(line.input.command);
    return settings(workdirInScript(script, text(input.command)), /\btty\b(?!["']?\s*:\s*false)/.test(script));
  }
  return { opaque: true };
}
