/** A text as its words, without case, punctuation or emphasis. */
export type Phrase = string[];

// Building a Unicode class is slow, so these two are functions: most hook calls never need them.

/** These scripts put no space around a word, so each character stands alone. */
const unspaced = () =>
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/gu;
/** `1.5`, `-1`, `<5`, `C++` and `C#` keep the marks that tell them from `5`, `1` and `C`. */
const word = () =>
  /(?:(?<!\S)-(?=\d))?(?:[\p{L}\p{N}\p{M}]|(?<=\d)\.(?=\d))+(?:(?:\+\+|#)(?![\p{L}\p{N}]))?|(?<!-)[<>≤≥]=?(?= ?\d)|[\^~\p{Sc}](?=\d)/gu;
const MARKS = /\(\s*recommended\s*\)|\[[^\s[\]]+\](?!\()/gi;

export function phraseOf(text: string): Phrase {
  const folded = text
    .normalize("NFKC")
    .replace(/[İı]/g, "i")
    .toLowerCase()
    .replaceAll("ς", "σ")
    .replaceAll("ß", "ss")
    .replace(/n['’]t\b/g, "nt")
    .replace(/(?<=\d),(?=\d{3}\b)|\ufe0f/g, "");
  const spaced = /[^\s -~]/.test(folded) ? folded.replace(unspaced(), " $& ") : folded;
  // An answer such as ";" or an emoji has no word, and is its marks.
  return spaced.match(word()) ?? [...folded.replace(/[\s`]/g, "")];
}

/** The same, less "(Recommended)" and `[tags]`, unless there is nothing else. */
export function barePhraseOf(text: string): Phrase {
  const bare = text.replace(MARKS, " ");
  return phraseOf(bare.trim() ? bare : text);
}

export const keyOf = (phrase: Phrase) => phrase.join(" ");

/** Each place at which `run` starts in `phrase`. */
export function placesOf(run: Phrase, phrase: Phrase): number[] {
  const places: number[] = [];
  const [first] = run;
  if (first === undefined) return places;
  for (let at = phrase.indexOf(first); at >= 0; at = phrase.indexOf(first, at + 1)) {
    if (run.every((word, step) => phrase[at + step] === word)) places.push(at);
  }
  return places;
}

export const isRunOf = (run: Phrase, phrase: Phrase) => placesOf(run, phrase).length > 0;

const vocabulary = (words: string) => {
  let keys: Set<string> | undefined;
  return (key: string) => {
    keys ??= new Set(words.split(/\s+/).map((word) => keyOf(phraseOf(word))));
    return keys.has(key);
  };
};

export const isYesOrNo = vocabulary(`yes no y n yeah yep yup nope nah ok okay sure evet hayır tamam yok ja nein nee nej
  nei oui non sí si sì sim não nao tak nie ano ne igen nem kyllä ei da nu да нет так ні ναι όχι כן לא نعم لا بله نه हाँ हां
  नहीं ya tidak có không はい いいえ 是 是的 不 不是 否 对 好 好的 네 예 아니요 아니오 ใช่ ไม่`);

/** Words that a shortened question may add without asking something else. */
export const isFiller = vocabulary(`a an the which what is are be do does should shall will would to of for in on at it
  this that we i you use want`);

/** Words that join the parts of one answer. */
export const isJoiner = vocabulary("and plus also note ve und et y e en и 和 と");
