import { mkdirSync, readFileSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { quietly, writeAtomic } from "@askfirst/files";
import { type OpencodeLine, opencodeTranscript } from "@askfirst/transcript";
import { linesOf } from "./lines.js";
import type { PluginInput } from "./opencode-api.js";

function stampOf(file: string): string {
  const { size, ctimeMs } = statSync(file);
  return `${size} ${ctimeMs}`;
}

/**
 * The guards read a file, and so does `audit` later. Before each ruling, this makes that file say what opencode's own
 * messages say, so nothing else that is written there becomes evidence.
 */
export function copies({ client, directory }: PluginInput, tell: (message: string) => void) {
  /** Each file as this process left it. */
  const left = new Map<string, string>();
  const leads = new Map<string, string>();

  /** The conversation that a sub-agent works for, or else `id` itself. */
  async function leadOf(id: string): Promise<string> {
    const known = leads.get(id);
    if (known) return known;
    const { data } = await client.session.get({ path: { id } });
    if (!data) throw new Error("opencode does not know the conversation");
    const lead = data.parentID ? await leadOf(data.parentID) : id;
    leads.set(id, lead);
    return lead;
  }

  async function copy(id: string, parent?: string) {
    const { data: messages } = await client.session.messages({ path: { id } });
    if (!Array.isArray(messages)) throw new Error("opencode did not give its messages");
    const { lines, idOf } = linesOf(messages);
    const opening: OpencodeLine = { type: "opencode", version: 1, id, cwd: directory, parent };
    const text = [opening, ...lines].map((line) => `${JSON.stringify(line)}\n`).join("");
    const file = parent ? opencodeTranscript(parent, id) : opencodeTranscript(id);
    const found = quietly(() => readFileSync(file, "utf8"));
    if (found !== text) {
      if (found !== undefined && left.has(file) && left.get(file) !== stampOf(file)) {
        tell(`askfirst: ${file} was changed by another program, and has been restored from opencode's messages.`);
      }
      mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
      writeAtomic(file, text, { disposable: true, mode: 0o600 });
    }
    left.set(file, stampOf(file));
    return { file, idOf, isNew: messages.length === 0 };
  }

  /** Brings the copies of a conversation and of its lead up to date. */
  return async function refresh(id: string) {
    const leadId = await leadOf(id);
    const lead = await copy(leadId);
    const own = leadId === id ? lead : await copy(id, leadId);
    return { own, session: { id: leadId, file: lead.file, worker: leadId === id ? undefined : id } };
  };
}
