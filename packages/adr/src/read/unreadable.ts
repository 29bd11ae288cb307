import { errorCode } from "@askfirst/files";
import type { Finding } from "../record.js";

export const MAX_BYTES = 2 * 1024 * 1024;

export function unreadable(file: string, error: unknown): Finding {
  const reasons: Record<string, string> = {
    EFBIG: "It is over the limit of 2 MiB. Move embedded images and data to files of their own",
    EOUTSIDE: "It leads out of the repository. Keep the records inside it",
  };
  const code = errorCode(error) ?? "unknown error";
  const reason = reasons[code] ?? `The system answered ${code}. Check that it exists and may be read`;
  return { rule: "unreadable", severity: "error", file, line: 1, message: `This was not read. ${reason}.` };
}
