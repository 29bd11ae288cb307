import * as api from "@askfirst/guards";
import { expect, test } from "vitest";

const EXPORTS = `ANSWERS_FOLDER LONGEST_PAUSE_MS adrGuard asExchange asQuestion askGuard builtInGuards claimsOf clarifyGuard
  clarifyMisses clarifyStatus closeOpen consultGuard currentPause decisionsGuard decisionsOf dependencyNaming
  harvest isAbout isLedger isLookUp isSettledAtHead isSource journalFolder journalPath loadPolicy openQuestions
  parseAnswerFile pointAnswers pointOf protectGuard revoke rowAnswers ruleSetsOf serverOf setPause
  standingExchanges standingOf standingWords unbackedRows undeclared whyOpen`;

test("exports", () => expect(Object.keys(api).sort()).toEqual(EXPORTS.split(/\s+/)));
