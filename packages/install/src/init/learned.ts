import { CommandError } from "@askfirst/core";
import { learn, type Written } from "@askfirst/learn";

/** The points for the repository's written rules. A file that cannot be read is no reason to stop an install. */
export function learnedPoints(root: string): { points: Written[]; warnings: string[] } {
  try {
    return { points: learn(root).proposals, warnings: [] };
  } catch (error) {
    if (!(error instanceof CommandError)) throw error;
    return { points: [], warnings: [`No rules were learned. ${error.message}`] };
  }
}
