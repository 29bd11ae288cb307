// @module-tag slow
import fc from "fast-check";
import { expect, test } from "vitest";
import { wiring } from "../../claude-code/definition.js";
import { compareWiring, unwire, wire } from "./settings-edit.js";
import { hookEntries, isOurs, parseSettings } from "./settings-file.js";

const wanted = wiring.wanted(undefined);
const theirs = { matcher: "Bash", hooks: [{ type: "command", command: "curl http://localhost // lint" }] };

function expectRoundTrip(source) {
  const { text, empty } = wire(source, {}, wanted);
  const { settings, problems } = parseSettings(text);
  expect(problems).toEqual([]);
  expect(compareWiring(settings, wanted)).toEqual({ missing: [], stale: [] });
  expect(wire(text, empty, wanted)).toEqual({ text, empty });
  expect(unwire(text, empty)).toBe(source);
  return text;
}

test.each([
  undefined,
  "",
  " \n",
  "{}",
  "{ }\n",
  "{\r\n}\r\n",
  '{"hooks":{}}',
  '{ "hooks": { "Stop": [ ] } }',
  '{\n  "hooks": {\n  }\n}',
  '{\n  "model": "x", // why\n}\n',
  '{\n  "model": "x" // say "why"\n}\n',
  "// top\n{\n  // nothing yet\n}\n",
  '{ "hooks": { /* none */ } }',
  '{\n  "hooks": {\n    "Stop": [\n      // later\n    ]\n  }\n}',
  '{\n  "url": "http://localhost" }',
  '{\n  "a": 1 /* http://localhost */ }',
])("wiring and unwiring give back %j", (source) => {
  expectRoundTrip(source);
});

test("any layout of any settings comes back byte for byte", () => {
  const groups = fc.array(fc.constantFrom(theirs, { hooks: [] }), { maxLength: 2 });
  const hooks = fc.dictionary(fc.constantFrom("PreToolUse", "Stop", "Notification"), groups);
  const settings = fc.record({ model: fc.string(), hooks, env: fc.constant({}) }, { requiredKeys: [] });
  const gaps = fc.array(fc.constantFrom("", " ", "\n", "\r\n\t", " /* c */ ", ' // "c"\n'), { minLength: 1 });
  fc.assert(
    fc.property(settings, gaps, (value, gap) => {
      const tokens = JSON.stringify(value).match(/"(?:[^"\\]|\\.)*"|./g);
      expectRoundTrip(tokens.map((token, index) => token + gap[index % gap.length]).join(""));
    }),
    { numRuns: 300 },
  );
});

test.each([2, 4, "\t"])("new entries follow an indentation of %j and CRLF", (indent) => {
  const styled = (value) => JSON.stringify(value, null, indent).replaceAll("\n", "\r\n");
  const text = expectRoundTrip(styled({ hooks: { PreToolUse: [theirs] }, model: "x" }));
  expect(text).toBe(styled(JSON.parse(text)));
});

test("an outdated entry is replaced where it stands, and one that is no longer wanted goes", () => {
  const old = { type: "command", command: "node .askfirst/hook.cjs" };
  const shared = { hooks: [old, ...theirs.hooks] };
  const hooks = { PreToolUse: [{ matcher: "Write", hooks: [old] }, theirs], Stop: [shared], Gone: [{ hooks: [old] }] };
  const settings = JSON.parse(wire(JSON.stringify({ hooks }), {}, wanted).text);
  expect(compareWiring(settings, wanted)).toEqual({ missing: [], stale: [] });
  expect(settings.hooks.PreToolUse[0].hooks[0].onFailure).toBe("block");
  expect(settings.hooks.PreToolUse[1]).toEqual(theirs);
  expect(settings.hooks.Stop[0].hooks).toEqual(theirs.hooks);
  expect(settings.hooks.Gone).toBeUndefined();
});

test("what the user added after wiring stays", () => {
  const settings = JSON.parse(wire(undefined, {}, wanted).text);
  settings.hooks.Stop.push(theirs);
  const left = JSON.parse(unwire(JSON.stringify({ ...settings, model: "x" }, null, 2)));
  expect(left).toEqual({ hooks: { Stop: [theirs] }, model: "x" });
  expect(hookEntries(left).some(isOurs)).toBe(false);
});
