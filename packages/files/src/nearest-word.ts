import editDistance from "leven";

const letters = (word: string) => [...word.toLowerCase()].sort().join("");

/** The known word that `word` is most likely a slip for, if one is within two edits. */
export function nearestWord(word: string, known: readonly string[]): string | undefined {
  return (
    known
      .filter((candidate) => Math.abs(candidate.length - word.length) <= 2)
      .map((candidate) => ({ candidate, distance: editDistance(word.toLowerCase(), candidate.toLowerCase()) }))
      // Two edits turn almost any three letters into any other three.
      .filter(
        ({ candidate, distance }) => distance <= (word.length > 3 || letters(word) === letters(candidate) ? 2 : 1),
      )
      .sort((a, b) => a.distance - b.distance)[0]?.candidate
  );
}
