import { execFileSync, spawnSync } from "node:child_process";
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { emptyEnvironment, type FileContent, type Files, putFiles, scratchFolder } from "./folder.js";
import { CLI } from "./paths.js";

// Appended in one write, since each start of git costs more than most tests do.
const CONFIG = "[user]\nname = Test Owner\nemail = owner@example.com\n[maintenance]\nauto = false\n";

/** Runs the built command line in `root`. */
export function askfirst({ root, env }: { root: string; env: NodeJS.ProcessEnv }, args: string[], more = {}) {
  if (!existsSync(CLI)) throw new Error(`${CLI} is missing. Run "pnpm build" first.`);
  const options = { cwd: root, env: { ...env, ...more }, encoding: "utf8" } as const;
  const { status, signal, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], options);
  return { status, signal, stdout, stderr };
}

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

// The space shows up any command that forgets to quote a path.
function repositoryAt(root = scratchFolder("askfirst repo-")): Repository {
  const child = { cwd: root, env: emptyEnvironment(), encoding: "utf8" } as const;
  const path = (file: string) => join(root, file);
  const git = (...args: string[]) => execFileSync("git", args, { ...child, stdio: "pipe" }).trim();

  return {
    root,
    path,
    git,
    read: (file) => readFileSync(path(file), "utf8"),
    exists: (file) => existsSync(path(file)),
    put: (file, content) => void putFiles(root, { [file]: content }),
    commit(message = "Save the work") {
      git("add", "--all");
      git("commit", "--allow-empty", "--message", message);
    },
    askfirst(...args) {
      const { status, stdout, stderr } = askfirst({ root, env: child.env }, args);
      return { status, stdout, stderr };
    },
  };
}

/** A teammate's clone, which is removed when the current test ends. */
export function cloneOf(origin: Repository): Repository {
  const clone = repositoryAt();
  clone.git("clone", "--config", "user.name=Test Teammate", origin.root, ".");
  return clone;
}

/** A git repository of "Test Owner", with no commit yet, in `root` or a scratch folder. */
export function emptyRepository(root?: string): Repository {
  const repository = repositoryAt(root);
  repository.git("init", "--initial-branch=main");
  appendFileSync(repository.path(".git/config"), CONFIG);
  return repository;
}

/** A repository with `files` committed. */
export function scratchRepository(files: Files = {}): Repository {
  const repository = emptyRepository();
  putFiles(repository.root, files);
  repository.commit("Start");
  return repository;
}

/** A repository that holds `files`, with `askfirst init --yes` run and committed. */
export function installed(files: Files): Repository {
  const repository = scratchRepository(files);
  const init = repository.askfirst("init", "--yes");
  expect(init.status, init.stderr).toBe(0);
  repository.commit("Install askfirst");
  return repository;
}
