import { acceptRecord } from "@askfirst/adr";
import { CommandError } from "@askfirst/core";
import { git, gitUser } from "@askfirst/files";
import { print, printJson } from "../../output.js";
import { type CorpusOptions, requireRecord } from "./corpus.js";
import { rewrite, sourceOf, unlessRefused, withCorpus } from "./writing.js";

/** Typed records name people by handle or email, so git's email comes before its name. */
function gitIdentity(root: string): string {
  try {
    const email = git(root, ["config", "user.email"])?.trim();
    if (email?.includes("@")) return email;
  } catch {
    // Without git there is still the login name.
  }
  return gitUser(root);
}

export async function run(options: CorpusOptions & { id: string; by?: string }): Promise<number> {
  if (options.by?.trim() === "") throw new CommandError("--by needs a name, such as @octocat or an email address.", 2);
  const { id, path } = await withCorpus(options, (corpus, context) => {
    const record = requireRecord(corpus, options.id);
    const before = sourceOf(corpus, record.path);
    rewrite(
      corpus,
      before,
      unlessRefused(acceptRecord(before, options.by?.trim() ?? gitIdentity(corpus.root), context)),
    );
    return record;
  });
  if (options.json) printJson({ path, id, status: "accepted" });
  else print(`Accepted ${id} in ${path}.`);
  return 0;
}
