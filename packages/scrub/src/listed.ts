import { oneLine } from "./one-line.js";

/** A few names in a sentence, each once and scrubbed. */
export function listed(names: string[], most = 4): string {
  const unique = [...new Set(names)];
  const shown = unique.slice(0, most).map((name) => oneLine(name, 200));
  return unique.length > most ? `${shown.join(", ")} and ${unique.length - most} more` : shown.join(", ");
}
