import type { Program } from "../../program.js";
import { tar, unzip, zip } from "./archives.js";
import { curl, wget } from "./downloads.js";
import { formatters } from "./formatters.js";
import { gh } from "./gh.js";
import { git } from "./git.js";
import { interpreters } from "./interpreters.js";
import { patch } from "./patch.js";
import { runners } from "./runners.js";
import { rsync, scp } from "./transfers.js";

export const toolPrograms: Record<string, Program> = {
  ...formatters,
  ...interpreters,
  ...runners,
  curl,
  gh,
  git,
  patch,
  rsync,
  scp,
  tar,
  unzip,
  wget,
  zip,
};
