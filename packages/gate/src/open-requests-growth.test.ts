import { diskState } from "@askfirst/files";
import { closeRequests, openRequests, refusedRequests } from "@askfirst/gate";
import { scratchFolder } from "@askfirst/test-kit";
import { expect, it } from "vitest";

const point = { id: "db", kind: "choice", scope: "subject", allowed_provenance: ["human"] };

function stateWith(count) {
  const folder = scratchFolder();
  const state = diskState(folder);
  const about = { version: 1, point: "db", kind: "file", asks: "Which?", since: "2026-01-01", open: true };
  state.append("open.jsonl", ...Array.from({ length: count }, (_, n) => ({ ...about, subject: `db/${n}.sql` })));
  return state;
}

it("looks only at recent requests, and finds an older one's answer on record", () => {
  const state = stateWith(2000);
  const answered = ["db/0.sql", "db/1999.sql"];
  closeRequests(state, ({ subject }) => answered.includes(subject), "recent");
  const kept = refusedRequests(state).map(({ subject }) => subject);
  expect(answered.map((name) => kept.includes(name))).toEqual([true, false]);
  const answer = { point: "db", state: "human", covers: "list", subjects: answered, when: "2026-01-02" };
  expect(openRequests(state, [point], () => [answer]).map(({ subject }) => subject)).toEqual(kept.slice(1));
});

it("loses no older request when it cuts the file down", () => {
  const state = stateWith(2000);
  closeRequests(state, ({ subject }) => subject !== "db/0.sql");
  closeRequests(state, () => false, "recent");
  expect(state.lines("open.jsonl")).toMatchObject([{ subject: "db/0.sql", open: true }]);
});
