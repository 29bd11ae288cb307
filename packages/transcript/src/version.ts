/** Whether a host's version is known, and no later than `last`. A build from source is 0.0.0, at any age. */
export function isUpTo(version: unknown, last: string): boolean {
  const release = typeof version === "string" ? /^\d+\.\d+\.\d+/.exec(version)?.[0] : undefined;
  if (!release || release === "0.0.0") return false;
  const limit = last.split(".").map(Number);
  return (limit.map((part, at) => Number(release.split(".")[at]) - part).find(Boolean) ?? 0) <= 0;
}
