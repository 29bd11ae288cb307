import { dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { outcomeByStatus, type Probe, runTrial, TRIAL_CONTENT } from "../shared/wiring/probe.js";

/** Stands in for opencode. The plugin is plain JavaScript, which Node takes from a data URL whatever the file is called. */
const PLAYER = `
import { readFileSync } from "node:fs";
const { plugin, id, tool, args } = JSON.parse(readFileSync(0, "utf8"));
const source = readFileSync(new URL(plugin), "utf8").replaceAll("import.meta.url", () => JSON.stringify(plugin));
const { default: start } = await import("data:text/javascript," + encodeURIComponent(source));
const session = { get: async () => ({ data: { id } }), messages: async () => ({ data: [] }) };
const hooks = await start({ client: { session }, directory: process.cwd() });
await hooks["tool.execute.before"]({ tool, sessionID: id, callID: "trial" }, { args }).catch((error) => {
  console.error(error.message);
  process.exitCode = 2;
});
`;

export const probe: Probe<string> = {
  opening: (id, cwd) => ({ type: "opencode", version: 1, id, cwd }),
  offer({ root, path, command, id, transcript }, file) {
    const launch: [string, string[]] = [process.execPath, ["--input-type=module", "--eval", PLAYER]];
    const trial = {
      plugin: pathToFileURL(resolve(root, file)).href,
      id,
      tool: command ? "bash" : "write",
      args: command ? { command } : { filePath: path, content: TRIAL_CONTENT },
    };
    // The plugin's copy of the trial goes to doctor's scratch folder.
    return outcomeByStatus(runTrial(launch, trial, root, { XDG_DATA_HOME: dirname(transcript) }));
  },
};
