import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

const INJECT = fileURLToPath(new URL("inject.cjs", import.meta.url));

/** The environment in which a Node process meets `fault`. See inject.cjs. */
export const faulty = (fault) => ({
  NODE_OPTIONS: `--require ${JSON.stringify(INJECT)}`,
  FAULT: JSON.stringify(fault),
});

/** Writes an answered question to the transcript without running the hook, and returns the payload of its result. */
export function answered({ lines }, question, reply = "Postgres") {
  const options = [reply, "Neither"].map((label) => ({ label, description: "" }));
  const input = { questions: [{ header: "Question", question, options, multiSelect: false }] };
  const call = lines.call("AskUserQuestion", input);
  const response = { ...input, answers: { [question]: reply } };
  lines.result(call, "Answered.", false, { toolUseResult: response });
  return { tool_name: call.tool, tool_input: input, tool_use_id: call.id, tool_response: response };
}

function hookCall({ id, transcript, root, env }, event, fields, more) {
  const input = JSON.stringify({
    session_id: id,
    transcript_path: transcript,
    cwd: root,
    hook_event_name: event,
    ...fields,
  });
  return { input, args: [join(root, ".askfirst/hook.cjs")], options: { cwd: root, env: { ...env, ...more } } };
}

export function runHook(session, event, more) {
  const { input, args, options } = hookCall(session, event, {}, more);
  return spawnSync(process.execPath, args, { ...options, input, encoding: "utf8" });
}

/** Starts a hook for each `[session, event, fields]`, and hands over the payloads only once all are running. */
export async function atOnce(calls) {
  const hooks = calls.map(([session, event, fields]) => {
    const { input, args, options } = hookCall(session, event, fields, {});
    return { input, child: spawn(process.execPath, args, options) };
  });
  const ends = hooks.map(async ({ child }) => {
    const [stdout, stderr, [status]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, "close"),
    ]);
    return { status, said: stdout + stderr };
  });
  for (const { child, input } of hooks) child.stdin.end(input);
  return Promise.all(ends);
}
