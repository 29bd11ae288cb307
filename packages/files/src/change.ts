import type { Location } from "./locate.js";

/** What a call, or a branch, does to one file. A move is a delete and a write that name each other. */
export interface Change extends Location {
  action: "write" | "delete";
  movedFrom?: Location;
  movedTo?: Location;
  /** The text is another file's. */
  copied?: true;
  /** This is a whole folder. Its files are listed too, less those that git ignores when there are thousands. */
  folder?: true;
  /** The call reaches this file through a folder above it. */
  swept?: true;
  /** A formatter does the writing, or git, back to what HEAD or the index holds. */
  by?: "format" | "restore";
  /** Text that is certainly added, where `after()` is unknown. */
  appends?: string;
  /** The file's text now, or `undefined` where there is no file. */
  before(): string | undefined;
  /** The text that it would have: `undefined` for a delete, and where that cannot be known beforehand. */
  after(): string | undefined;
  /** For a change that has been made and may be committed already: the text in the commit that it started from. */
  committedBefore?(): string | undefined;
}
