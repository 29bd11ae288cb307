// biome-ignore-all lint/suspicious/noControlCharactersInRegex: finding them is this file's job

// Titles, hyperlinks and clipboard writes. One that never ends loses only its opener, not the text after it.
const STRING_SEQUENCE = /(?:\x1b[\]PX^_]|[\x90\x98\x9d-\x9f])[^\x07\x1b\x90-\x9f\n]*(?:\x07|\x1b\\|\x9c)/g;
const SHORT_SEQUENCE = /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b[()][0-2AB]|\x1b[\]\\]/g;
const CONTROL = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;
// Emoji, Persian and Khmer need these. Between two ASCII characters they can only hide something.
const INVISIBLE_IN_ASCII = /(?<=[ -~])[\u00ad\u200b-\u200f\u2060\ufeff]+(?=[ -~])/g;

/** Removes terminal escapes, bidi overrides and every control character but `\n` and `\t`. */
export function printable(text: string): string {
  return text
    .replace(STRING_SEQUENCE, "")
    .replace(SHORT_SEQUENCE, "")
    .replace(CONTROL, "")
    .replace(INVISIBLE_IN_ASCII, "");
}
