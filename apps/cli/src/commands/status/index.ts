import { join } from "node:path";
import { committedText, readText } from "@askfirst/files";
import { openQuestions, type Policy } from "@askfirst/guards";
import { diskState, lastFired, stateFolder } from "@askfirst/hooks";
import { parseLedger } from "@askfirst/ledger";
import { oneLine } from "@askfirst/scrub";
import { columns, print, printJson } from "../../output.js";
import { repositoryRoot, requirePolicy } from "../../repository.js";

function pointStates({ root, config, points }: Policy) {
  if (!config?.ask) return [];
  const { rows } = parseLedger(readText(join(root, config.ask.ledger)) ?? "");
  const atHead = parseLedger(committedText(root, config.ask.ledger) ?? "").rows;
  return points.map(({ id, scope, asks, allowed_provenance }) => {
    const { state = "pending", answeredBy = "", when = "" } = rows.find(({ point }) => point === id) ?? {};
    const committed = atHead.find(({ point }) => point === id)?.state;
    const answered = (committed === "human" || committed === "provisional") && allowed_provenance.includes(committed);
    const settled = scope === "repository" && answered;
    return { id, scope, asks, state, answeredBy, when, committed: committed === state, settled };
  });
}

function guardsOf({ config }: Policy) {
  return Object.entries(config ?? {}).flatMap(([name, section]) =>
    typeof section === "object" ? [{ name, mode: section.mode }] : [],
  );
}

export async function run({ json }: { json?: boolean }): Promise<number> {
  const root = repositoryRoot();
  const policy = await requirePolicy(root);
  const guards = guardsOf(policy);
  const points = pointStates(policy);
  const open = openQuestions(diskState(stateFolder(root))).filter(({ point }) =>
    points.some(({ id, settled }) => id === point && !settled),
  );
  if (json) printJson({ guards, points, open, lastFired: lastFired(root) ?? null });
  else {
    const names = guards.map(({ name, mode }) => (mode === "warn" ? `${name} (warn mode)` : name));
    print(`Guards: ${names.join(", ") || "none"}`);
    const rows = points.map(({ id, state, answeredBy, when, committed }) => [
      id,
      state,
      [answeredBy, when, committed || state === "pending" ? "" : "not committed"].filter(Boolean).join(", "),
    ]);
    if (policy.config?.ask) print(rows.length ? `\nPoints:\n${columns(rows)}` : "No point is declared yet.");
    print(open.length ? "\nOpen questions, for which an agent was refused:" : "\nNo question is open.");
    for (const { point, asks, subject } of open) print(`  [${point}] ${oneLine(asks)}\n    for ${subject}`);
  }
  return open.length ? 1 : 0;
}
