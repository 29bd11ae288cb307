import * as api from "@askfirst/audit";
import { expect, test } from "vitest";

const EXPORTS = `auditTranscript checkCitations checkRepository checkRunRecords compareRecords playBack replay reportHtml
  summarizeChanges summaryMarkdown`;

test("exports", () => expect(Object.keys(api).sort()).toEqual(EXPORTS.split(/\s+/)));
