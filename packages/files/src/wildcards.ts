/** `*` stands for any text. Matched piece by piece, so that no pattern can backtrack. */
export function fitsWildcards(pattern: string, word: string): boolean {
  const [first = "", ...pieces] = pattern.split("*");
  const last = pieces.pop();
  if (last === undefined) return pattern === word;
  let at = word.startsWith(first) ? first.length : -1;
  for (const piece of pieces) {
    const found = at === -1 ? -1 : word.indexOf(piece, at);
    at = found === -1 ? -1 : found + piece.length;
  }
  return at !== -1 && word.endsWith(last) && word.length - last.length >= at;
}
