let running: string | undefined;

/** The plugin whose code was entered last, for an error or an exit that comes from nowhere. */
export const lastPlugin = () => running;

export const causeOf = (error: unknown) =>
  (error instanceof Error ? error.message : String(error)).split("\n")[0]?.replace(/\.$/, "") ?? "";

export function entering(plugin: string): void {
  running = plugin;
}
