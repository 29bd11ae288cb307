import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { emptyEnvironment, scratchFolder } from "./scratch-folder.js";

const CLI = fileURLToPath(new URL("../../apps/cli/dist/askfirst.cjs", import.meta.url));

/** A string is written as it is, and anything else as JSON. */
export type FileContent = string | object;

export interface Repository {
  root: string;
  /** The absolute path of a file, as the host's tools want it. */
  path(file: string): string;
  put(file: string, content: FileContent): void;
  read(file: string): string;
  exists(file: string): boolean;
  /** Commits everything in the working tree. */
  commit(message?: string): void;
  /** Returns git's trimmed output, and throws when it fails. */
  git(...args: string[]): string;
  /** Runs the built command line in the repository. */
  askfirst(...args: string[]): { status: number | null; stdout: string; stderr: string };
}

function emptyFolder(): Repository {
  // The space shows up any command that forgets to quote a path.
  const root = scratchFolder("askfirst repo-");
  const child = { cwd: root, env: emptyEnvironment(), encoding: "utf8" } as const;
  const path = (file: string) => join(root, file);
  const git = (...args: string[]) => execFileSync("git", args, { ...child, stdio: "pipe" }).trim();

  return {
    root,
    path,
    git,
    read: (file) => readFileSync(path(file), "utf8"),
    exists: (file) => existsSync(path(file)),
    put(file, content) {
      mkdirSync(dirname(path(file)), { recursive: true });
      writeFileSync(path(file), typeof content === "string" ? content : `${JSON.stringify(content, null, 2)}\n`);
    },
    commit(message = "Save the work") {
      git("add", "--all");
      git("commit", "--allow-empty", "--message", message);
    },
    askfirst(...args) {
      if (!existsSync(CLI)) throw new Error(`${CLI} is missing. Run "pnpm build" first.`);
      const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], child);
      return { status, stdout, stderr };
    },
  };
}

/** A teammate's clone, which is removed when the current test ends. */
export function cloneOf(origin: Repository): Repository {
  const clone = emptyFolder();
  clone.git("clone", "--config", "user.name=Test Teammate", origin.root, ".");
  return clone;
}

/** A git repository with `files` committed by "Test Owner". It is removed when the current test ends. */
export function scratchRepository(files: Record<string, FileContent> = {}): Repository {
  const repository = emptyFolder();
  repository.git("init", "--initial-branch=main");
  repository.git("config", "user.name", "Test Owner");
  repository.git("config", "user.email", "owner@example.com");
  for (const [file, content] of Object.entries(files)) repository.put(file, content);
  repository.commit("Start");
  return repository;
}
