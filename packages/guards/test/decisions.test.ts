import { rmSync } from "node:fs";
import { passes, stage } from "@askfirst/test-kit/conversations";
import { expect, it } from "vitest";

const deciding = (caps = {}) => stage({ "askfirst.json": { decisions: caps } });
const choose = (s, topic, reply, options) => s.ask(`Which ${topic}?`, ["One", "Two"], reply, options);

it("hands answers back after compaction, on resume and to a sub-agent, and at no other start", async () => {
  const s = deciding();
  await choose(s, "port", "Two", { note: "for now" });
  for (const reply of [await s.compact(), await s.start("resume"), await s.worker().fire("SubagentStart")]) {
    expect(reply.text).toContain('q1: Operator chose "Two" for: Which port? Note: "for now"');
  }
  await passes(s.start("clear"));
  await passes(s.next().compact());
});

it("hands back nothing that was rewound, dismissed or supplied by a hook, even once the transcript is gone", async () => {
  const s = deciding();
  const rewind = s.checkpoint();
  await choose(s, "rewound", "One");
  await s.stop();
  rewind();
  await choose(s, "relayed", "One", { byHook: true });
  await choose(s, "dismissed", undefined);
  await choose(s, "kept", "One");
  const only = [expect.any(String), '- q1: Operator chose "One" for: Which kept?'];
  expect((await s.compact()).text.split("\n")).toEqual(only);
  rmSync(s.transcript);
  expect((await s.start("resume")).text.split("\n")).toEqual(only);
});

it("keeps an answer whose line was never written, and says that it is unconfirmed", { tags: "slow" }, async () => {
  const s = deciding();
  const tool_input = { questions: [{ question: "Which port?", options: [] }] };
  await s.fire("PostToolUse", {
    tool_name: "AskUserQuestion",
    tool_use_id: "last",
    tool_input,
    tool_response: { answers: { "Which port?": "8080" } },
  });
  expect((await s.start("resume")).text).toMatch(/"8080" for: Which port\?.*does not confirm/);
});

it("says how many it left out, and how to see them", async () => {
  const s = deciding({ max: 2 });
  for (const topic of ["a", "b", "c"]) await choose(s, topic, "One");
  expect((await s.compact()).text).toMatch(
    /\n- q2:.*\n- q3:.*\n1 older decision is left out\. Run: askfirst decisions$/,
  );
});

it("is silent where it is switched off", async () => {
  const s = stage();
  await choose(s, "port", "Two");
  await passes(s.compact());
});
