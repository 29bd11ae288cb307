/** Comma-separated. Case, accents, spaces and hyphens do not matter. */
export const LABELS = {
  status: `status, state, decision status, adr status, current status, statut, état, zustand, estado, estatus, situação,
    stato, stan, tilstand, статус, состояние, durum, ステータス, 状態, 状況, 状态, 狀態, 상태`,
  date: `date, decision date, date of decision, decided, decided on, date decided, date accepted, accepted on,
    date de décision, datum, entscheidungsdatum, fecha, fecha de decisión, data, data da decisão, data decyzji, dato,
    дата, дата решения, tarih, 日付, 日時, 決定日, 日期, 决策日期, 날짜, 일자, 결정일`,
  /** Stands in for the date where a record states no other. */
  created: `created, created on, created at, date created, creation date, start date, proposed on, date proposed,
    date de création, erstellt, erstellt am, fecha de creación, data de criação, дата создания, 作成日, 创建日期, 작성일`,
  /** Stands in for both. */
  updated: `updated, last updated, last modified, mise à jour, aktualisiert, 更新日, 更新日期, 수정일`,
  deciders: `deciders, decider, decision makers, decision maker, decided by, approvers, approved by,
    décideurs, décisionnaires, entscheider, entscheidungsträger, decisores, responsables, decisori, beslissers,
    besluitvormers, decydenci, beslutsfattare, beslutningstakere, beslutningstagere, принимающие решение,
    karar verenler, karar vericiler, 決定者, 意思決定者, 承認者, 决策者, 决策人, 決策者, 결정자, 의사결정자`,
  supersedes: `supersedes, supercedes, replaces, obsoletes, remplace, ersetzt, reemplaza, reemplaza a, sustituye,
    sustituye a, substitui, sostituisce, vervangt, zastępuje, ersätter, erstatter, заменяет, yerine geçtiği,
    置換対象, 置き換え対象, 取代, 替代, 대체 대상`,
  supersededBy: `superseded by, superceded by, superseeded by, replaced by, obsoleted by, remplacé par, remplacée par,
    ersetzt durch, abgelöst durch, reemplazado por, reemplazada por, sustituido por, sustituida por,
    substituído por, substituída por, sostituito da, sostituita da, vervangen door,
    zastąpiony przez, zastąpiona przez, zastąpione przez, ersatt av, erstattet av, erstattet af,
    заменено, заменено на, заменен на, yerine geçen, 後継, 置換先, 置き換え先, 被取代, 被替代, 대체됨`,
  relatesTo: `relates to, related, related to, related adrs, related decisions, amends, amended by, see also,
    voir aussi, siehe auch, relacionado, 関連, 相关, 관련`,
  conflictsWith: "conflicts with",
  title: "title, titre, titel, título, titolo, tytuł, tittel, название, başlık, タイトル, 标题, 標題, 제목",
  /** Headings of sections that hold labelled lines. */
  metadata: `metadata, meta, header, preamble, front matter, document control, document information, info, details,
    status and date, métadonnées, metadaten, metadatos, metadados, metadati, metadane, метаданные,
    メタデータ, メタ情報, 元数据, 基本信息, 메타데이터`,
};

export type Label = keyof typeof LABELS;
