/** Text less the white space that only lays it out. The gap between two words stays: "not able" is not "notable". */
export function withoutLayout(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .replace(/ ?([!-/:-@[-^`{-~]) ?/g, "$1")
    .trim();
}
