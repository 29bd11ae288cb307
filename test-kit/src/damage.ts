import fc from "fast-check";

/** FAST_CHECK_RUNS multiplies the runs of a property. */
export const RUNS = Number(process.env.FAST_CHECK_RUNS ?? 1);

const VALUES = [
  undefined,
  null,
  0,
  -1,
  1e99,
  true,
  false,
  "",
  "x",
  "constructor",
  [],
  [null],
  [[]],
  {},
  { toString: 0 },
];
const place = fc.noBias(fc.nat(9_999));

export const damage = fc.array(
  fc.record({
    kind: fc.constantFrom("drop", "repeat", "move", "tear", "truncate", "retype", "retype", "retype", "retype"),
    line: place,
    at: place,
    value: fc.constantFrom(...VALUES),
  }),
  { minLength: 1, maxLength: 10 },
);

const fieldsIn = (value) =>
  typeof value === "object" && value
    ? Object.keys(value).flatMap((key) => [[value, key], ...fieldsIn(value[key])])
    : [];

/** JSON in which one field, at any depth, has another value. */
export function retyped(json, at, value) {
  try {
    const parsed = JSON.parse(json);
    const fields = fieldsIn(parsed);
    const [holder, key] = fields[at % fields.length];
    holder[key] = value;
    return JSON.stringify(parsed);
  } catch {
    return json;
  }
}

/** A JSON Lines text after each step of `damage`. */
export function damaged(text, steps) {
  const lines = text.trimEnd().split("\n");
  for (const { kind, line, at, value } of steps) {
    if (lines.length === 0) break;
    const index = line % lines.length;
    const held = lines[index];
    const part = held.slice(0, at % (held.length + 1));
    if (kind === "drop" || kind === "move") lines.splice(index, 1);
    if (kind === "repeat" || kind === "move") lines.splice(at % (lines.length + 1), 0, held);
    if (kind === "tear") lines.splice(index, 2, part + (lines[index + 1] ?? ""));
    if (kind === "truncate") lines[index] = part;
    if (kind === "retype") lines[index] = retyped(held, at, value);
  }
  return `${lines.join("\n")}\n`;
}
