const LONG_STRING = 256 * 1024;
const LONG_LIST = 2_000;
const QUOTE = 0x22;
const COMMA = 0x2c;
const BACKSLASH = 0x5c;
const LETTER_U = 0x75;
const OPEN_LIST = 0x5b;
const CLOSE_LIST = 0x5d;
const OPEN_OBJECT = 0x7b;
const CLOSE_OBJECT = 0x7d;

export function closingQuote(bytes: Buffer, open: number): number {
  for (let at = bytes.indexOf(QUOTE, open + 1); at !== -1; at = bytes.indexOf(QUOTE, at + 1)) {
    let slashes = 0;
    while (bytes[at - 1 - slashes] === BACKSLASH) slashes++;
    if (slashes % 2 === 0) return at;
  }
  return bytes.length;
}

/** Where to cut the string that starts at `open`, without splitting an escape. */
function stringCut(bytes: Buffer, open: number): number {
  let cut = open + 1;
  while (cut < open + LONG_STRING) cut += bytes[cut] !== BACKSLASH ? 1 : bytes[cut + 1] === LETTER_U ? 6 : 2;
  return cut;
}

/** The bracket that closes the list in which `from` stands. */
function listEnd(bytes: Buffer, from: number): number {
  let depth = 0;
  for (let at = from; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) at = closingQuote(bytes, at);
    else if (byte === OPEN_LIST) depth++;
    else if (byte === CLOSE_LIST && depth-- === 0) return at;
  }
  return bytes.length;
}

/** JSON with only the start of each long string and list. Parsed whole, a dumped file is held many times over. */
export function abridged(bytes: Buffer): string {
  let json = "";
  let copied = 0;
  function drop(from: number, to: number): void {
    json += bytes.toString("utf8", copied, from);
    copied = to;
  }
  // The commas so far in each open list; an object's are not counted.
  const commas: number[] = [];
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) {
      const close = closingQuote(bytes, at);
      if (close - at > LONG_STRING) drop(stringCut(bytes, at), close);
      at = close;
    } else if (byte === OPEN_LIST || byte === OPEN_OBJECT) commas.push(byte === OPEN_LIST ? 0 : Number.NaN);
    else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) commas.pop();
    else if (byte === COMMA) {
      const count = (commas.pop() ?? Number.NaN) + 1;
      commas.push(count);
      if (count !== LONG_LIST) continue;
      drop(at, listEnd(bytes, at));
      at = copied - 1;
    }
  }
  return json + bytes.toString("utf8", copied);
}
