import { rehearse } from "@askfirst/hooks/testing";
import { onTestFinished } from "vitest";

/** `rehearse`, in a repository that is removed when the current test ends. */
export function play(...args: Parameters<typeof rehearse>) {
  const session = rehearse(...args);
  onTestFinished(session.dispose);
  return session;
}
