// Refreshes every copy from its one source. Run it after `changeset version`, and after editing a skill.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";

const at = (path) => new URL(`../${path}`, import.meta.url);
const read = (path) => readFileSync(at(path), "utf8");

// Replaced as text, so that the formatter's layout survives.
const { version } = JSON.parse(read("package.json"));
for (const path of [".claude-plugin/plugin.json", "../../.claude-plugin/marketplace.json"])
  writeFileSync(at(path), read(path).replace(/"version": "[^"]*"/, `"version": "${version}"`));

// Hosts load and copy each text on its own, so each has to carry the rules.
const GROUND_RULES = /^## Ground rules\n.*/ms;
const [rules] = read("skills/decision-memory/SKILL.md").match(GROUND_RULES);
const texts = ["agents", "commands"].flatMap((folder) => readdirSync(at(folder)).map((name) => `${folder}/${name}`));
for (const path of [...texts, "skills/decision-backfill/SKILL.md"])
  writeFileSync(at(path), read(path).replace(GROUND_RULES, "") + rules);

const clarify = read("skills/clarify/SKILL.md").replace(/\\|`|\$\{/g, "\\$&");
writeFileSync(
  at("../../packages/install/src/clarify-skill.ts"),
  `// Generated from apps/plugin/skills/clarify/SKILL.md. Edit that, and run \`pnpm --filter @askfirst/plugin sync\`.
export const CLARIFY_SKILL = \`${clarify}\`;
`,
);
