import { oneLine } from "@askfirst/scrub";
import { textsOf } from "../read/meta.js";
import type { AdrRecord, Finding } from "../record.js";
import { findingAt, metaAt } from "./fields.js";

const FIELDS = ["deciders", "consulted", "informed"];
const HANDLE_OR_TEAM = /^(?:@|team:)\w[\w.-]*$/;
const EMAIL = /^[^\s@<>,]+@[^\s@<>,.]+(?:\.[^\s@<>,.]+)+$/;

/** People whom a typed record names in no known form. An imported record keeps the names that its source had. */
export function lintPeople(record: AdrRecord): Finding[] {
  if (record.dialect !== "typed" || metaAt(record, "provenance.importedFrom")) return [];
  return FIELDS.filter((field) => record.meta[field]).flatMap((field) =>
    textsOf(record.meta[field])
      .filter((name) => !HANDLE_OR_TEAM.test(name) && !EMAIL.test(name))
      .map((name) => {
        const message = `${field} names "${oneLine(name, 80)}". Write "@handle", "team:slug" or an email address.`;
        return findingAt(record, field, "warning", "malformed-identity", message);
      }),
  );
}
