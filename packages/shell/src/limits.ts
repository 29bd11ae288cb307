export const limits = Object.freeze({
  /** Characters of shell source. */
  size: 500_000,
  /** Constructs, function calls and wrappers inside one another. */
  depth: 100,
  /** Units of work, of which a command or a word takes about one. */
  steps: 100_000,
  effects: 5_000,
  /** Characters in one file, variable or output. */
  content: 1_000_000,
  /** Names listed on the disk. */
  names: 50_000,
});

export class LimitReached extends Error {
  constructor(limit: keyof typeof limits) {
    super(`past the ${limit} limit of ${limits[limit]}`);
  }
}

export class Budget {
  private steps = 0;
  private depth = 0;

  spend(steps = 1): void {
    this.steps += steps;
    if (this.steps > limits.steps) throw new LimitReached("steps");
  }

  /** Charges for text that is built or scanned. */
  spendOn(text: string): void {
    if (text.length > limits.content) throw new LimitReached("content");
    this.spend(text.length / 1000);
  }

  nested<T>(work: () => T): T {
    this.spend();
    if (this.depth >= limits.depth) throw new LimitReached("depth");
    this.depth++;
    try {
      return work();
    } finally {
      this.depth--;
    }
  }
}
