import type { Point } from "@askfirst/points";
import type { Context } from "../context.js";
import type { ShellEvent } from "../events.js";
import type { Handlers } from "../guard.js";
import type { Host } from "../host.js";
import type { GuardContext, Options, Policy } from "../policy/policy.js";
import type { Watcher } from "../watcher/areas.js";

interface Described {
  /** Also the name of its section in askfirst.json. */
  name: string;
  /** Each option, with its default. `mode` comes by itself. */
  options?: Options;
  /**
   * What to compare around a command whose effects cannot be known. With globs, `write` is asked afterwards about the
   * files that changed. The default is every file.
   */
  watch?: string[] | Watcher;
  /** Whether `result` has to be asked about this command. The default is that it has, which costs a start of Node. */
  needsResult?(event: ShellEvent, context: GuardContext): unknown;
}

/**
 * A guard is asked once for each repository that an event reaches, and its mode and a pause soften what it says.
 * One that is `always` on is asked once, about the whole event, and nothing softens it.
 */
export type PluginGuard = Described &
  (({ always?: undefined } & Handlers<GuardContext>) | ({ always: true } & Handlers<Context>));

export interface PluginFinding {
  message: string;
  /** From the root. The default is askfirst.json. */
  file?: string;
  line?: number;
  /** The default is `error`. */
  severity?: "error" | "warning";
}

export interface PluginCheck {
  /** The rule that its findings are filed under. A guard of this name shares its options. */
  name: string;
  run(repository: Policy & { options: Options }): PluginFinding[] | undefined | Promise<PluginFinding[] | undefined>;
}

export interface Plugin {
  name: string;
  guards?: PluginGuard[];
  /** As in a points file. */
  points?: (Pick<Point, "id" | "asks"> & Partial<Point>)[];
  /** What `askfirst check` also runs. */
  checks?: PluginCheck[];
  /** Each is a `HostDefinition` of `@askfirst/hosts/setup`. The hook needs only its `host`. */
  hosts?: { host: Host }[];
}

/** Types a plugin. */
export const definePlugin = <P extends Plugin>(plugin: P & Plugin): P => plugin;

export function optionsOf({ config }: Policy, { name, options }: Pick<Described, "name" | "options">): Options {
  return { ...options, ...(config as Record<string, Options | undefined> | undefined)?.[name] };
}
