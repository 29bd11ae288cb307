import escapeRegExp from "escape-string-regexp";

/** People type these letters without their marks too. */
const markOptional = (found: string) =>
  found.length > 1 ? found : `[${found}${{ ł: "l", ı: "i" }[found] ?? found.normalize("NFD")[0]}]`;
const anyOf = (...lists: string[]) =>
  `(?:${lists
    .join(" ")
    .replaceAll(" ", "|")
    .replaceAll("_", " ")
    .replace(/\[[^\]]*\]|[à-ž]/g, markOptional)})`;
/** The alphabets of the words below. `\p{L}` without regard to case is many times slower to compile and to run. */
const LETTERS = "a-zà-žа-яё";
const word = (pattern: string) => `(?<![${LETTERS}0-9])${pattern}(?![${LETTERS}0-9])`;

const ROLES = anyOf(
  "owner user operator human person maintainer requester stakeholder founder customer",
  "(?:be)?nutzer(?:in|s)? eigentümer(?:in|s)? inhaber(?:in|s)? betreiber(?:in|s)? auftraggeber(?:in|s)? besitzer(?:in|s)?",
  "utilisat(?:eur|rice) propriétaire opérat(?:eur|rice) usu[aá]ri[oa] propi?etari[oa] dueñ[oa] operadora?",
  "propriet[aá]ri[oa] dono utente gebruiker eigenaar kullanıcı(?:nın)? sahibi(?:nin)? sahip operatör",
  "użytkownik właściciel användaren ägaren пользовател[ья] владел(?:ец|ьца) оператора?",
);
const PAST = anyOf(
  "said asked confirmed wrote told stated answered replied responded requested decided explained insisted noted added",
  "agreed approved specified clarified mentioned instructed chose typed commented described wanted put_it emphasi[sz]ed",
  "directed remarked declared indicated reported ruled corrected picked selected was_(?:clear|explicit)",
  "sagte gesagt schrieb geschrieben bestätigte? antwortete meinte fragte bat erklärte entschied",
  "dit écrit confirmé demandé répondu déclaré précisé dijo escribió confirmó pidió respondió disse escreveu confirmou",
  "pediu detto scritto confermato chiesto zei schreef bevestigde dedi söyledi yazdı onayladı istedi belirtti",
  "powiedziała? napisała? sa sade skrev сказала? написала? подтвердила? ответила? попросила?",
);
const PRESENT = anyOf("says states confirms writes wants explains insists puts_it sagt schreibt dice diz zegt говорит");
const SAYING = anyOf(
  "words? answer reply response request decision instructions? quote statement feedback directive brief ruling",
  "confirmation verbatim prompt intent guidance direction correction",
);
const ACCORDING = anyOf(
  "per according_to quoting (?:words|quote|answer|feedback|request|instruction|verbatim)_(?:of|from)",
  `${PAST}_by laut zitat selon d['’]après según segundo secondo volgens według enligt по_словам`,
);
const ARTICLE = `(?:${anyOf("the our der die dem des le la el o a il de")} |l['’])?(?:(?:product|project|repo|repository) )?`;
const UNSPACED_ROLE = anyOf("ユーザー? オーナー 所有者 依頼者 用户 用戶 使用者 负责人 业主 你 您 사용자 소유자");
const UNSPACED_VERB = anyOf("言 述べ 答え 回答 確認 指示 依頼 説明 说 說 表示 确认 要求 写道 原话 말했 말함 답했");

/** A supposed or a prompted speaker, as in "if the user says" and "we asked the user", has said nothing. */
const SUPPOSED = anyOf(
  "if when whenever once unless until suppose an? each any ask(?:s|ed)? tell told wenn falls si quand cuando если",
);
const PASSIVE = anyOf("is are was were be been being gets? not never wird wurde");
const OTHER_SOURCE = new RegExp(
  word(
    anyOf(
      "says? reads? states? shows? prints? sees? returns? titled labell?ed called named",
      "(?:errors?|docs?|documentation|logs?|readme|spec|agent|I|we)_(?:said|stated|wrote|replied|asked|reported)",
      "(?:error|message|button|label|title|heading|text|string)(?=\\W*$)",
    ),
  ),
  "i",
);

/** Whether the text just before and just after a quotation gives it to the person. */
export type Attribution = (lead: string, trail: string) => boolean;

const plain = (text: string) => text.replace(/[*_`]/g, "").replace(/[\s>]+/g, " ");

/** `names` are the person's own, such as git's `user.name`. */
export function attributionTo(names: string[]): Attribution {
  const spellings = names
    .flatMap((name) => [name, name.split(" ")[0] ?? ""])
    .filter((name) => name.length > 2)
    .map(escapeRegExp);
  const person = word(`(?:${[...spellings, ROLES].join("|")})`);
  const aside = String.raw`(?: ?\([^()]{0,40}\)|,[^,]{1,40},)?`;
  const filler = String.raw`(?: (?!${PASSIVE} )[${LETTERS}\d-]+){0,3}?`;
  const speaks = word(`(?:${person}${aside}${filler} (?:${PAST}|${PRESENT})|you${filler} ${PAST})`);
  const compile = (...patterns: string[]) => new RegExp(patterns.join("|"), "gi");
  const before = compile(
    `(?<!${word(SUPPOSED)} ${ARTICLE})${speaks}`,
    word(`(?:${person}(?:['’]s)?|your)(?: own| exact| original)? ${SAYING}`),
    `${word(ACCORDING)} ${ARTICLE}(?:${person}|${word("you")})(?! (?:guide|manual|docs?|story))`,
    String.raw`^[^${LETTERS}]*(?:from )?${ARTICLE}${person}${aside}[ ,\d-]*[:：|] ?$`,
    `${UNSPACED_ROLE}.{0,12}?(?:${UNSPACED_VERB}|によると|[:：])`,
  );
  const after = compile(
    `^[ ,.]*(?:[—–―(]|--?) ?(?:per |from )?${ARTICLE}${person}(?! (?!on |in |at |via )[${LETTERS}])`,
    `^[ ,—–-]*(?:(?:as )?${ARTICLE}${speaks}(?! ?:)|(?:a |ha )?(?:${PAST}|${PRESENT}|${ACCORDING})(?: by)? ${ARTICLE}${person})`,
    `^と?.{0,4}${UNSPACED_ROLE}.{0,12}${UNSPACED_VERB}`,
  );
  const around = compile(
    `${UNSPACED_ROLE}(?:は|が|から|는|가).{0,12}\n(?:と|라고|고).{0,12}${UNSPACED_VERB}`,
    `${person}.{0,3}\n ?(?:dedi|diye|demişti)`,
  );
  // The patterns above are slow, and most quotations have nobody near them.
  const anybody = new RegExp([...spellings, ROLES, "you", UNSPACED_ROLE].join("|"), "i");
  return (rawLead, rawTrail) => {
    if (!anybody.test(rawLead) && !anybody.test(rawTrail)) return false;
    const [lead, trail] = [plain(rawLead), plain(rawTrail)];
    const last = [...lead.matchAll(before)].at(-1);
    if (last && !OTHER_SOURCE.test(lead.slice(last.index + last[0].length))) return true;
    return trail.search(after) !== -1 || `${lead}\n${trail}`.search(around) !== -1;
  };
}
