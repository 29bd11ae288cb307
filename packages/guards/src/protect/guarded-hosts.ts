import type { Context, Host } from "@askfirst/core";

/** The running host comes first. */
export async function everyHost({ host, loadHosts }: Context): Promise<Host[]> {
  return [host, ...((await loadHosts?.()) ?? []).filter(({ name }) => name !== host.name)];
}

/** The running host, or one that the repository or the user wires: an agent must not unhook another, either. */
export function isGuarded(host: Host, root: string, context: Context): boolean {
  if (host === context.host) return true;
  const { settings } = host.ownFiles(root, context.env);
  return settings.some((path) => context.workspace.read(path)?.includes(".askfirst"));
}
