import * as api from "@askfirst/adr";
import { expect, test } from "vitest";

const EXPORTS = `STATUSES acceptRecord adrSchema escapeInline explainFolder explainPaths findAdrDir fromAnswer graphOf idKey
  lintCorpus loadCorpus migrateRecord newRecord parseRecord renderGraph reviewQueue scopeOf searchCorpus summaryOf supersedeRecord`;

test("exports", () => expect(Object.keys(api).sort()).toEqual(EXPORTS.split(/\s+/)));
