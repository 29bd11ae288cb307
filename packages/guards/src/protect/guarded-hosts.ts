import { isInside } from "@askfirst/files";
import { type Context, type HostFiles, hostFiles } from "@askfirst/hooks";

/** The running host comes first. */
export const everyHost = ({ host }: Context) => [host, ...hostFiles.filter(({ name }) => name !== host.name)];

/** The running host, or one that the repository wires: an agent must not unhook another, either. */
export function isGuarded(host: HostFiles, root: string, context: Context): boolean {
  if (host === context.host) return true;
  const committed = host.ownFiles(root, context.env).settings.filter((path) => isInside(root, path));
  return committed.some((path) => context.workspace.read(path)?.includes(".askfirst"));
}
