import { formatAmong } from "@askfirst/transcript";
import type { Host, Hosts } from "./host.js";

/** The host that wrote the transcript at `path`. */
export function writerOf(path: string, hosts: Hosts): Host {
  const format = formatAmong(
    hosts.map((host) => host.format),
    path,
  );
  return hosts.find((host) => host.format === format) ?? hosts[0];
}
