// `pnpm start DIR` installs askfirst in DIR. `pnpm start` shows it at work in a scratch repository.
import { spawnSync } from "node:child_process";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const CLI = fileURLToPath(new URL("../apps/cli/dist/askfirst.cjs", import.meta.url));
const POINT = { id: "db.engine", asks: "Which database do we use?", options: ["PostgreSQL", "SQLite"] };
const FILE = "db/schema.sql";

const askfirst = (args, options) => spawnSync(process.execPath, [CLI, ...args], { stdio: "inherit", ...options });
const show = (title, text) => console.log(`\n${title}\n\n${text.trimEnd().replace(/^(?=.)/gm, "    ")}`);

function install(dir) {
  const interactive = process.stdin.isTTY && process.stdout.isTTY;
  const init = askfirst(["init", dir, ...(interactive ? [] : ["--yes"])]);
  if (init.status !== 0) return init.status ?? 1;
  console.log();
  const doctor = askfirst(["doctor"], { cwd: dir });
  console.log(`\nFrom this checkout, the askfirst command is: node "${CLI}"`);
  return doctor.status ?? 1;
}

async function play(session, hook) {
  const init = askfirst(["init", "--yes"], { cwd: session.root, env: session.env, stdio: "pipe", encoding: "utf8" });
  if (init.status !== 0) throw new Error(`askfirst init failed: ${init.stderr}`);
  session.commit();
  hook.script = join(session.root, ".askfirst", "hook.cjs");
  console.log("This is the installed hook in a scratch repository. A script plays the agent and the person.");
  show("1. askfirst init has run, and one point is declared:", `[${POINT.id}] ${POINT.asks}  (gates db/**)`);

  const refusal = await session.write(FILE);
  if (refusal.decision !== "deny") throw new Error("The hook let the gated write through.");
  show(`2. The agent tries to write ${FILE}. The hook refuses, and tells it:`, refusal.text);

  const [answer] = POINT.options;
  await session.ask(`[${POINT.id}] ${POINT.asks}`, POINT.options, answer);
  show("3. The agent asks. This sample answer comes from the script, not from a person:", answer);

  const retry = await session.write(FILE);
  if (retry.decision !== "pass") throw new Error(`The hook held the answered write: ${retry.text}`);
  show(`4. The agent tries to write ${FILE} again:`, "The hook lets it through.");

  await session.stop();
  const table = session.read("docs/adoption-provenance.md").match(/^\| *Point.*\n.*\n.*\| *human *\|.*/m);
  if (!table) throw new Error("The hook wrote no ledger row.");
  show("5. The hook has recorded the sample answer in docs/adoption-provenance.md:", table[0]);
  console.log("\nTo guard a repository of your own: npx -y pnpm@10.34.9 start path/to/repository");
}

async function demonstrate() {
  const { rehearse } = await import("../packages/hooks/dist/testing.js");
  // The hook's path is known only once the repository exists.
  const hook = { script: "" };
  const session = rehearse(hook, {
    ".claude/elicitation/points.json": { points: [{ ...POINT, gate_globs: ["db/**"] }] },
  });
  try {
    session.git("config", "user.name", "Sample");
    await play(session, hook);
    return 0;
  } catch (error) {
    console.error(error.message);
    return 1;
  } finally {
    session.dispose();
  }
}

const [dir, ...extra] = process.argv.slice(2).filter((word) => word !== "--");
if (extra.length || dir?.startsWith("-")) {
  console.error("Usage: pnpm start [DIR]");
  process.exitCode = 2;
} else process.exitCode = dir ? install(resolve(process.env.INIT_CWD ?? ".", dir)) : await demonstrate();
