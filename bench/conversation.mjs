// Appends to a transcript as Claude Code does.
import { randomUUID } from "node:crypto";
import { appendFileSync } from "node:fs";

export function conversationIn(transcript, { now = Date.now, cwd } = {}) {
  let count = 0;
  let leaf = null;

  function add(type, content, more) {
    const timestamp = new Date(now()).toISOString();
    // A skim goes by the order of the host's keys.
    const head = { parentUuid: leaf, isSidechain: false, type, message: { role: type, content } };
    const entry = { ...head, uuid: randomUUID(), timestamp, cwd, ...more };
    leaf = entry.uuid;
    appendFileSync(transcript, `${JSON.stringify(entry)}\n`);
  }

  function call(name, input, content, toolUseResult) {
    const id = `call-${++count}`;
    add("assistant", [{ type: "tool_use", id, name, input }]);
    add("user", [{ type: "tool_result", tool_use_id: id, content }], { toolUseResult });
  }

  const say = (text) => add("user", text, { origin: { kind: "human" } });

  return {
    call,
    say,
    /** `file` goes into the question's list. Returns the call as the hook after it gets it. */
    answer(point, file) {
      const question = `[${point}] Which?${file ? ` [\`${file}\`]` : ""}`;
      const [tool_input, tool_response] = [{ questions: [{ question }] }, { answers: { [question]: "This" } }];
      call("AskUserQuestion", tool_input, "", tool_response);
      return { tool_name: "AskUserQuestion", tool_use_id: `call-${count}`, tool_input, tool_response };
    },
    readFiles(megabytes) {
      for (let n = 0; n < megabytes * 100; n++) call("Read", {}, "some text\n".repeat(880));
    },
    /** Returns a function that rewinds to this moment. */
    checkpoint() {
      const kept = leaf;
      return () => {
        leaf = kept;
        say("Start again from here.");
      };
    },
  };
}
