import { oneLine } from "@askfirst/scrub";
import { citedPlace, citedTexts, readCitation } from "./citations.js";
import { sealsText } from "./key.js";
import { lettersOf } from "./missing.js";
import { readInside } from "./worktree.js";

interface Stale {
  candidateKey?: string | undefined;
  citations: string[];
  evidence?: string | undefined;
  missingEvidence?: string[] | undefined;
}

/** The citation, moved to the lines that hold the excerpt now. */
function followed(root: string, citation: string, excerpt: string): string {
  const place = citedPlace(citation);
  const file = place?.lines && excerpt ? readInside(root, place.path) : undefined;
  if (!place || !file || "problem" in file) return citation;
  const here = readCitation(root, citation);
  if ("text" in here && lettersOf(here.text).includes(excerpt)) return citation;
  const lines = file.text.split("\n").map(lettersOf);
  const start = lines.join("").indexOf(excerpt);
  if (start < 0) return citation;
  const lineAt = (offset: number) => {
    let end = 0;
    return (
      1 +
      lines.findIndex(({ length }) => {
        end += length;
        return offset < end;
      })
    );
  };
  return `${place.path}:${[...new Set([lineAt(start), lineAt(start + excerpt.length - 1)])].join("-")}`;
}

/** Follows the excerpt to its new lines, and moves a citation that is gone under missing evidence. */
export function refreshed({ candidateKey = "", citations, evidence = "", missingEvidence = [] }: Stale, root: string) {
  const moved = [...new Set(citations.map((citation) => followed(root, citation, lettersOf(evidence))))];
  const gone = moved.filter((citation) => "problem" in readCitation(root, citation));
  // With none left, they stay to be refused by name.
  if (gone.length === moved.length) return { citations };
  const isSame = [citations, moved].some((each) => sealsText(candidateKey, citedTexts(root, each)));
  return {
    citations: moved.filter((citation) => !gone.includes(citation)),
    missingEvidence: [
      ...missingEvidence,
      ...(isSame ? [] : ["The cited text has changed since this was found."]),
      ...gone.map((citation) => `This citation is gone: ${oneLine(citation, 200)}`),
    ],
  };
}
