import type { Context, Host } from "@askfirst/core";
import { isInside } from "@askfirst/files";

/** The running host comes first. */
export async function everyHost({ host, loadHosts }: Context): Promise<Host[]> {
  return [host, ...((await loadHosts?.()) ?? []).filter(({ name }) => name !== host.name)];
}

/** The running host, or one that the repository wires: an agent must not unhook another, either. */
export function isGuarded(host: Host, root: string, context: Context): boolean {
  if (host === context.host) return true;
  const committed = host.ownFiles(root, context.env).settings.filter((path) => isInside(root, path));
  return committed.some((path) => context.workspace.read(path)?.includes(".askfirst"));
}
