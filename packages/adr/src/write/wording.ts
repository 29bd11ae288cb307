import { isPartial } from "../read/status.js";
import type { AdrRecord, Status, Vocabulary } from "../record.js";

/** What a writer says in one language. A word is used only if the record then reads back. */
export interface Wording {
  proposed: string;
  accepted: string;
  superseded: string;
  /** Labels for the two sides of a supersession. */
  supersededBy: string;
  supersedes: string;
  headings: string[];
  /** Matches the status words of this language. */
  sign: RegExp;
}

function wording(sign: RegExp, words: string): Wording {
  const [proposed = "", accepted = "", superseded = "", supersededBy = "", supersedes = "", ...headings] =
    words.split("|");
  return { sign, proposed, accepted, superseded, supersededBy, supersedes, headings };
}

export const ENGLISH = wording(
  /^(draft|proposed|pending|open|on hold|in progress|(in |under )?review|accepted|approved|implemented|rejected|superseded|deprecated)$/i,
  "Proposed|Accepted|Superseded|Superseded by|Supersedes|Context|Decision|Consequences",
);

const OTHERS = [
  wording(
    /^(proposé|accepté|remplacé|brouillon|validé|approuvé|adopté|rejeté|en cours|en attente)/i,
    "Proposé|Accepté|Remplacé|Remplacé par|Remplace|Contexte|Décision|Conséquences",
  ),
  wording(
    /^(vorgeschlagen|akzeptiert|angenommen|ersetzt|entwurf|abgel|beschlossen|genehmigt)/i,
    "Vorgeschlagen|Akzeptiert|Ersetzt|Ersetzt durch|Ersetzt|Kontext|Entscheidung|Konsequenzen",
  ),
  wording(
    /^(propuest|aceptad|reemplazad|borrador|aprobad|rechazad)/i,
    "Propuesto|Aceptado|Reemplazado|Reemplazado por|Reemplaza a|Contexto|Decisión|Consecuencias",
  ),
  wording(
    /^(accettat|approvat|sostituit|bozza|rifiutat)/i,
    "Proposto|Accettato|Sostituito|Sostituito da|Sostituisce|Contesto|Decisione|Conseguenze",
  ),
  wording(
    /^(propost|aceit|substituíd|rascunho|aprovad|rejeitad)/i,
    "Proposto|Aceito|Substituído|Substituído por|Substitui|Contexto|Decisão|Consequências",
  ),
  wording(
    /^(voorgesteld|geaccepteerd|vervangen|goedgekeurd|aanvaard)/i,
    "Voorgesteld|Geaccepteerd|Vervangen|Vervangen door|Vervangt|Context|Besluit|Gevolgen",
  ),
  wording(
    /^(z?a?proponowan|zaakceptowan|zastąpion|przyjęt)/i,
    "Proponowany|Zaakceptowany|Zastąpiony|Zastąpiony przez|Zastępuje|Kontekst|Decyzja|Konsekwencje",
  ),
  wording(
    /^(предлож|принят|замен|черновик)/i,
    "Предложено|Принято|Заменено|Заменено на|Заменяет|Контекст|Решение|Последствия",
  ),
  wording(/^(已|提议|草稿|接受)/, "提议|已接受|已取代|被取代|取代|背景|决策|后果"),
  wording(/^(提案|承認|採用|採択|置換|却下|下書き)/, "提案中|承認済み|置換済み|置換先|置換対象|背景|決定|結果"),
  wording(/^(제안|승인|채택|대체|초안)/, "제안됨|승인됨|대체됨|대체됨|대체 대상|배경|결정|결과"),
];

/** Values by how often they occur. Of two that tie, the later one leads. */
export function commonest<T>(values: T[]): T[] {
  const counts = new Map<T, number>();
  for (const value of values.toReversed()) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([value]) => value);
}

/** The status words alone, without emphasis or a tail. */
function statusWords({ statusRaw, places }: AdrRecord): string {
  const length = places.status ? places.status.end - places.status.start : 0;
  return (statusRaw ?? "")
    .replace(/^\P{L}+/u, "")
    .slice(0, length)
    .trim();
}

const languageOf = (words: string) => [ENGLISH, ...OTHERS].find(({ sign }) => sign.test(words));

/** The record's own language, else its neighbours'. */
export function wordingOf(record: AdrRecord, peers: AdrRecord[]): Wording | undefined {
  const own = languageOf(statusWords(record));
  return own ?? commonest(peers.flatMap((peer) => languageOf(statusWords(peer)) ?? []))[0];
}

export function casedLike(model: string, words: string): string {
  if (model === model.toLowerCase() && model !== model.toUpperCase()) return words.toLowerCase();
  if (model === model.toUpperCase() && model !== model.toLowerCase()) return words.toUpperCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** Ways to say `status` in this record, the best first. */
export function wordsFor(
  status: (Status & keyof Wording) | "draft",
  record: AdrRecord,
  peers: AdrRecord[],
  vocabulary?: Vocabulary,
): string[] {
  if (record.dialect === "typed") return [status];
  const language = wordingOf(record, peers);
  const used = commonest(
    peers
      .filter((peer) => peer.status === status && peer.dialect !== "typed" && !isPartial(` ${peer.statusRaw}`))
      .map(statusWords),
  )
    // "Implemented" reads as accepted, but claims more.
    .filter((words) => words && !/impl[eé]ment|part|super[sc]ed/i.test(words));
  const configured = Object.keys(vocabulary?.statuses ?? {}).filter((word) => vocabulary?.statuses?.[word] === status);
  if (status === "draft")
    return [...used, ...configured, "Draft"].map((words) => casedLike(statusWords(record) || status, words));
  const own = used.filter((words) => status === "accepted" && languageOf(words) === language);
  const known = language ? [...own, language[status]] : [];
  const all = [...known, ...used, ...configured, ENGLISH[status]];
  return [...new Set(all.map((words) => casedLike(statusWords(record) || status, words)))];
}
