import type { Run, Word } from "../../program.js";
import { parseOptions } from "../options.js";
import { names } from "../paths.js";
import { under } from "./paths.js";

const CURL_SIDE_FILES = names("-D --dump-header -c --cookie-jar --trace --trace-ascii --stderr --etag-save --libcurl");
const CURL_VALUED = names(`-o --output --output-dir --url -A --user-agent -b --cookie -C --continue-at -d --data
  --data-raw --data-binary --data-ascii --data-urlencode --json -e --referer -E --cert --key --cacert -F --form
  --form-string -H --header -K --config -m --max-time --connect-timeout -P -Q -r --range -t -T --upload-file -u --user
  -U -w --write-out -x --proxy --noproxy -X --request -y -Y -z --retry --retry-delay --retry-max-time --max-redirs
  --resolve --connect-to --limit-rate --proto --unix-socket --oauth2-bearer --etag-compare --max-filesize`);

export function curl(run: Run) {
  const options = parseOptions(run.args, { valued: [...CURL_SIDE_FILES, ...CURL_VALUED] });
  if (options.has("-V", "--version", "-h", "--help")) return;
  if (options.has("-K", "--config", "--hsts", "--alt-svc")) run.opaque("curl takes settings from a file");
  if (options.values("-w", "--write-out").some((format) => format?.includes("%output{")))
    run.opaque("curl writes its report to a file");
  for (const path of options.values(...CURL_SIDE_FILES)) if (path !== "-") run.write(path);

  const urls = [...options.operands, ...options.values("--url")];
  if (options.has("-T", "--upload-file") && urls.some((url) => url?.startsWith("file:")))
    run.opaque("curl uploads to a local file");
  const folder = options.has("--output-dir") ? options.value("--output-dir") : ".";
  const outputs = options.values("-o", "--output");
  for (const path of outputs) {
    if (path !== "-") run.write(/#\d/.test(path ?? "") ? undefined : under(folder, path));
  }
  if (!options.has("-O", "--remote-name", "--remote-name-all")) return;
  if (options.has("-J", "--remote-header-name") || outputs.length > 0) return run.opaque("curl picks the file's name");
  // Each -O serves one URL.
  const count = options.values("-O", "--remote-name").length;
  for (const url of options.has("--remote-name-all") ? urls : urls.slice(0, count)) {
    const name = remoteName(url?.replace(/[?#].*/s, ""));
    run.write(name && !/[{[]/.test(url ?? "") ? under(folder, name) : undefined);
  }
}

const WGET_SIDE_FILES = names("-o --output-file -a --append-output --save-cookies");
const WGET_VALUED = names(`-O --output-document -P --directory-prefix -i --input-file -e --execute -t --tries -T
  --timeout -w --wait -U --user-agent --header --user --password --post-data --post-file --method --body-data
  --load-cookies --referer --limit-rate -l --level -A -R -D -B -Q -I -X -n`);
const WGET_PICKS_NAMES = names(`-r --recursive -m --mirror -p --page-requisites -i --input-file -x --force-directories
  -E --adjust-extension --content-disposition --trust-server-names`);

export function wget(run: Run) {
  const options = parseOptions(run.args, { valued: [...WGET_SIDE_FILES, ...WGET_VALUED] });
  if (options.has("-V", "--version", "-h", "--help")) return;
  if (options.has("-e", "--execute", "--config", "-b", "--background")) run.opaque("wget may write other files");
  for (const path of options.values(...WGET_SIDE_FILES)) if (path !== "-") run.write(path);
  if (options.has("--spider")) return;
  if (options.has("-O", "--output-document")) {
    const path = options.value("-O", "--output-document");
    if (path !== "-") run.write(path);
    return;
  }
  if (options.has(...WGET_PICKS_NAMES)) return run.opaque("wget picks the files' names");
  const folder = options.has("-P", "--directory-prefix") ? options.value("-P", "--directory-prefix") : ".";
  for (const url of options.operands) {
    const name = remoteName(url?.replace(/#.*/s, ""));
    const path = under(folder, name?.includes("%") ? undefined : name === "" ? "index.html" : name);
    if (!run.kind(path) || options.has("-N", "--timestamping", "-c", "--continue")) run.write(path);
    else if (!options.has("--no-clobber") && !options.values("-n").includes("c")) run.write(numbered(run, path));
  }
}

/** wget keeps a file that exists, and saves beside it. */
function numbered(run: Run, path: Word): string {
  let number = 1;
  while (run.kind(`${path}.${number}`)) number++;
  return `${path}.${number}`;
}

function remoteName(url: Word): Word {
  if (url === undefined) return undefined;
  const [, ...segments] = url.replace(/^\w+:\/\//, "").split("/");
  return segments.at(-1) ?? "";
}
