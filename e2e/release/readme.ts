import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, dirname, join } from "node:path";
import { emptyEnvironment, scratchRepository } from "@askfirst/test-kit";
import { ROOT, run } from "./support.js";

/** The README's first block of code, and the output that its `=>` comments state. */
export function exampleOf(readme: string) {
  const [, language, code = ""] = readFileSync(readme, "utf8").match(/^```(js|sh)\n(.*?)^```/ms) ?? [];
  return { language, code, stated: code.match(/(?<=(?:\/\/|#) => ).*/g) ?? [] };
}

function claudeFolder(): string {
  const sdk = createRequire(createRequire(import.meta.url).resolve("@anthropic-ai/claude-agent-sdk"));
  return dirname(sdk.resolve(`@anthropic-ai/claude-agent-sdk-${process.platform}-${process.arch}/package.json`));
}

/** Runs an example in a new repository, against the packages that `project` has installed. Returns its stdout. */
export function runExample({ language, code }: ReturnType<typeof exampleOf>, id: string, project: string): string {
  const { root } = scratchRepository();
  const env = { ...emptyEnvironment(), CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1" };
  env.PATH = [join(project, "node_modules/.bin"), claudeFolder(), env.PATH].join(delimiter);

  if (id === "plugin") {
    cpSync(join(ROOT, ".claude-plugin"), join(root, ".claude-plugin"), { recursive: true });
    cpSync(join(project, "node_modules/@askfirst/plugin"), join(root, "apps/plugin"), { recursive: true });
  }
  if (language === "sh") return run(root, ["bash", "-euo", "pipefail", "-c", code], env);

  const script = join(project, "examples", `${id}.mjs`);
  mkdirSync(dirname(script), { recursive: true });
  writeFileSync(script, code);
  const args = id === "transcript" ? [join(ROOT, "packages/transcript/fixtures/claude-code/sdk.jsonl")] : [];
  return run(root, [process.execPath, script, ...args], env);
}
