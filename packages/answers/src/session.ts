// What this package needs of a repository and of a conversation. A hook's policy and context are both.
import type { AdrConfig } from "@askfirst/config";
import { diskState, type State, stateFolder } from "@askfirst/files";
import type { CompiledPoint } from "@askfirst/points";
import type { Conversation } from "@askfirst/transcript";

export interface Rules {
  root: string;
  points: CompiledPoint[];
  config:
    | {
        trustHookAnswers?: boolean;
        adr?: AdrConfig;
        ask?: { ledger: string; backlog: string | string[]; stubChars?: number };
      }
    | undefined;
}

/** The files and the history to go by. */
export interface Workspace {
  read(path: string): string | undefined;
  /** `file` at HEAD. Throws `GitUnavailable`. */
  committed(root: string, file: string): string | undefined;
  /** What a read-only git command prints, or `undefined` when it fails. Throws `GitUnavailable`. */
  git(root: string, args: string[], input?: string): string | undefined;
  branch?(root: string): string | undefined;
}

export interface Session {
  /** The root of the repository whose state holds the conversation's notes. */
  project: string;
  conversationId: string;
  workspace: Workspace;
  state: State;
  /** The folder in `state` for notes about this conversation. */
  notes: string;
  now(): number;
  conversation(options?: { trustHookAnswers?: boolean }): Conversation;
}

/** A dry run has state of its own, and still has to see what the hook has noted. */
export const stateOnDisk = (root: string) => diskState(stateFolder(root));

export const conversationUnder = ({ config }: Rules, session: Session): Conversation =>
  session.conversation({ trustHookAnswers: config?.trustHookAnswers });
