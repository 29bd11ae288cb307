// Runs a point's examples. Each gets a scratch repository, so that the result is the same on any branch and any day.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { diskWorkspace, type HostEvent } from "@askfirst/core";
import { committedText, isInside } from "@askfirst/files";
import type { CompiledPoint, Example } from "@askfirst/points";
import { DEFAULT_BRANCH } from "@askfirst/points/rules";
import { oneLine } from "@askfirst/scrub";
import { holdingIn } from "./holding.js";

export interface ExampleResult {
  point: string;
  example: Example;
  expected: "held" | "passes";
  /** Set where it fared otherwise. */
  problem?: string;
}

type Spelled = Exclude<Example, string>;

function put(root: string, files: Record<string, string> = {}): void {
  for (const [file, text] of Object.entries(files)) {
    const path = resolve(root, file);
    if (!isInside(root, path) || /(?:^|[\\/])\.git(?:[\\/]|$)/i.test(path.slice(root.length))) {
      throw new Error(`${JSON.stringify(file)} is not a file of the repository`);
    }
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
}

/** An example that gives no `files` starts from the committed ones that it names. */
function filesFor(
  { files, changed = {}, path, text, command = "" }: Spelled,
  isHeld: boolean,
  point: CompiledPoint,
  project: string,
) {
  if (files) return files;
  const names = path ? [path] : command.split(/[\s"';|&<>]+/).filter((word) => /^\.?\w\S*[./]\S|^\.\w/.test(word));
  const hasToExist = path && !(path in changed) && (text === null || (isHeld && !point.gate_on.includes("create")));
  return Object.fromEntries(
    names.flatMap((name) => {
      // The lines that an example adds may be in the real file by now.
      const real = path && point.gate_content?.adds ? undefined : committedText(project, name);
      return real !== undefined || hasToExist ? [[name, real ?? "\n"]] : [];
    }),
  );
}

function prepare(root: string, files: Record<string, string>, branch: string): void {
  // Nobody's hooks, templates or filters run, nor does a GIT_DIR from a git hook lead elsewhere.
  const env = { PATH: process.env.PATH, SYSTEMROOT: process.env.SYSTEMROOT, HOME: root, GIT_CONFIG_NOSYSTEM: "1" };
  const git = (...args: string[]) => execFileSync("git", args, { cwd: root, env, stdio: "ignore" });
  put(root, { ...files, "askfirst.json": "{}" });
  git("init", "--template=", "-b", branch);
  git("add", "--force", "--all");
  git("-c", "user.name=askfirst", "-c", "user.email=askfirst@invalid", "commit", "-m", "Example");
}

async function holds({ path, text = "changed\n", command, tool }: Spelled, point: CompiledPoint, root: string) {
  const origin = { conversation: "", cwd: root, canConfirm: false, call: { id: "", tool: tool ?? "", input: {} } };
  const effects = path
    ? [text === null ? ({ kind: "delete", path } as const) : ({ kind: "write", path, content: text } as const)]
    : [];
  const given: HostEvent = command
    ? { ...origin, kind: "shell", command, dialect: "bash" }
    : { ...origin, kind: "write", effects };
  const holders = await holdingIn(
    root,
    [point],
    diskWorkspace(),
  )(given, { tool: tool ? { call: origin.call } : undefined });
  return holders.length > 0;
}

/** How each example of the points fares, with no answer given and any `when` met. No command is run. */
export async function runExamples(project: string, points: CompiledPoint[]): Promise<ExampleResult[]> {
  if (!points.some(({ examples }) => examples)) return [];
  const scratch = realpathSync.native(mkdtempSync(join(tmpdir(), "askfirst-examples-")));
  const repositories = new Map<string, string>();

  function repositoryFor(example: Spelled, isHeld: boolean, point: CompiledPoint): string {
    const branch = point.gate_branches?.find((name) => name !== DEFAULT_BRANCH)?.replace(/[*?]+/g, "a") ?? "main";
    const files = filesFor(example, isHeld, point, project);
    const key = JSON.stringify([files, example.changed, branch]);
    const root = repositories.get(key) ?? mkdtempSync(join(scratch, "repository-"));
    if (!repositories.has(key)) {
      prepare(root, files, branch);
      put(root, example.changed);
    }
    repositories.set(key, root);
    return root;
  }

  async function problemWith(given: Example, expected: ExampleResult["expected"], point: CompiledPoint) {
    const example = typeof given === "string" ? { command: given } : given;
    const name = JSON.stringify(oneLine(example.command ?? example.path ?? example.tool ?? "", 200));
    try {
      const held = await holds(example, point, repositoryFor(example, expected === "held", point));
      if (held === (expected === "held")) return undefined;
      return `[${point.id}] ${held ? `holds ${name}, which has to pass. Narrow` : `lets ${name} through, which has to be held. Widen`} the point, or correct the example.`;
    } catch (error) {
      return `[${point.id}] cannot run its example ${name}: ${oneLine((error as Error).message)}.`;
    }
  }

  const results: ExampleResult[] = [];
  try {
    for (const point of points) {
      for (const expected of ["held", "passes"] as const) {
        for (const example of point.examples?.[expected] ?? []) {
          results.push({ point: point.id, example, expected, problem: await problemWith(example, expected, point) });
        }
      }
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  return results;
}
