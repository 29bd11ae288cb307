import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { diffArrays } from "diff/lib/diff/array.js";

/** What the decoder gives for bytes that are no text. */
const REPLACED = "\uFFFD";
const TOKEN = /\uFFFD+|\w+|./gsu;

const ENCODERS = {
  "utf-8": (text: string) => Buffer.from(text),
  "utf-16le": (text: string) => Buffer.from(text, "utf16le"),
  "utf-16be": (text: string) => Buffer.from(text, "utf16le").swap16(),
};

/** Text from bytes, by the WHATWG "decode": UTF-8, or UTF-16 by its mark. Any other byte reads as U+FFFD. */
export function decodeText(bytes: Buffer): string {
  // Sound UTF-8 without a mark spares the hook loading the decoder.
  const plain = bytes.toString();
  return plain[0] === "\uFEFF" || plain.includes(REPLACED) ? legacyHookDecode(bytes) : plain;
}

/** The bytes that each token was read from. */
function sourcesOf(tokens: string[], bytes: Buffer, encode: (text: string) => Buffer): Buffer[] {
  let end = 0;
  return tokens.map((token, at) => {
    const [start, next] = [end, tokens[at + 1]];
    end += encode(token.replaceAll(REPLACED, " ")).length;
    // A U+FFFD stands for one unit or more, so a run of them ends where the next token is found.
    if (token[0] === REPLACED) end = next === undefined ? bytes.length : bytes.indexOf(encode(next), end);
    return bytes.subarray(start, end);
  });
}

/** A token with the letters that touch it. */
const wordAt = (tokens: string[], at: number) =>
  [tokens[at - 1], tokens[at], tokens[at + 1]].join("").replace(/[^\w\uFFFD]/g, "");

/** `text` as the new content of a file that holds `bytes`: with its mark, and with the bytes behind each U+FFFD. */
export function encodeLike(bytes: Buffer, text: string): Buffer {
  const marked = getBOMEncoding(bytes);
  const encode = ENCODERS[marked ?? "utf-8"];
  const mark = encode(marked ? "\uFEFF" : "");
  if (!text.includes(REPLACED)) return Buffer.concat([mark, encode(text)]);

  const [before, after] = [decodeText(bytes).match(TOKEN) ?? [], text.match(TOKEN) ?? []];
  const sources = sourcesOf(before, bytes.subarray(mark.length), encode);
  const byWord = new Map<string, (Buffer | undefined)[]>();
  for (const [at, token] of before.entries()) {
    if (token[0] !== REPLACED) continue;
    const word = wordAt(before, at);
    if (!byWord.get(word)?.push(sources[at])) byWord.set(word, [sources[at]]);
  }
  const written: Buffer[] = [];
  let read = 0;
  for (const { value, added, removed } of diffArrays(before, after)) {
    for (const token of value) {
      const aligned = added ? undefined : sources[read++];
      if (removed) continue;
      // A diff cannot follow what was moved or copied, but its word can.
      const alike = token[0] === REPLACED ? byWord.get(wordAt(after, written.length)) : undefined;
      written.push((alike && !alike.includes(aligned) ? alike[0] : aligned) ?? encode(token));
    }
  }
  const result = Buffer.concat([mark, ...written]);
  // Stray bytes can join their new neighbours, as half a UTF-16 unit does with all that is put after it.
  if (decodeText(result) === text.replace(/\p{Cs}/gu, REPLACED)) return result;
  throw Object.assign(new Error("Its broken characters would spoil the edit. Save it as UTF-8."), { code: "EILSEQ" });
}
