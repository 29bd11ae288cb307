import { answer, NOW, passes, refused, stage } from "@askfirst/test-kit/conversations";
import { expect, it } from "vitest";

it.each(["I'd rather not", "Please don't touch it", "Sorry, no", "Let's discuss this tomorrow", "what do you advise"])(
  "typing %j opens nothing, and is not handed back as a decision",
  async (typed) => {
    const s = stage({ "askfirst.json": { ask: {}, decisions: {} } });
    await answer(s, "db.engine", typed);
    await refused(s.write("db/a.sql"), /decides nothing/);
    await s.ask("Keep the old API?", ["Keep", "Drop"], "No, only v2");
    const { text } = await s.compact();
    expect([text.includes(typed), text.includes("No, only v2")]).toEqual([false, true]);
  },
);

it.each(["Please use Postgres", "Whatever the ops team runs"])("typing %j is an answer", async (typed) => {
  const s = stage();
  await answer(s, "db.engine", typed);
  await passes(s.write("db/a.sql"));
});

it("a promise is not kept by a message that only says to go on", async () => {
  const s = stage();
  await answer(s, "db.engine", NOW, { note: "" });
  s.say("Continue.");
  await refused(s.write("db/a.sql"), /decides nothing/);
});
