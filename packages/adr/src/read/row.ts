import type { AdrRecord, Affects, Place } from "../record.js";

/** A record as a row, which leaves out the field names and what `meta` already holds. */
export function pack(record: AdrRecord) {
  const { meta, title, problems, dialect } = record;
  return [
    record.id,
    title === meta.title ? 0 : title,
    record.status,
    record.statusRaw,
    record.date,
    record.supersededBy,
    record.supersedes,
    record.relatesTo,
    record.conflictsWith,
    record.deciders,
    dialect === "typed" && !problems.length ? 0 : record.affects,
    dialect,
    meta,
    Object.keys(record.places),
    Object.values(record.places).flatMap(({ line, start, end }) => [line, start, end]),
    record.links,
    problems,
  ] as const;
}

type Row = ReturnType<typeof pack>;

export function unpack(path: string, row: Row): AdrRecord {
  const [id, title, status, statusRaw, date, supersededBy, supersedes, relatesTo, conflictsWith, ...rest] = row;
  const [deciders, affects, dialect, meta, fields, numbers, links, problems] = rest;
  const places: Record<string, Place> = {};
  for (let at = 0; at < fields.length; at++) {
    places[fields[at] ?? ""] = {
      line: numbers[at * 3] ?? 0,
      start: numbers[at * 3 + 1] ?? 0,
      end: numbers[at * 3 + 2] ?? 0,
    };
  }
  return {
    path,
    id,
    title: title === 0 ? String(meta.title) : title,
    status,
    statusRaw,
    date,
    supersededBy,
    supersedes,
    relatesTo,
    conflictsWith,
    deciders,
    affects: affects === 0 ? [...((meta.affects ?? []) as Affects[])] : affects,
    dialect,
    meta,
    places,
    links,
    problems,
  };
}
