import { join } from "node:path";
import { ANSWERS_FOLDER, type Answer, isLasting } from "@askfirst/answers";
import { CommandError, type Policy } from "@askfirst/core";
import { committedText, git, namesIn, readText } from "@askfirst/files";
import { decidePoint, type OpenRequest } from "@askfirst/gate";
import { parseLedger } from "@askfirst/ledger";
import { howToAnswer } from "./how-to-answer.js";
import { block, code, prose } from "./markup.js";
import { shownAnswer } from "./shown-answer.js";

/** Of one point. */
const SHOWN_ANSWERS = 5;

/** How each point stands, with its newest answers. */
export function pointStates({ root, config, points }: Policy, answers: Map<string, Answer[]>) {
  if (!config?.ask) return [];
  const { rows, unread } = parseLedger(readText(join(root, config.ask.ledger)) ?? "");
  if (unread) throw new CommandError(`${config.ask.ledger}: ${unread}`, 2);
  const atHead = parseLedger(committedText(root, config.ask.ledger) ?? "").rows;
  const changed = git(root, [
    "status",
    "--porcelain",
    "-z",
    "--untracked-files=all",
    "--no-renames",
    "--",
    ANSWERS_FOLDER,
  ]);
  const uncommitted = new Set(namesIn(changed).map((entry) => entry.slice(3)));
  return points.map((point) => {
    const { id, scope, asks, kind } = point;
    const own = answers.get(id) ?? [];
    const filed = own.filter(({ record }) => record !== config.ask?.ledger);
    const replaced = new Set(filed.flatMap(({ replaces = [] }) => replaces));
    const shown = filed
      .filter((one) => one.state !== "revoked" && !replaced.has(one.id))
      .slice(-SHOWN_ANSWERS)
      .reverse();
    const about = { id, scope, asks, kind, answers: shown.map(shownAnswer) };
    if (kind !== "choice") return { ...about, state: kind, answeredBy: "", when: "", committed: true };
    // The row says how a point stands, unless an answer file knows better.
    const latest = isLasting(point) && scope !== "subject" ? decidePoint(point, own).answer : shown[0];
    const row = rows.find((one) => one.point === id);
    if (!latest || !filed.some((one) => one.id === latest.id)) {
      const { state = "pending", answeredBy = "", when = "" } = row ?? {};
      return { ...about, state, answeredBy, when, committed: atHead.find((one) => one.point === id)?.state === state };
    }
    const committed = changed !== undefined && !uncommitted.has(latest.record ?? "");
    if (latest.state === "revoked") return { ...about, state: "pending", answeredBy: "", when: "", committed };
    return {
      ...about,
      state: latest.state,
      answeredBy: latest.who,
      when: row?.state === latest.state ? row.when : latest.when.slice(0, 10),
      committed,
    };
  });
}

/** The open requests, for an unattended run's report. */
export function openMarkdown(open: OpenRequest[], { points }: Policy): string {
  const sections = points.flatMap((point) => {
    const own = open.filter((request) => request.point === point.id);
    if (own.length === 0) return [];
    // Each subject of an approval can be answered apart.
    const lists =
      point.kind === "choice" && point.scope !== "subject"
        ? [[]]
        : own.map(({ subject }) => (subject ? [subject] : []));
    const steps = lists.map((subjects) => howToAnswer(point, subjects));
    return [
      `### ${code(point.id)} ${prose(point.asks)}`,
      ...(own
        .flatMap(({ subject }) => (subject ? `- ${code(subject)}` : []))
        .join("\n")
        .match(/.+/s) ?? []),
      ...["In a terminal:", block(steps.map(({ command }) => command))],
      ...["Or as a comment on the pull request:", block(steps.map(({ comment }) => comment))],
    ];
  });
  return `${["## Open requests", ...(sections.length ? sections : ["None."])].join("\n\n")}\n`;
}
