export interface Limits {
  maxFiles: number;
  maxBytes: number;
  maxFileBytes: number;
  maxCommits: number;
  maxCandidates: number;
}

export const DEFAULT_LIMITS: Readonly<Limits> = {
  maxFiles: 2000,
  maxBytes: 16 * 1024 * 1024,
  maxFileBytes: 256 * 1024,
  maxCommits: 500,
  maxCandidates: 25,
};

/** Why there is no report. */
export interface Stop {
  bound: keyof Limits | "scope";
  message: string;
  /** Paths from the root that each stay within that bound. */
  narrower: string[];
}

const SUGGESTIONS = 5;

export const isUnder = (folder: string, path: string) =>
  folder === "." || path === folder || path.startsWith(`${folder}/`);

export const inDigits = (count: number) => count.toLocaleString("en-US");

/** The widest parts of the scope that fit, the fullest first. `fits` gets a part and those of `files` in it. */
export function narrowerScopes(scope: string[], files: string[], fits: (part: string, files: string[]) => boolean) {
  const found: string[] = [];
  const queue = scope.map((part) => ({ part, held: files.filter((file) => isUnder(part, file)) }));
  for (const { part, held } of queue) {
    if (found.length === SUGGESTIONS) break;
    if (held.length === 0) continue;
    if (fits(part, held)) {
      found.push(part);
      continue;
    }
    const children = new Map<string, string[]>();
    for (const file of held.filter((path) => path !== part)) {
      const end = file.indexOf("/", part === "." ? 0 : part.length + 1);
      const child = end < 0 ? file : file.slice(0, end);
      const siblings = children.get(child) ?? [];
      siblings.push(file);
      children.set(child, siblings);
    }
    const fullest = [...children].sort((a, b) => b[1].length - a[1].length).slice(0, 4 * SUGGESTIONS);
    queue.push(...fullest.map(([child, inside]) => ({ part: child, held: inside })));
  }
  return found;
}
