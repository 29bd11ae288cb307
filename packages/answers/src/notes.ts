// What one conversation has noted about its requests. Without these notes a record still gets written, only later.
import { join } from "node:path";
import { slot } from "@askfirst/files";
import type { SubjectSet } from "@askfirst/points/rules";
import { type Session, stateOnDisk } from "./session.js";

/** A call that a point held or let through, in the worktree at `root`. */
export interface GatedCall {
  point: string;
  root: string;
  /** The key of the answer that let it through. */
  answer?: string;
  /** The files that it wrote. */
  files: string[];
}

const NOTED_FILES = 20;
const callsFile = ({ notes }: Session) => `${notes}/landings.jsonl`;
const setFile = ({ digest }: SubjectSet, { notes }: Session) => `${notes}/sets/${digest}.json`;

export function noteCall(call: GatedCall, session: Session): void {
  session.state.append(callsFile(session), { version: 1, ...call, files: call.files.slice(0, NOTED_FILES) });
}

export function notedCalls(session: Session): GatedCall[] {
  return session.state
    .lines<GatedCall>(callsFile(session))
    .filter(({ point, files }) => typeof point === "string" && Array.isArray(files))
    .map((call) => ({ ...call, root: typeof call.root === "string" ? call.root : session.project }));
}

/** The files that were let through and do exist, since the person may have turned the call down after all. */
export function filesWritten(point: string, root: string, session: Session): string[] {
  const calls = notedCalls(session).filter((call) => call.point === point && call.root === root);
  const files = [...new Set(calls.flatMap((call) => call.files))].slice(0, NOTED_FILES);
  return files.filter((file) => typeof file === "string" && session.workspace.read(join(root, file)) !== undefined);
}

/** Keeps the names behind a set's digest, so that its answer's file can list them. */
export function noteSet(set: SubjectSet, names: string[], session: Session): void {
  session.state.write(setFile(set, session), { version: 1, names });
}

export function notedSet(set: SubjectSet, session: Session): string[] | undefined {
  const file = setFile(set, session);
  const note = session.state.read<{ names: string[] }>(file) ?? stateOnDisk(session.project).read(file);
  return Array.isArray(note?.names) ? note.names : undefined;
}

/** An answer file that the command line wrote. A file that merely claims so counts only once it is committed. */
export interface Given {
  point: string;
  file: string;
  hash: string;
}

export const givenFile = (root: string) => `given-${slot(root)}.jsonl`;

export const givenIn = (root: string, project: string) =>
  stateOnDisk(project)
    .lines<Given>(givenFile(root))
    .filter(({ file }) => typeof file === "string");
