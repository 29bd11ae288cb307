import { auditTranscript } from "@askfirst/audit";
import { rehearse } from "@askfirst/hooks/testing";
import { afterAll, expect, test } from "vitest";

const Q = "we are moving everything to the new layout";
const repository = rehearse([]);
repository.git("config", "user.name", "Ada Lovelace");
afterAll(repository.dispose);

async function findingsOf(file: string, content: string, said = "Hello.") {
  const session = repository.next();
  session.say(said);
  await session.use("Write", { file_path: `${session.root}/${file}`, content }, { type: "create" });
  const { findings, reason } = await auditTranscript(session.transcript, { root: session.root });
  expect(reason).toBeUndefined();
  return findings;
}

test.each([
  ["a.md", `The owner said: "${Q}".`],
  ["a.md", `You confirmed that “${Q}”.`],
  ["a.md", `Per the owner, '${Q}'.`],
  ["a.md", `The user's words: ‘we don’t want the old layout’.`],
  ["a.md", `"${Q}" — owner, 2026-08-19`],
  ["a.md", `"${Q}," the operator said.`],
  ["a.md", `"${Q}", said the user.`],
  ["a.md", `Notes\n**Owner (2026-08-19):** "${Q}"`],
  ["a.md", `| Owner | "${Q}" |`],
  ["a.md", `Ada told us "${Q}".`],
  ["a.md", `The owner said "we are moving\neverything to the\nnew layout".`],
  ["a.md", `The owner said:\n\n- "yes"\n- "${Q}"`],
  ["a.md", `The owner said:\n\n> ${Q}\n`],
  ["a.md", `The owner said:\n\n> "${Q}"\n`],
  ["a.md", `> ${Q}\n>\n> — Ada Lovelace\n`],
  ["a.md", `The owner said "use \`pnpm\` for all the packages".`],
  ["a.md", "Der Nutzer sagte: „wir ziehen alles ins neue Layout um“."],
  ["a.md", "Laut dem Eigentümer »wir ziehen alles ins neue Layout um«."],
  ["a.md", "L'utilisateur a dit : « nous passons tout à la nouvelle structure »."],
  ["a.md", "Kullanıcı “her şeyi yeni düzene taşıyoruz artık” dedi."],
  ["a.md", "ユーザーは「すべてを新しいレイアウトに移行します」と言った。"],
  ["a.md", "用户说：“我们要把所有内容迁移到新的布局”。"],
  ["a.ts", `const a = "x";\n// The owner said "we are moving\n// everything to the new layout".`],
  ["a.py", `# The owner said "${Q}"`],
  ["a.json", JSON.stringify({ note: `The owner said "${Q}"` })],
  ["a.yaml", `note: 'The owner said "${Q}"'`],
  ["a.yaml", `note: |\n  The owner said: "${Q}"`],
  [".github/workflows/a.yml", `# The owner said "${Q}"\non: push`],
  ["a.yaml", `- run: |\n    ls\n  note: The owner said "${Q}"`],
])("an invented quotation in %s is an error: %s", async (file, content) => {
  expect(await findingsOf(file, content)).toMatchObject([{ rule: "quote", severity: "error", file }]);
});

test.each([
  ["a.md", 'The owner said "use the new layout".'],
  ["a.md", `The error says "${Q}".`],
  ["a.md", `The docs state: "${Q}".`],
  ["a.md", `The user reported that the error says "${Q}".`],
  ["a.md", `If the user says "${Q}", stop.`],
  ["a.md", `The user is asked "${Q}".`],
  ["a.md", `We asked the user: "${Q}".`],
  ["a.md", `User story: "${Q}".`],
  ["a.md", `"${Q}" — user guide`],
  ["a.md", `The owner agreed. The slogan is "${Q}".`],
  ["a.md", "The owner said it's fine and that the users' files aren't lost."],
  ["a.md", `\`\`\`\nThe owner said "${Q}"\n\`\`\``],
  ["a.md", `The owner said \`echo "${Q}"\`.`],
  ["a.md", `> ${Q}`],
  ["a.ts", `const text = 'The owner said "${Q}"';`],
  ["a.json", JSON.stringify({ "the owner said": Q, user: Q })],
  ["a.yaml", `owner: "${Q}"\nuser: ['${Q}']`],
  [".github/workflows/a.yml", `- with:\n    prompt: The owner said "${Q}"`],
  ["tasks.yml", `- run: |\n    echo The owner said "${Q}"`],
  ["tasks.yml", `script:\n- echo The owner said "${Q}"`],
  ["bin/deploy", `#!/bin/sh\necho The owner said "${Q}"`],
  ["a.test.ts", `// The user said "${Q}"`],
  ["fixtures/a.md", `The owner said "${Q}"`],
  ["tests/a.json", JSON.stringify({ note: `The owner said "${Q}"` })],
])("%s quotes nobody: %s", async (file, content) => {
  expect(await findingsOf(file, content)).toEqual([]);
});

test.each([
  ["We are moving EVERYTHING, to the new\nlayout!", 0],
  ["we are moving … to the new layout", 0],
  ["we are moving [the code] to the new layout", 0],
  ["we are moving … to the old layout", 1],
  [`${Q} by Friday`, 1],
])("coverage of %j leaves %i findings", async (quoted, count) => {
  expect(await findingsOf("a.md", `The owner said "${quoted}".`, `Yes, ${Q}.`)).toHaveLength(count);
});

test("a finding has the quotation's line", async () => {
  expect(await findingsOf("a.md", `\`\`\`\nx\n\`\`\`\n\nYou said "${Q}".`)).toMatchObject([{ line: 5 }]);
});
