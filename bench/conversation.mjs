// Appends to a transcript as Claude Code does.
import { randomUUID } from "node:crypto";
import { appendFileSync } from "node:fs";

export function conversationIn(transcript) {
  let count = 0;
  let leaf = null;

  function add(type, content, more) {
    const entry = { parentUuid: leaf, uuid: randomUUID(), type, message: { content }, ...more };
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
    answer(point) {
      const question = `[${point}] Which?`;
      call("AskUserQuestion", { questions: [{ question }] }, "", { answers: { [question]: "This" } });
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
