const FILLER =
  /\s+|(?:\/\/|#(?!\[)|--|<\?php).*|\/\*[\s\S]*?\*\/|("""|''')[\s\S]*?\1|(?:package|import|from) [^;\n]*;?|(?:pass|export \{\}|["']use strict["']);?/y;

/** Whether a text holds nothing but white space, comments and imports. It reads no further than the first of anything else. */
export function isHollow(text: string): boolean {
  FILLER.lastIndex = 0;
  while (FILLER.lastIndex < text.length) if (!FILLER.test(text)) return false;
  return true;
}
