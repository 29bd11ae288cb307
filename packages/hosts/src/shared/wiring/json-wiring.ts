import type { Config } from "@askfirst/config";
import { type Host, type Policy, refuse, type Wiring } from "@askfirst/core";
import { type DoctorFinding, fail, ok, UPDATE, warn } from "./finding.js";
import { type GatingPoint, gatedTools } from "./gated-tools.js";
import { type Probe, trialWriter } from "./probe.js";
import { compareWiring, type EmptyParts, unwire, wire, wiringFor } from "./settings-edit.js";
import { type HookEntry, hookEntries, isOurs, matchesTool, namesHook, readSettings } from "./settings-file.js";

/** A settings file of the shape `{"hooks": {"<event>": [{"matcher", "hooks": [...]}]}}`, which several hosts share. */
export interface JsonWiring {
  host: Host;
  file: string;
  /** The event before a tool runs, and the tools that write files, whose calls it must see. `probe` calls the first. */
  before: string;
  writeTools: [string, ...string[]];
  hookFor(wiring: Wiring): object;
  /** No matcher is written, since the wiring serves configs and points that it does not know. */
  everyTool?: boolean;
  probe: Probe<HookEntry>;
  /** What the host's other settings do to the hook. */
  checkSettings?(root: string, policy: Policy | undefined): DoctorFinding[];
  /** Why the host would skip the file although it parses. */
  whySkipped?(root: string): string | undefined;
}

/** The parts of a `HostDefinition` that follow from such a file. */
export function jsonWiring(given: JsonWiring) {
  const { host, file, before, writeTools, hookFor, everyTool, probe, checkSettings, whySkipped } = given;
  const wanted = (config: Config | undefined, points?: GatingPoint[]) =>
    wiringFor(host, config, points).map((wiring) => ({
      ...wiring,
      ...(everyTool && { matcher: undefined }),
      hook: hookFor(wiring),
    }));
  const events = (config: Config | undefined) => wiringFor(host, config).map(({ event }) => event);
  const ours = (root: string) => hookEntries(readSettings(root, file).settings).filter(isOurs);
  const wiredBefore = (root: string, tool: string) =>
    ours(root).filter((entry) => entry.event === before && matchesTool(entry, tool));

  function editableText(root: string, written?: string[]): string | undefined {
    const { text, problems } = readSettings(root, file, written);
    return problems.length ? refuse(problems) : text;
  }

  function unwiredTools(root: string, points: GatingPoint[]): string[] {
    const { before: calls, after, writes } = gatedTools(host, points, ours(root));
    const isSpent = ours(root).some(
      (entry) => entry.event !== before && entry.matcher && matchesTool(entry, writeTools[0]),
    );
    return [...new Set([...calls, ...after, ...(writes && !isSpent ? writeTools : [])])];
  }

  function checkWiring(root: string, config: Config | undefined, points: GatingPoint[] = []): DoctorFinding[] {
    const { settings, problems } = readSettings(root, file, events(config));
    const skipped = whySkipped?.(root);
    if (skipped) return [fail("wiring", skipped)];
    if (problems.length) return problems.map((problem) => fail("wiring", problem));
    if (!ours(root).length) {
      const fix = `Run askfirst init --host ${host.name}.`;
      return [fail("wiring", `The wiring is missing: ${file} does not run the hook.`, fix)];
    }
    const { missing, stale } = compareWiring(settings, wanted(config, points));
    const outdated = [...new Set([...stale, ...missing.filter(({ optional }) => optional)].map(({ event }) => event))];
    const absent = missing.map(({ event }) => event).filter((event) => !outdated.includes(event));
    const unseen =
      absent.includes(before) || everyTool
        ? []
        : [...writeTools.filter((tool) => !wiredBefore(root, tool).length), ...unwiredTools(root, points)];
    const findings: DoctorFinding[] = [];
    if (absent.length || unseen.length) {
      const names = [...new Set([...absent, ...unseen])].join(", ");
      findings.push(fail("wiring", `The wiring in ${file} is missing for ${names}.`, UPDATE));
    }
    if (outdated.length) {
      findings.push(warn("wiring", `The wiring in ${file} is outdated for ${outdated.join(", ")}.`, UPDATE));
    }
    return findings.length ? findings : [ok("wiring", `${file} runs the hook on every event that it needs.`)];
  }

  return {
    host,
    file,
    wanted,
    unwiredTools,
    examine: (root: string, policy: Policy | undefined) => [
      ...checkWiring(root, policy?.config, policy?.points),
      ...(checkSettings?.(root, policy) ?? []),
    ],
    trialWriter: (root: string, scratch: string) => trialWriter(probe, wiredBefore(root, writeTools[0]), root, scratch),
    isWired(root: string) {
      const { text = "", problems } = readSettings(root, file);
      return problems.length ? namesHook(text) : ours(root).length > 0;
    },
    warnings: (root: string) => [whySkipped?.(root) ?? []].flat(),
    wire(root: string, config: Config | undefined, known: EmptyParts, points?: GatingPoint[]) {
      const { text, empty } = wire(editableText(root, events(config)), known, wanted(config, points));
      return { changes: [{ file, content: text }], empty };
    },
    unwire(root: string, empty: EmptyParts) {
      const text = editableText(root);
      return [{ file, content: text && unwire(text, empty) }];
    },
  };
}
