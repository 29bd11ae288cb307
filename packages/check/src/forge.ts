// What a check needs of a pull request. `@askfirst/github` reads it from GitHub.

/** A command in a comment, or an approving review, by a person with write access. */
export interface Reply {
  /** A login, without its `@`. */
  who: string;
  when: string;
  url: string;
  verb: "approve" | "reject" | "answer" | "review";
  /** A review names none. */
  point?: string;
  subjects: string[];
  text?: string;
  /** Stands for the change that the writer saw. */
  digest?: string;
  /** The commit that a review is bound to. */
  commit?: string;
  /** Why it cannot be told whether it counts. */
  doubt?: string;
}

/** A command that does not count. */
export interface Ignored {
  who: string;
  url: string;
  /** With the fix. */
  why: string;
}

export interface PullRequest {
  /** Empty for a deleted account. */
  author: string;
  /** The commit that it is to be merged into. */
  base: string;
  /** Oldest first. */
  replies: Reply[];
  ignored: Ignored[];
  /** The logins in `org/team`. Throws where they cannot be read. */
  membersOf(team: string): Promise<string[]>;
  /** The branch's commit just before that time; `undefined` where no pushes are on record. It may throw. */
  headAt(when: string): Promise<string | undefined>;
  /** Brings a commit into the clone, as after a forced push. Throws where it cannot. */
  fetch(commit: string): Promise<void>;
}
